"""The course of a hand: play goes round until someone is out."""

from typing import TypeAlias

from msgspec.structs import replace

from kinghall.games.paodekuai.hand import Hand
from kinghall.games.paodekuai.hints import hints
from kinghall.games.paodekuai.plays import against_passing, judge, playable
from kinghall.games.paodekuai.score import score
from kinghall.games.rules import Carry, Prompt, Refusal, Result, Seat, Step, Told
from kinghall.games.shedding.naming import Named, by_ranks, pick, understand
from kinghall.games.shedding.turns import Revealed, lay, put

Outcome: TypeAlias = Step[Hand] | Refusal


def prompts(hand: Hand) -> tuple[Prompt, ...]:
    """要不起 is said for a seat only under 有牌必管. Otherwise it would give the hand away."""
    if hand.is_over:
        return ()
    is_stuck = hand.options.must_beat and hand.to_beat is not None and not playable(hand.turn)
    return (Prompt(hand.on_turn, len(hand.plays), forced="pass" if is_stuck else None),)


def legal(hand: Hand, seat: Seat) -> list[str]:
    if hand.is_over or seat != hand.on_turn:
        return []
    turn = hand.turn
    plays = [by_ranks(play.cards) for play in playable(turn)]
    return plays if against_passing(turn) else ["pass", *plays]


def apply(hand: Hand, seat: Seat, typed: str) -> Outcome:
    if hand.is_over:
        return Refusal("hand_over")
    action = understand(typed)
    if isinstance(action, str) and action != "pass":
        return Refusal("unknown_action")
    if seat != hand.on_turn:
        return Refusal("not_your_turn")
    return play(hand, action) if type(action) is Named else pass_turn(hand)


def pass_turn(hand: Hand) -> Outcome:
    """不出: when all the others have passed, the last seat to play leads again."""
    if refusal := against_passing(hand.turn):
        return refusal
    passed = lay(hand.on_turn, 0)
    last_to_play = next(turn.seat for turn in reversed(hand.plays) if turn.cards)
    to_beat = None if last_to_play == hand.next_seat else hand.to_beat
    hand = replace(hand, on_turn=hand.next_seat, plays=hand.plays + passed.turns, to_beat=to_beat)
    return Step(hand, passed.action, passed.events)


def play(hand: Hand, named: Named) -> Outcome:
    """出牌: whoever empties their hand ends it, and the cards left are shown."""
    seat, held = hand.on_turn, hand.holdings[hand.on_turn]
    if isinstance(cards := pick(held, named), Refusal):
        return cards
    laid = lay(seat, cards)
    if isinstance(made := judge(laid.tally, hand.turn), Refusal):
        return made
    holdings = put(hand.holdings, seat, held - cards)
    hand = replace(
        hand, on_turn=hand.next_seat, holdings=holdings, plays=hand.plays + laid.turns, to_beat=made
    )
    events = laid.events if cards != held else (*laid.events, Told(Revealed(hand.held)))
    return Step(hand, laid.action, events)


def result(hand: Hand) -> Result | None:
    return score(hand) if hand.is_over else None


def on_timeout(hand: Hand, seat: Seat) -> str:
    """A seat passes if it may, or makes the first play that 提示 would offer."""
    return by_ranks(hints(hand.turn)[0].cards) if against_passing(hand.turn) else "pass"


def opener(drawn: Seat, carry: Carry) -> Seat | None:
    """The last winner, or else whoever is dealt the lowest card."""
    return int(carry["winner"]) if "winner" in carry else None


def carry(hand: Hand) -> Carry:
    return {"winner": hand.holdings.index(0)}
