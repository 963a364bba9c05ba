import { useEffect, useState } from "preact/hooks";
import { gameName } from "../games/specs";
import type { Arena } from "../net/arena";
import type { PastHand, PastHands } from "../net/routes.gen";
import { signed } from "../text/numbers";
import { words as hallWords } from "../text/words";
import { replaying } from "./opened";
import { Slip } from "./parts";
import { moment, request, words } from "./words";

export function Hands() {
  const t = words();
  const [past, setPast] = useState<PastHands | null>(null);
  const fetchMore = async () => {
    const earlier = past?.hands ?? [];
    const last = earlier[earlier.length - 1];
    const next = await request<PastHands>(last ? `hands/before/${last.ended_ms}/${last.id}` : "hands");
    if (next) setPast({ ...next, hands: [...earlier, ...next.hands] });
  };
  useEffect(() => void fetchMore(), []);
  return (
    <>
      {past?.hands.length === 0 && <p>{t.noHands}</p>}
      {past?.hands.map((hand) => (
        <Row key={hand.id} hand={hand} />
      ))}
      {past?.more && <Slip label={t.more} onPress={fetchMore} />}
    </>
  );
}

function Row({ hand }: { hand: PastHand }) {
  const t = words();
  const watch = () => {
    replaying.value = `hands/${hand.id}`;
  };
  const where = hand.match ? t.matches[hand.match] : hallWords().brush.arenas[hand.arena as Arena["id"]];
  // Nothing is kept of a hand that was called off.
  const hasReplay = hand.ending !== "aborted";
  return (
    <button type="button" class="people-row past-hand" disabled={!hasReplay} onClick={watch}>
      <span class="people-grow">
        <b>
          {gameName(hand.game)} · {where}
        </b>
        <span class="note people-line">{moment(hand.ended_ms)}</span>
      </span>
      <b class={hand.net > 0 ? "people-gain" : ""}>
        {t.endings[hand.ending] ?? signed(hand.net) + (hand.match ? t.points : "")}
      </b>
      {hasReplay && <span class="tag">{(hand.opens_ms ?? 0) > Date.now() ? t.shut : t.brush.replay}</span>}
    </button>
  );
}
