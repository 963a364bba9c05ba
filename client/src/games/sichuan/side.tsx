import { useEffect, useRef, useState } from "preact/hooks";
import { paced } from "../../browser/elder";
import type { TableState } from "../../net/table";
import { placeOf, Seat } from "../../table/seat";
import { signed } from "../../text/numbers";
import { Backs, SIDES } from "../mahjong/felt";
import { Melds, Tiles } from "../mahjong/tile";
import type { Tile } from "../mahjong/tiles";
import type { SichuanView } from "./types.gen";
import { netOf } from "./view";
import { words } from "./words";
import "./side.css";

const PAYMENT_SHOWN_MS = 2400;

interface SideProps {
  table: TableState;
  view: SichuanView;
  seat: number;
  marked: Tile | undefined;
}

/** A seat, and the tiles that stand or lie before it. */
export function Side({ table, view, seat, marked }: SideProps) {
  const t = words();
  const wins = view.wins.filter((won) => won.seat === seat).map(({ tile }) => tile);
  const seal = wins.length > 0 ? t.brush.won : seat === view.dealer && t.brush.dealer;
  const suit = view.voids[seat] ?? (seat === view.seat ? view.void : null);
  const stack = table.sitters[seat]?.stack ?? 0;
  return (
    <section class={`side at-${SIDES[placeOf(table, seat)]}`} aria-label={table.sitters[seat]?.name}>
      <div class="side-seat">
        <Seat
          table={table}
          seat={seat}
          role={seal ? { name: seal, leading: wins.length > 0 } : undefined}
          left={stack + netOf(view, seat)}
        >
          {suit && <span class={`tag lacks-${suit}`}>{t.brush.lacks[suit]}</span>}
          {!suit && !view.chosen[seat] && <span class="tag">{t.choosing}</span>}
        </Seat>
        <Payment view={view} seat={seat} />
      </div>
      <div class="standing-tiles">
        {seat !== table.seat && !view.revealed && <Backs count={view.counts[seat] ?? 0} />}
        <div class="declared">
          <Melds melds={view.melds[seat] ?? []} marked={marked} />
          {wins.length > 0 && <Tiles tiles={[...new Set(wins)].slice(-4)} kind="winning" />}
        </div>
      </div>
    </section>
  );
}

/** What the latest payments came to for this seat, for a moment. */
function Payment({ view, seat }: Pick<SideProps, "view" | "seat">) {
  const counted = useRef(view.payments.length);
  const [shown, setShown] = useState("");
  useEffect(() => {
    const payments = view.payments
      .slice(counted.current)
      .filter(({ payer, payee }) => payer === seat || payee === seat);
    counted.current = view.payments.length;
    const causes = new Set(payments.map(({ cause }) => words().causes[cause]));
    setShown(payments.length > 0 ? `${[...causes].join(" ")} ${signed(netOf({ payments }, seat))}` : "");
    const timer = setTimeout(() => setShown(""), paced(PAYMENT_SHOWN_MS));
    return () => clearTimeout(timer);
  }, [view.payments.length]);
  return (
    <b class="payment plate" role="status">
      {shown}
    </b>
  );
}
