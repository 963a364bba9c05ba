/** The frame: a nav, and the page that the address's `#/page/id` names. */
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { Toast, toast } from "../ink/toast";
import { LANGUAGES, language } from "../text/language";
import { hallLettering, hallName } from "../text/words";
import { AnnouncementsPage } from "./announcements";
import { askHall, lastChange, readAgain, signedIn } from "./api";
import { asked, Decision } from "./decision";
import { FindPage } from "./find";
import { GoldPage } from "./gold";
import { HandPage } from "./hand";
import { FirstRun } from "./hosting/first-run";
import { HallPage } from "./hosting/page";
import { Warnings } from "./hosting/warnings";
import { LivePage } from "./live";
import { LogPage, summary, UndoButton } from "./log";
import { CompetitionsPage } from "./organiser/list";
import { Action } from "./parts";
import { PlayerPage } from "./player";
import { QueuePage } from "./queue";
import { SanctionsPage } from "./sanctions";
import { SignIn } from "./sign-in";
import { explain, words } from "./words";

const NAV = [
  "live",
  "gold",
  "find",
  "announcements",
  "competitions",
  "queue",
  "sanctions",
  "log",
  "hall",
] as const;
const PAGES: Record<string, ComponentType<{ id: string }>> = {
  live: LivePage,
  gold: GoldPage,
  find: FindPage,
  announcements: AnnouncementsPage,
  competitions: CompetitionsPage,
  queue: QueuePage,
  sanctions: SanctionsPage,
  log: LogPage,
  hall: HallPage,
  players: PlayerPage,
  hands: HandPage,
};

const address = signal(location.hash);
addEventListener("hashchange", () => {
  address.value = location.hash;
  lastChange.value = null;
  scrollTo(0, 0);
});
document.addEventListener("visibilitychange", () => document.hidden || readAgain());

async function signOut(): Promise<void> {
  const { denial } = await askHall("sign-out", {});
  if (denial) toast(explain(denial));
  else signedIn.value = false;
}

export function Console() {
  const t = words();
  const [, page = "queue", id = ""] = /^#\/([a-z]+)(?:\/([a-z0-9]+))?$/.exec(address.value) ?? [];
  const Page = (Object.keys(PAGES).includes(page) && PAGES[page]) || QueuePage;
  const [other, otherName] = LANGUAGES.find(([one]) => one !== language.value) ?? ["en", "English"];
  const translate = () => {
    language.value = other;
  };
  return (
    <>
      <header class="masthead">
        <h1>
          <span class={hallLettering()}>{hallName()}</span> <span class="seal">{t.seal}</span>
        </h1>
        {signedIn.value && (
          <nav>
            {NAV.map((name) => (
              <a key={name} href={`#/${name}`} aria-current={name === page && "page"} onClick={readAgain}>
                {t.pages[name]}
              </a>
            ))}
          </nav>
        )}
        <div>
          <Action label={otherName} onPress={translate} />
          {signedIn.value && <Action label={t.signOut} onPress={signOut} />}
        </div>
      </header>
      <main>
        {page === "setup" && <FirstRun token={id} />}
        {page !== "setup" && signedIn.value === false && <SignIn />}
        {page !== "setup" && signedIn.value && (
          <>
            <Warnings />
            <Page key={address.value} id={id} />
          </>
        )}
      </main>
      {signedIn.value && <Receipt />}
      {signedIn.value && asked.value && <Decision question={asked.value} />}
      <Toast />
    </>
  );
}

/** What was just done, with its undo at hand. */
function Receipt() {
  const change = lastChange.value;
  return (
    <div class="receipt" role="status">
      {change && (
        <p>
          {words().done(summary(change))} {!change.undoes && <UndoButton change={change} />}
        </p>
      )}
    </div>
  );
}
