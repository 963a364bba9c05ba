import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useBack } from "../browser/back";
import { SPECS } from "../games/specs";
import { Lettered, Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { Scenery } from "../ink/scenery";
import { hasCompany } from "../lobby/naming";
import { Tabs } from "../matches/controls";
import { WaysIn } from "../matches/room";
import { usePolled } from "../net/answer";
import { Dot } from "../rewards/due";
import { words as hallWords } from "../text/words";
import { Competitions } from "./competitions";
import { Members } from "./members";
import { closeClub } from "./opened";
import { type Club, clubOf, dismiss, over, show } from "./orders";
import { Settings } from "./settings";
import { Sheets } from "./sheets";
import { Standings } from "./standings";
import { Tables } from "./tables";
import type { ClubPage, ClubSign } from "./types.gen";
import { explain, request, words } from "./words";

const REFRESH_MS = 3_000;
const TABS = {
  tables: Tables,
  standings: Standings,
  sheets: Sheets,
  members: Members,
  competitions: Competitions,
};
type Tab = keyof typeof TABS;

/** It outlasts a replay, which takes the screen's place. */
const tab = signal<Tab>("tables");

function leave(): void {
  tab.value = "tables";
  closeClub();
}

export function ClubScreen({ number }: { number: string }) {
  const t = words();
  const [answer, refresh] = usePolled<ClubPage>(`clubs/${number}`, REFRESH_MS);
  const club = answer?.body && clubOf(answer.body, refresh);
  useBack(leave);
  useEffect(() => dismiss, []);
  return (
    <main class="screen match">
      <Scenery subject={`${SPECS[0]?.id} known`} />
      <header class="heading">
        <button
          type="button"
          class="lettered brush way-out"
          aria-label={hallWords().brush.toLobby}
          onClick={leave}
        >
          {hallWords().brush.rooms}
        </button>
        {club && (
          <nav>
            <Lettered label={t.brush.invite} onPress={() => show(<Invitation sign={club.sign} />)} />
            <Lettered label={t.brush.settings} onPress={() => show(<Settings club={club} />)} />
          </nav>
        )}
      </header>
      <div class="match-panels">
        <section class="match-panel broad">
          {club && <Inside club={club} />}
          {answer?.denial?.code === "no_such_club" ? (
            <Door number={number} onAdmitted={refresh} />
          ) : (
            answer?.denial && <p>{explain(answer.denial)}</p>
          )}
        </section>
      </div>
      {club && over.value}
    </main>
  );
}

function Inside({ club }: { club: Club }) {
  const t = words();
  const Shown = TABS[tab.value];
  useEffect(() => {
    if (club.sign.members > 1) hasCompany.value = true;
  }, [club.sign.members]);
  const label = (name: Tab): ComponentChildren => (
    <>
      {t.tabs[name]}
      {name === "members" && club.sign.applicants > 0 && <Dot />}
    </>
  );
  const choose = (next: Tab) => {
    tab.value = next;
  };
  return (
    <>
      <h1 class="match-title">{club.sign.name}</h1>
      <Tabs
        tabs={(Object.keys(TABS) as Tab[]).map((name) => [name, label(name)])}
        value={tab.value}
        onChoose={choose}
      />
      <div key={tab.value} class="match-scroll">
        <Shown club={club} />
      </div>
    </>
  );
}

/** For someone who is not a member. */
function Door({ number, onAdmitted }: { number: string; onAdmitted(): void }) {
  const t = words();
  const [answer, refresh] = usePolled<ClubSign>(`clubs/${number}/sign`, 10 * REFRESH_MS);
  if (!answer?.body) return answer && <p>{explain(answer.denial)}</p>;
  const { name, members, role, needs_approval } = answer.body;
  const waits = role === "applicant" || role === "reapplying";
  const ask = (verb: string) => async () => {
    await request(`clubs/${number}/${verb}`, {});
    onAdmitted();
    await refresh();
  };
  return (
    <div class="club-door">
      <h1>{name}</h1>
      <p>{t.sign(number, members)}</p>
      <p role="status">{waits ? t.waits : (needs_approval || role === "removed") && t.mustWait}</p>
      <div class="choices">
        {waits ? (
          <Swash tone="grey" label={t.brush.withdraw} onPress={ask("leave")} />
        ) : (
          <Swash tone="red" preferred label={t.brush.join} onPress={ask("join")} />
        )}
      </div>
    </div>
  );
}

function Invitation({ sign: { name, number } }: { sign: ClubSign }) {
  const t = words();
  const invitation = (link: string) => t.invitation(name, number, link);
  return (
    <Dialog title={t.brush.invite} kind="match-dialog" onClose={dismiss}>
      <WaysIn path={`/?club=${number}`} label={t.number} code={number} alt={t.qr} invitation={invitation} />
    </Dialog>
  );
}
