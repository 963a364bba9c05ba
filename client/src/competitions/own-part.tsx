/** What the player has to do next in a competition: enter, check in, or sit down. */
import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { specOf } from "../games/specs";
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { Confirm } from "../matches/confirm";
import { Chip, TextField } from "../matches/controls";
import { WaysIn } from "../matches/room";
import { enterMatch, join, player } from "../net/hall";
import { match } from "../net/match";
import { link } from "../net/socket";
import { summary } from "../rewards/summary";
import { words as hallWords } from "../text/words";
import type { CompetitionPage, EntrantRequest } from "./types.gen";
import { entryOf, words } from "./words";

interface OwnProps {
  page: CompetitionPage;
  unfinished: boolean;
  /** Says whether it was granted. */
  request(asked: EntrantRequest): Promise<boolean>;
  show(dialog: ComponentChild): void;
}

/** The round in which the player was last at their table. Someone who has stepped out is not pulled back. */
let satIn = "";
match.subscribe((now) => {
  if (now?.competition) satIn = `${now.competition} ${now.round}`;
});

export function OwnPart({ page, unfinished, request, show }: OwnProps) {
  const t = words();
  const { id, mine, stage, rounds } = page;
  const table = mine?.table ?? null;
  const pairing = table === null ? undefined : rounds[rounds.length - 1]?.pairings[table];
  const isDue = (stage === "playing" || stage === "paused") && pairing !== undefined && !pairing.outcome;
  const unclaimed = pairing?.entries.flatMap(
    (one) => entryOf(page, one)?.entrants.filter(({ claimed }) => !claimed) ?? [],
  );
  const canSit = isDue && unclaimed?.length === 0;
  const sit = () => enterMatch({ t: "entercompetition", id });
  const close = () => show(null);
  useEffect(() => {
    if (canSit && !unfinished && link.value === "open" && satIn !== `${id} ${rounds.length}`) sit();
  }, [page]);
  if (!mine) {
    const signUp = () => show(<SigningUp page={page} request={request} onClose={close} />);
    return page.takes_entries ? (
      <p>
        <Swash tone="red" preferred label={t.brush.signUp} onPress={signUp} />
      </p>
    ) : null;
  }
  const entry = entryOf(page, mine.entry);
  const me = entry?.entrants[mine.slot];
  const place = page.standings.findIndex(({ number }) => number === mine.entry) + 1;
  const status = () => {
    if (stage === "over") return t.finished(place);
    if (entry?.withdrawn) return t.withdrawn;
    if (isDue && !canSit) return t.awaitsSlips(unclaimed?.map(({ name }) => name) ?? []);
    if (table !== null && !pairing?.outcome) return t.yourTable(table + 1);
    if (rounds[rounds.length - 1]?.byes.includes(mine.entry) && stage !== "between") return t.yourBye;
    if (page.standings[place - 1]?.is_out) return t.out;
    return me?.checked_in ? t.staysHere : t.notCheckedIn;
  };
  const partnersSlip = () =>
    show(
      <Dialog title={t.brush.partner} kind="match-dialog" onClose={close}>
        <WaysIn
          path={`/?competition=${id}&slip=${mine.partners_slip}`}
          label={t.partnersSlip}
          code=""
          alt={t.partnersSlip}
          invitation={(address) => t.partnersInvitation(page.terms.title, address)}
        />
      </Dialog>,
    );
  const signOff = () =>
    show(
      <Confirm
        title={t.brush.signOff}
        warning={t.signingOff}
        label={t.brush.signOff}
        onConfirm={() => request({ t: "SignOff" })}
        onClose={close}
      />,
    );
  return (
    <p class="own-part">
      <span role="status">
        <b>{me?.name}</b> · {status()}
      </span>{" "}
      {stage !== "over" && !me?.checked_in && !entry?.withdrawn && (
        <Chip isMain onPress={() => request({ t: "CheckIn" })}>
          {t.checkIn}
        </Chip>
      )}
      {(unfinished || canSit) && (
        <Chip isMain onPress={unfinished ? () => join() : sit}>
          {unfinished ? hallWords().brush.backToHand : t.sit}
        </Chip>
      )}
      {stage !== "over" && mine.partners_slip && <Chip onPress={partnersSlip}>{t.brush.partner}</Chip>}
      {stage !== "over" && mine.may_sign_off && <Chip onPress={signOff}>{t.brush.signOff}</Chip>}
    </p>
  );
}

function SigningUp({ page, request, onClose }: Pick<OwnProps, "page" | "request"> & { onClose(): void }) {
  const t = words();
  const inPairs = specOf(page.terms.game)?.partners;
  const [name, setName] = useState(summary.value?.has_named ? (player.value?.name ?? "") : "");
  const [partner, setPartner] = useState("");
  const [team, setTeam] = useState("");
  const signUp = async () =>
    (await request({ t: "SignUp", listed: { names: inPairs ? [name, partner] : [name], team } })) &&
    onClose();
  return (
    <Dialog title={t.brush.signUp} kind="match-dialog match-form" onClose={onClose}>
      <TextField label={t.ownName} value={name} onInput={setName} />
      {inPairs && <TextField label={t.partnersName} value={partner} onInput={setPartner} />}
      <TextField label={t.team} value={team} onInput={setTeam} />
      {inPairs && <p class="note">{t.oneSignsUp}</p>}
      <div class="choices">
        <Swash tone="red" label={t.brush.confirm} onPress={signUp} />
      </div>
    </Dialog>
  );
}
