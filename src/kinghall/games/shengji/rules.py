"""The course of a hand: the deal and its bids, the burial, and the tricks."""

import re
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from kinghall.games.cards import Cards, low_to_high, read_action, read_card
from kinghall.games.rules import Carry, Prompt, Refusal, Result, Seat, Step
from kinghall.games.shedding.turns import put
from kinghall.games.shengji import bidding, playing
from kinghall.games.shengji.hand import Hand
from kinghall.games.shengji.score import score, verdict
from kinghall.games.shengji.view import DEALT_EACH, KITTY

Outcome: TypeAlias = Step[Hand] | Refusal

_ACTION = re.compile(r"(pass|bid|bury|play)(?: ([^@]+?))?(?: ?@ ?([0-9]{1,2}))?")


class _Action(NamedTuple):
    verb: str
    cards: Cards
    dealt: int | None  # `@ 7`: it was said when each seat had so many cards


def prompts(hand: Hand) -> tuple[Prompt, ...]:
    if bidding.is_open(hand):
        return bidding.prompts(hand)
    return () if hand.is_over else (Prompt(hand.on_turn, hand.actions[hand.on_turn], slow=not hand.bottom),)


def legal(hand: Hand, seat: Seat) -> list[str]:
    if bidding.is_open(hand):
        return bidding.legal(hand, seat)
    return [] if hand.is_over or seat != hand.on_turn else playing.legal(hand)


def apply(hand: Hand, seat: Seat, typed: str) -> Outcome:
    """With no clock, the deal runs on to the card that an action names, and the last answer ends it."""
    if isinstance(action := _read(hand, typed), Refusal):
        return action
    before = Step(hand, "", ())
    if action.dealt is not None and hand.dealt < action.dealt <= DEALT_EACH:
        before = bidding.deal_to(hand, action.dealt)
    if isinstance(step := _act(before.state, seat, action), Refusal):
        return step
    is_settled = bidding.is_open(step.state) and not bidding.prompts(step.state)
    after = bidding.resume(step.state) if is_settled else Step(step.state, "", ())
    return Step(after.state, step.action, before.events + step.events + after.events)


def apply_at_a_table(hand: Hand, seat: Seat, typed: str) -> Outcome:
    """Only the clock deals, so no action can bring a card sooner or ask after one."""
    if isinstance(action := _read(hand, typed), Refusal):
        return action
    if action.verb == "pass" and bidding.is_dealing(hand):
        return Refusal("not_your_turn")
    return _act(hand, seat, action)


def result(hand: Hand) -> Result | None:
    return score(hand) if hand.is_over else None


def opener(drawn: Seat, carry: Carry) -> Seat | None:
    """After a climb's first hand, the last one has settled who deals."""
    return None if "dealer" in carry else drawn


def carry(hand: Hand) -> Carry:
    return hand.climb.carry(hand.dealer, verdict(hand)) if hand.climb and hand.dealer is not None else {}


def _read(hand: Hand, typed: str) -> _Action | Refusal:
    if hand.is_over:
        return Refusal("hand_over")
    if (found := _ACTION.fullmatch(read_action(typed))) is None:
        return Refusal("unknown_action")
    verb, words, dealt = found[1], (found[2] or "").split(), found[3]
    if (verb == "pass" and words) or (dealt and verb not in ("pass", "bid")):
        return Refusal("unknown_action")
    cards = [card for word in words[: DEALT_EACH + KITTY] if (card := read_card(word))]
    if verb != "pass" and not 0 < len(cards) == len(words):
        return Refusal("unreadable_cards")
    return _Action(verb, low_to_high(cards), int(dealt) if dealt else None)


def _act(hand: Hand, seat: Seat, action: _Action) -> Outcome:
    verb, cards, dealt = action
    if bidding.is_open(hand) != (verb in ("pass", "bid")):
        return Refusal("bidding_first" if bidding.is_open(hand) else "bidding_over")
    if dealt not in (None, hand.dealt):
        return Refusal("wrong_moment", {"dealt": hand.dealt})
    if not bidding.is_open(hand) and seat != hand.on_turn:
        return Refusal("not_your_turn")
    if any(cards.count(card) > hand.held[seat].count(card) for card in cards):
        return Refusal("not_held")
    hand = replace(hand, actions=put(hand.actions, seat, hand.actions[seat] + 1))
    if bidding.is_open(hand):
        return bidding.bid(hand, seat, cards) if cards else bidding.pass_turn(hand, seat)
    if verb == "bury":
        return Refusal("buried_already") if hand.bottom else playing.bury(hand, cards)
    if not hand.bottom:
        return Refusal("bury_first")
    return playing.follow(hand, cards) if hand.trick else playing.lead(hand, cards)
