/** A round's tables, and the rulings that can be made at each. */
import { useState } from "preact/hooks";
import { PairingsBoard } from "../../competitions/boards";
import type { ShownPairing } from "../../competitions/types.gen";
import { words as competitionWords, entryOf, marginName, namesOf } from "../../competitions/words";
import { Dialog } from "../../ink/dialog";
import { Check } from "../asking";
import { Field } from "../form";
import { Action } from "../parts";
import type { OpenDesk } from "./orders";
import { Outputs } from "./outputs";
import { words } from "./words";

export function Rounds({ desk }: { desk: OpenDesk }) {
  const { page } = desk;
  const [chosen, setRound] = useState<number | null>(null);
  const round = Math.min(chosen ?? Infinity, page.rounds.length);
  if (round === 0) return <p class="vacant">{competitionWords().notDrawn}</p>;
  const mayRule = page.stage !== "over" && (page.stage !== "drawn" || round < page.rounds.length);
  const actions = (pairing: ShownPairing, table: number) => (
    <Action
      label={words().rule}
      onPress={() => desk.show(<Rulings desk={desk} pairing={pairing} round={round} table={table} />)}
    />
  );
  return (
    <>
      <p class="unprinted">
        {page.rounds.map((_, at) => (
          <Action
            key={at}
            label={competitionWords().round(at + 1, null, false)}
            pressed={at + 1 === round}
            onPress={() => setRound(at + 1 < page.rounds.length ? at + 1 : null)}
          />
        ))}
      </p>
      <Outputs desk={desk} file="pairings" />
      <div class="sheet">
        <h3>{competitionWords().round(round, null, page.rounds[round - 1]?.is_knockout ?? false)}</h3>
        <PairingsBoard page={page} round={round} actions={mayRule ? actions : undefined} />
      </div>
    </>
  );
}

interface RulingsProps {
  desk: OpenDesk;
  pairing: ShownPairing;
  round: number;
  table: number;
}

function Rulings({ desk, pairing, round, table }: RulingsProps) {
  const t = words();
  const where = competitionWords().table(table + 1);
  const nameOf = (number: number) => namesOf(entryOf(desk.page, number));
  const isLatest = round === desk.page.rounds.length;
  const reason = <Field label={t.optionalReason} name="reason" maxLength={200} />;
  const forfeit = () =>
    desk.ask({
      title: `${where}: ${t.orders.Forfeit}`,
      note: t.forfeitNote,
      read: (fields) => ({
        t: "Forfeit",
        round,
        table,
        entries: fields.numbers("entry"),
        reason: fields.text("reason"),
      }),
      children: [
        ...pairing.entries.map((one) => <Check key={one} label={nameOf(one)} name="entry" value={one} />),
        reason,
      ],
    });
  const correct = () =>
    desk.ask({
      title: `${where}: ${t.orders.Correct}`,
      note: t.correctNote(marginName(desk.page)),
      read: (fields) => ({
        t: "Correct",
        round,
        table,
        scores: fields.numbers("score"),
        reason: fields.text("reason"),
      }),
      children: (
        <>
          {pairing.entries.map((one, at) => (
            <Field
              key={one}
              label={nameOf(one)}
              name="score"
              type="number"
              defaultValue={`${pairing.scores[at]}`}
              required
            />
          ))}
          <Field label={t.reason} name="reason" maxLength={200} required />
        </>
      ),
    });
  const plain = (order: "Reopen" | "Redeal", note: string) => () =>
    desk.ask({
      title: `${where}: ${t.orders[order]}`,
      note,
      read: (fields) => ({ t: order, round, table, reason: fields.text("reason") }),
      children: reason,
    });
  const feature = () => desk.order({ t: "Feature", table }).then(() => desk.show(null));
  return (
    <Dialog title={where} kind="decision" onClose={() => desk.show(null)}>
      {pairing.entries.map((one) => (
        <p key={one}>
          <bdi>{nameOf(one)}</bdi>
        </p>
      ))}
      <Action label={t.orders.Forfeit} onPress={forfeit} />
      <Action label={t.orders.Correct} onPress={correct} />
      {isLatest && pairing.outcome === "forfeit" && (
        <Action label={t.orders.Reopen} onPress={plain("Reopen", t.reopenNote)} />
      )}
      {!pairing.outcome && <Action label={t.orders.Redeal} onPress={plain("Redeal", t.redealNote)} />}
      {!pairing.outcome && (
        <Action label={t.orders.Feature} pressed={desk.featured === table} onPress={feature} />
      )}
    </Dialog>
  );
}
