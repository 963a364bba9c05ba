"""The course of a hand: any tribute, and then play until both seats of a side are out."""

from typing import TypeAlias

from msgspec.structs import replace

from kinghall.games.cards import low_to_high, read_action, read_card, tidy
from kinghall.games.guandan.choices import WILD, choices, take
from kinghall.games.guandan.climb import is_over
from kinghall.games.guandan.hand import DEALT_EACH, Hand
from kinghall.games.guandan.plays import RANKS, readings
from kinghall.games.guandan.score import score
from kinghall.games.guandan.view import Gave, Laid, standing
from kinghall.games.rules import Carry, Prompt, Refusal, Result, Seat, Step, Told
from kinghall.games.shedding.turns import Revealed, put
from kinghall.games.two_decks import SEATS, partner, without

Outcome: TypeAlias = Step[Hand] | Refusal

SMALLEST_BOMB = 4


def prompts(hand: Hand) -> tuple[Prompt, ...]:
    """The table passes for a seat only where everyone can see that it has too few cards."""
    if hand.is_over:
        return ()
    if owed := hand.awaited_dues:
        return tuple(Prompt(seat, place) for seat, place in owed.items())
    needed = min(hand.to_beat.size, SMALLEST_BOMB) if hand.to_beat else 0
    forced = "pass" if len(hand.held[hand.on_turn]) < needed else None
    return (Prompt(hand.on_turn, len(hand.gifts) + len(hand.plays), forced=forced),)


def legal(hand: Hand, seat: Seat) -> list[str]:
    if owed := hand.awaited_dues:
        return ["give " + card for card in hand.giveable(seat)] if seat in owed else []
    if hand.is_over or seat != hand.on_turn:
        return []
    plays = map(str, choices(hand.held[seat], hand.to_beat, hand.level))
    return ["pass", *plays] if hand.to_beat else list(plays)


def apply(hand: Hand, seat: Seat, typed: str) -> Outcome:
    if hand.is_over:
        return Refusal("hand_over")
    action = read_action(typed)
    verb, _, rest = action.partition(" ")
    if verb not in ("play", "give") and action != "pass":
        return Refusal("unknown_action")
    owed = hand.awaited_dues
    if seat not in (owed or (hand.on_turn,)):
        return Refusal("not_your_turn")
    if (verb == "give") != bool(owed):
        return Refusal("nothing_due" if verb == "give" else "tribute_first")
    if owed:
        return give(hand, owed[seat], rest)
    return play(hand, rest) if verb == "play" else pass_turn(hand)


def give(hand: Hand, place: int, typed: str) -> Outcome:
    seat, to = hand.dues[place]
    if (card := read_card(typed)) is None:
        return Refusal("unreadable_cards")
    if card not in hand.held[seat]:
        return Refusal("not_held")
    if card not in hand.giveable(seat):
        return Refusal("not_highest" if 2 * place < len(hand.dues) else "not_small")
    held = put(hand.held, seat, without(hand.held[seat], (card,)))
    held = put(held, to, low_to_high((*held[to], card)))
    gave = Gave(seat, to, card)
    hand = replace(hand, held=held, gifts=(*hand.gifts, gave))
    return Step(hand, "give " + card, (Told(gave),))


def pass_turn(hand: Hand) -> Outcome:
    """When all have passed, the last to play leads again; or if they are out, their partner (接风)."""
    if (last := hand.standing) is None:
        return Refusal("must_lead")
    passed = Laid(hand.on_turn)
    plays = (*hand.plays, passed)
    if standing(plays, hand.counts):
        hand = replace(hand, plays=plays, on_turn=_next_seat(hand))
    else:
        leader = last.seat if hand.held[last.seat] else partner(last.seat)
        hand = replace(hand, plays=plays, on_turn=leader, to_beat=None)
    return Step(hand, "pass", (Told(passed),))


def play(hand: Hand, typed: str) -> Outcome:
    """Cards that are not declared, after `=`, are read in the strongest way."""
    seat, (named, sign, declared) = hand.on_turn, typed.partition("=")
    if (names := _read_names(named)) is None:
        return Refusal("unreadable_cards")
    if (cards := take(hand.held[seat], names, hand.level)) is None:
        return Refusal("not_held")
    meant = [
        one
        for one in readings(cards, hand.level)
        if not sign or tidy(declared) in (one.kind.upper(), f"{one.kind.upper()} {one.top}")
    ]
    if not meant:
        return Refusal("no_such_play")
    if (made := next((one for one in meant if one.beats(hand.to_beat, hand.level)), None)) is None:
        assert hand.to_beat is not None
        comparable = any(one.blast or one.kind == hand.to_beat.kind for one in meant)
        return Refusal("too_low") if comparable else Refusal("wrong_kind", {"kind": hand.to_beat.kind})
    laid, left = Laid(seat, cards, made.kind, made.top), without(hand.held[seat], cards)
    out = hand.out if left else (*hand.out, seat)
    hand = replace(
        hand,
        held=put(hand.held, seat, left),
        plays=(*hand.plays, laid),
        to_beat=made,
        on_turn=_next_seat(hand),
        out=out,
        is_over=is_over(out),
    )
    events = (Told(laid), Told(Revealed(hand.held))) if hand.is_over else (Told(laid),)
    return Step(hand, f"play {' '.join(cards)} = {made.kind} {made.top}", events)


def result(hand: Hand) -> Result | None:
    return score(hand) if hand.is_over else None


def opener(drawn: Seat, carry: Carry) -> Seat | None:
    """After a climb's first hand, the tribute settles it."""
    return None if "out" in carry else drawn


def carry(hand: Hand) -> Carry:
    return hand.climb.carry(hand.out) if hand.climb else {}


def _next_seat(hand: Hand) -> Seat:
    seats = ((hand.on_turn + step) % SEATS for step in range(1, SEATS))
    return next(seat for seat in seats if hand.held[seat])


def _read_names(typed: str) -> list[str] | None:
    names: list[str] = []
    for word in tidy(typed).split():
        if card := read_card(word):
            names.append(card)
        elif set(word) <= set(RANKS + WILD):
            names += word
        else:
            return None
    return names if 0 < len(names) <= DEALT_EACH else None
