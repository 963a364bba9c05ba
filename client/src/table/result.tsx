import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { paced } from "../browser/elder";
import { DealSeal } from "../fair/seal";
import { hasDeck } from "../games/specs";
import { Avatar } from "../ink/avatar";
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { Lazy } from "../matches/lazy";
import { admits, arenasOf } from "../net/arena";
import { join, leave, player, proceed } from "../net/hall";
import type { TableState } from "../net/table";
import type { Sheet } from "../net/wire.gen";
import { ReportLink } from "../people/report-link";
import { grouped, signed } from "../text/numbers";
import { words } from "../text/words";
import { Finale } from "./finale";
import { Countdown, NextHand } from "./lingering";
import { resultWords } from "./result-words";
import "./result.css";

/** Long enough to see the last play land. */
const PAUSE_MS = 1100;

interface ResultProps {
  table: TableState;
  sheet: Sheet;
  headline: string;
  /** What the game shows of a seat, such as its role and the cards that it still held. */
  about(seat: number): ComponentChildren;
  /** For an ending that takes longer to watch. */
  pauseMs?: number;
  /** Given for a past hand, which opens at once and offers nothing. */
  onClose?(): void;
  /** How the score came about. */
  children: ComponentChildren;
}

export function ResultSheet({
  table,
  sheet,
  headline,
  about,
  pauseMs = PAUSE_MS,
  onClose,
  children,
}: ResultProps) {
  const t = words();
  const [due, setDue] = useState(table.n === 0 || onClose !== undefined);
  const breakdown = useRef<HTMLDivElement>(null);
  const [dismissed, setDismissed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), paced(pauseMs));
    return () => clearTimeout(timer);
  }, [pauseMs]);
  const dismiss = () => {
    setDismissed(true);
    proceed(table);
  };
  const close = onClose ?? (!table.choices && (table.lingers || table.match) ? dismiss : undefined);
  const interval = table.match && <Lazy optional>{({ Interval }) => <Interval table={table} />}</Lazy>;
  const choices = close
    ? !onClose &&
      (interval ? (
        <div class="choices next-hand">
          <b role="timer">{interval}</b>
          <Swash tone="red" preferred label={t.brush.carryOn} onPress={close} />
        </div>
      ) : (
        <NextHand table={table} onCarryOn={close} />
      ))
    : (table.choices ?? <Choices table={table} />);
  if (dismissed) return <p class="interval">{interval || <Countdown table={table} />}</p>;
  if (sheet.reason === "aborted") {
    return (
      <Dialog title={t.brush.aborted} onClose={close} onBack={leave}>
        {!table.match && <p>{t.aborted}</p>}
        {choices}
      </Dialog>
    );
  }
  if (sheet.void) return <p class="proclamation brush">{t.brush.redeal}</p>;
  if (!due) return null;
  const corner = (
    <>
      <Finale table={table} sheet={sheet} past={onClose !== undefined} />
      <ReportLink table={table} />
    </>
  );
  return (
    <Dialog
      title={headline}
      kind="finale dark"
      corner={corner}
      onClose={close}
      onBack={table.choices ? undefined : leave}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and keys must reach that */}
      <div class="breakdown plate" tabIndex={0} data-preferred={-1} ref={breakdown}>
        <Outcomes table={table} sheet={sheet} about={about} />
        {children}
        {table.seat === null
          ? sheet.fee > 0 && <p class="note fee">{t.feePaid(sheet.fee)}</p>
          : !table.match && <Total net={sheet.net[table.seat] ?? 0} fee={sheet.fee} />}
        {hasDeck(table.game) && !table.choices && <DealSeal table={table} />}
      </div>
      {choices}
    </Dialog>
  );
}

/** What the hand did to the player's gold. */
function Total({ net, fee }: { net: number; fee: number }) {
  const t = resultWords();
  return (
    <p class="fee total">
      {fee > 0 && `${t.hand} ${signed(net)} − ${t.fee} ${grouped(fee)} = `}
      <b class={net > fee ? "gain" : ""}>
        {t.gold} {signed(net - fee)}
      </b>
    </p>
  );
}

/** A line for each seat. */
function Outcomes({
  table: { sitters, seat: own },
  sheet,
  about,
}: Pick<ResultProps, "table" | "sheet" | "about">) {
  return (
    <ul class={sitters.length > 3 ? "outcomes crowded" : "outcomes"}>
      {sitters.map((sitter, seat) => (
        <li key={seat} class={seat === own ? "own" : ""}>
          <Avatar figure={sitter.avatar} />
          <span class="outcome-name">
            <b>{sitter.name}</b>
            {sitter.bot && <span class="tag">{words().bot}</span>}
          </span>
          <span class="outcome-about">{about(seat)}</span>
          <b class={(sheet.net[seat] ?? 0) > 0 ? "net gain" : "net"}>{signed(sheet.net[seat] ?? 0)}</b>
        </li>
      ))}
    </ul>
  );
}

function Choices({ table }: { table: TableState }) {
  const t = words();
  return (
    <div class="choices">
      <Swash tone="grey" label={t.brush.toLobby} onPress={leave} />
      <Swash tone="red" preferred label={t.brush.again} onPress={() => playAgain(table)} />
    </div>
  );
}

/** The same arena, unless the hand took the player's gold out of its range. Then the hall chooses. */
function playAgain({ game, arena }: TableState): void {
  const me = player.value;
  const same = arenasOf(me, game).find(({ id }) => id === arena);
  join(me && same && admits(same, me.gold) ? { game, arena } : { game });
}
