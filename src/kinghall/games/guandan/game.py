"""Guandan behind the `Game` interface."""

from collections.abc import Mapping
from itertools import chain
from random import Random
from typing import Any

import msgspec

from kinghall.games.arena import Level
from kinghall.games.cards import Cards, tidy
from kinghall.games.deal import check_supply, quote, read_hands
from kinghall.games.game import (
    Carry,
    Chance,
    Layout,
    MalformedError,
    Profile,
    Prompt,
    Refusal,
    Result,
    Seat,
    Setup,
    Sides,
    TurnLimit,
)
from kinghall.games.guandan import rules
from kinghall.games.guandan.arenas import ARENAS, HOUSE_BASES
from kinghall.games.guandan.bot.levels import decide
from kinghall.games.guandan.favours import chances
from kinghall.games.guandan.hand import (
    DEALT_EACH,
    DECK,
    LOTS,
    SEATS,
    Hand,
    deal,
    drawn_level,
    piles,
    seen_from,
)
from kinghall.games.guandan.quiz import questions
from kinghall.games.guandan.score import score
from kinghall.games.guandan.view import EVENTS, REVISION, GuandanView, Options
from kinghall.games.quiz import Question
from kinghall.games.shedding.refusals import REASONS

_REASONS = REASONS | {
    "unreadable_cards": "an action names cards (3s 3h), or in a play ranks and W for a wild card (334W4)",
    "no_such_play": "those cards make no play, or not the one declared",
    "tribute_first": "the seat must first give a card",
    "nothing_due": "the seat owes no card",
    "not_highest": "a tribute is the highest card that is not wild",
    "not_small": "a return is a card from 2 to 10 but not of the level, or for want of one the lowest",
}


class Guandan:
    profile = Profile(
        id="guandan",
        revision=REVISION,
        seat_counts=range(SEATS, SEATS + 1),
        table_size=SEATS,
        arenas=ARENAS,
        house_bases=HOUSE_BASES,
        timing=TurnLimit(30),
        trustee=True,
        options_type=Options,
        view_type=GuandanView,
        event_types=EVENTS,
        counters=("bombs", "flushes", "firsts", "sweeps"),
        sides=Sides(((0, 2), (1, 3))),
        ends_itself="climb",
    )

    def deck(self, options: Options) -> Cards:
        return DECK

    def opener(self, drawn: Seat, carry: Carry) -> Seat | None:
        """After a climb's first hand, the tribute settles it."""
        return None if "out" in carry else drawn

    def start(self, setup: Setup[Options]) -> Hand:
        return deal(setup)

    def prompts(self, state: Hand) -> tuple[Prompt, ...]:
        return rules.prompts(state)

    def legal(self, state: Hand, seat: Seat) -> list[str]:
        return rules.legal(state, seat)

    def apply(self, state: Hand, seat: Seat, action: str) -> rules.Outcome:
        return rules.apply(state, seat, action)

    def view(self, state: Hand, seat: Seat | None) -> GuandanView:
        return seen_from(state, seat)

    def is_in(self, state: Hand, seat: Seat) -> bool:
        """A seat that is out still wins or loses with its partner."""
        return True

    def standing_order(self, state: Hand, seat: Seat) -> None:
        return None

    def on_timeout(self, state: Hand, seat: Seat) -> str:
        """A seat passes if it may, and otherwise does as the novice would."""
        return "pass" if state.to_beat else decide(seen_from(state, seat), "novice", Random(0))

    def result(self, state: Hand) -> Result | None:
        return score(state) if state.is_over else None

    def carry(self, state: Hand) -> Carry:
        return state.climb.carry(state.out) if state.climb else {}

    def bot(self, view: GuandanView, level: Level, random: Random) -> str:
        return decide(view, level, random)

    def chances(self, state: Hand, seat: Seat, action: str) -> list[Chance]:
        return chances(state, seat, action)

    def read_deal(self, fields: Mapping[str, Any]) -> Layout:
        dealt = tuple(chain(*read_hands(fields, self.profile.seat_counts, DEALT_EACH)))
        check_supply(dealt, DECK)
        level = fields.get("level", "2")
        if not isinstance(level, str | int) or (lot := "L" + tidy(str(level))) not in LOTS:
            raise MalformedError(f"`level` must be a rank from 2 to A, not {quote(level)}")
        try:
            carry = msgspec.convert(fields.get("carry", {}), Carry)
        except msgspec.ValidationError:
            raise MalformedError('`carry` must be an object such as {"levels": "2T", "out": "13"}') from None
        return Layout(SEATS, (*dealt, lot), carry)

    def write_deal(self, setup: Setup[Options]) -> dict[str, Any]:
        hands = [list(hand) for hand in piles(setup.deck)]
        if setup.options.climb:
            return {"hands": hands, "carry": setup.carry}
        return {"hands": hands, "level": drawn_level(setup.deck)}

    def explain(self, refusal: Refusal) -> str:
        return _REASONS[refusal.code].format_map(refusal.params)

    def questions(self, random: Random) -> list[Question]:
        return questions(random)
