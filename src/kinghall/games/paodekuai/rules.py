"""The course of a hand: play goes round until someone is out."""

from typing import TypeAlias

from msgspec.structs import replace

from kinghall.games.cards import read_action
from kinghall.games.game import Prompt, Refusal, Seat, Step, Told
from kinghall.games.paodekuai.hand import Hand
from kinghall.games.paodekuai.plays import against_passing, judge, playable
from kinghall.games.shedding.naming import pick
from kinghall.games.shedding.tally import spell, tally
from kinghall.games.shedding.turns import Played, Revealed, put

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
    plays = ["play " + spell(play.cards) for play in playable(hand.turn)]
    return plays if against_passing(hand.turn) else ["pass", *plays]


def apply(hand: Hand, seat: Seat, typed: str) -> Outcome:
    if hand.is_over:
        return Refusal("hand_over")
    action = read_action(typed)
    verb, _, cards = action.partition(" ")
    if verb != "play" and action != "pass":
        return Refusal("unknown_action")
    if seat != hand.on_turn:
        return Refusal("not_your_turn")
    return play(hand, cards) if verb == "play" else pass_turn(hand)


def pass_turn(hand: Hand) -> Outcome:
    """不出: when all the others have passed, the last seat to play leads again."""
    if refusal := against_passing(hand.turn):
        return refusal
    passed = Played(hand.on_turn, ())
    last_to_play = next(turn.seat for turn in reversed(hand.plays) if turn.cards)
    to_beat = None if last_to_play == hand.next_seat else hand.to_beat
    hand = replace(hand, on_turn=hand.next_seat, plays=(*hand.plays, passed), to_beat=to_beat)
    return Step(hand, "pass", (Told(passed),))


def play(hand: Hand, typed: str) -> Outcome:
    """出牌: whoever empties their hand ends it, and the cards left are shown."""
    seat = hand.on_turn
    if isinstance(picked := pick(hand.held[seat], typed), Refusal):
        return picked
    cards, left = picked
    if isinstance(made := judge(tally(cards), hand.turn), Refusal):
        return made
    played, held = Played(seat, cards), put(hand.held, seat, left)
    hand = replace(hand, on_turn=hand.next_seat, held=held, plays=(*hand.plays, played), to_beat=made)
    events = (Told(played),) if left else (Told(played), Told(Revealed(held)))
    return Step(hand, "play " + " ".join(cards), events)
