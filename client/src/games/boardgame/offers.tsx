/** What a player may say out of turn. An offer opens no dialog, since the clock is running. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Lettered, Swash } from "../../ink/button";
import { Dialog } from "../../ink/dialog";
import { toast } from "../../ink/toast";
import { actAside } from "../../net/hall";
import type { TableState } from "../../net/table";
import type { Happening } from "../../table/script";
import type { BoardView, Offer } from "./view";
import { words } from "./words";

const MOST_OFFERS = 3;

export interface OffersProps {
  table: TableState<unknown, Happening>;
  view: BoardView;
  /** Whether the seat has a move that could be taken back. */
  canUndo(seat: number): boolean;
}

export function Offers({ table, view, seat, canUndo }: OffersProps & { seat: number }) {
  const t = words();
  const [resigning, setResigning] = useState(false);
  const playOn = () => setResigning(false);
  useAnswers(table.events, view, seat);
  const offer = (kind: Offer["kind"]) => () => {
    const made = view.offers.filter((one) => one.seat === seat && one.kind === kind).length;
    if (kind === "undo" && !canUndo(seat)) toast(t.nothingToUndo);
    else if (made >= MOST_OFFERS) toast(t.noMoreOffers);
    else actAside(kind);
  };
  const asked = view.offer?.seat === seat ? null : view.offer;
  if (asked) {
    return (
      <div class="asked" role="alert">
        <b>{t.asked[asked.kind]}</b>
        <Swash tone="grey" label={t.brush.decline} onPress={() => actAside("decline")} />
        <Swash
          tone="red"
          label={t.brush.accept}
          onPress={() => actAside(asked.kind === "draw" ? "draw" : "allow")}
        />
      </div>
    );
  }
  return (
    <>
      {view.options.take_back && <Lettered label={t.brush.undo} onPress={offer("undo")} />}
      <Lettered label={t.brush.draw} onPress={offer("draw")} />
      <Lettered label={t.brush.resign} onPress={() => setResigning(true)} />
      {resigning && (
        <Dialog title={t.brush.resign} onClose={playOn}>
          <p>{t.sureToResign}</p>
          <div class="choices">
            <Swash tone="grey" label={t.brush.resign} onPress={() => actAside("resign")} />
            <Swash tone="red" preferred label={t.brush.playOn} onPress={playOn} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Says how an offer ended, which the board alone would not show. */
function useAnswers(events: readonly Happening[], view: BoardView, seat: number): void {
  const before = useRef({ heard: events.length, offer: view.offer });
  useEffect(() => {
    const news = events.slice(before.current.heard);
    const byRival = news.filter((event) => event.seat !== undefined && event.seat !== seat);
    // Any move of the rival's turns an offer down.
    const wasAsking = before.current.offer?.seat === seat;
    if (news.some(({ e }) => e === "retracted")) toast(words().takenBack);
    else if (byRival.some(({ e }) => e === "declined" || wasAsking)) toast(words().declined);
    before.current = { heard: events.length, offer: view.offer };
  }, [events]);
}
