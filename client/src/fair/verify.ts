/** Checks a finished hand against the header that the page kept. It is a download of its own. */
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import type { Header } from "../net/nonces";
import type { Opening } from "../net/wire.gen";
import type { Deal, Dealing, ObservedHand, Verdict } from "./observed";
import { rootOf } from "./sealed";
import { deal, draws, hash } from "./shuffle";

const OPEN = 1;
const SEALED = 2;

const pledgeOf = (value: string) => (value.length === 64 ? bytesToHex(hash(hexToBytes(value))) : undefined);

export function verifyDeal<View, Event>(
  seen: ObservedHand<View, Event>,
  opening: Opening,
  rules: Dealing<View, Event>,
): Verdict {
  try {
    const header: Header = JSON.parse(seen.header);
    if (!isOf(header, seen, rules.sealed)) return "header";
    const { nonces, seat } = seen;
    const pledged = (nonce: string | null, at: number) =>
      nonce === null || (pledgeOf(nonce) ?? "") === header.pledges[at];
    if (nonces.length !== seen.seats || !nonces.every(pledged)) return "nonce";
    const dealt = dealOf(header, seen, opening, rules.deck);
    if (!dealt) return "opening";
    const draw = draws(header.shared ?? seen.header, opening.secret ?? "", nonces);
    const whole = rules.drawing?.(header.rules, dealt, draw) ?? dealt;
    if (!everyView(seen, rules, (view) => rules.agrees(view, whole))) return "cards";
    if (seat === null || !seen.revealed || nonces[seat] === null) return "uncut";
    return header.pledges.some((pledge, at) => pledge !== null && nonces[at] === null) ? "late" : "verified";
  } catch {
    // Only a hall that sent something unreadable gets here.
    return "opening";
  }
}

function isOf(header: Header, seen: ObservedHand, sealed: boolean): boolean {
  return (
    header.hand === seen.hand &&
    header.game === seen.game &&
    header.pledges.length === seen.seats &&
    (header.shared !== undefined) === seen.duplicate &&
    header.scheme === (sealed && !seen.duplicate ? SEALED : OPEN)
  );
}

function dealOf(header: Header, seen: ObservedHand, opening: Opening, cards: string[]): Deal | null {
  const { secret, cards: shown = [] } = opening;
  const { carry, commitment } = header;
  if (header.scheme === OPEN) {
    if (!secret || (pledgeOf(secret) ?? "") !== commitment) return null;
    const [deck, drawn] = deal(header.shared ?? seen.header, secret, seen.nonces, cards);
    return { deck, drawn, carry };
  }
  if ((rootOf(opening, cards.length) ?? "") !== commitment || !commitment) return null;
  const byPlace = new Map(shown.map(([card, place]) => [place, cards[card]]));
  const sealed = cards.map((_, place) => byPlace.get(place));
  const [deck, drawn] = deal(seen.header, "", seen.nonces, sealed);
  return { deck, drawn, carry };
}

/** Every one, since a hall could show a false card and then take it back. */
function everyView<View, Event>(
  { sights }: ObservedHand<View, Event>,
  rules: Dealing<View, Event>,
  holds: (view: View) => boolean,
): boolean {
  return sights.every(({ view, events }) => {
    let now = view;
    return (
      holds(now) &&
      events.every((event) => {
        now = rules.advance(now, event);
        return holds(now);
      })
    );
  });
}
