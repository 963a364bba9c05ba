"""Pao De Kuai behind the `Game` interface."""

from collections.abc import Mapping
from itertools import chain
from random import Random
from typing import Any

from kinghall.games.arena import Level
from kinghall.games.cards import Cards
from kinghall.games.deal import check_supply, read_hands
from kinghall.games.game import (
    Appraisal,
    Carry,
    Chance,
    Layout,
    Profile,
    Refusal,
    Result,
    Seat,
    Setup,
    Sides,
    TurnLimit,
)
from kinghall.games.paodekuai import rules
from kinghall.games.paodekuai.arenas import ARENAS, HOUSE_BASES
from kinghall.games.paodekuai.bot import appraise, decide
from kinghall.games.paodekuai.favours import chances
from kinghall.games.paodekuai.hand import DEALT_EACH, DECK, SEAT_COUNTS, Hand, deal, piles, seen_from
from kinghall.games.paodekuai.hints import hints
from kinghall.games.paodekuai.plays import against_passing
from kinghall.games.paodekuai.quiz import questions
from kinghall.games.paodekuai.score import score
from kinghall.games.paodekuai.view import EVENTS, Options, PaodekuaiView
from kinghall.games.quiz import Question
from kinghall.games.shedding.holding import cards_of
from kinghall.games.shedding.naming import by_ranks
from kinghall.games.shedding.refusals import REASONS

_REASONS = REASONS | {
    "short_of_extras": "a triple takes two other cards, unless the play empties the hand",
    "must_beat": "a seat that can beat the play may not pass",
    "must_block": "the next seat has one card, so a seat that has a higher single may not pass",
    "highest_single": "the next seat has one card, so a single must be the highest in the hand",
}


class Paodekuai:
    profile = Profile(
        id="paodekuai",
        revision=1,
        seat_counts=SEAT_COUNTS,
        table_size=SEAT_COUNTS[-1],
        arenas=ARENAS,
        house_bases=HOUSE_BASES,
        timing=TurnLimit(20),
        trustee=True,
        options_type=Options,
        view_type=PaodekuaiView,
        event_types=EVENTS,
        counters=("bombs", "planes", "straights", "shutouts"),
        sides=Sides(((0,), (1,), (2,))),
    )

    def deck(self, options: Options) -> Cards:
        return DECK

    def opener(self, drawn: Seat, carry: Carry) -> Seat | None:
        """The last winner, or else whoever is dealt the lowest card."""
        return int(carry["winner"]) if "winner" in carry else None

    start = staticmethod(deal)
    prompts = staticmethod(rules.prompts)
    legal = staticmethod(rules.legal)
    apply = staticmethod(rules.apply)
    view = staticmethod(seen_from)

    def is_in(self, state: Hand, seat: Seat) -> bool:
        return True

    def standing_order(self, state: Hand, seat: Seat) -> None:
        return None

    def on_timeout(self, state: Hand, seat: Seat) -> str:
        """A seat passes if it may, or makes the first play that 提示 would offer."""
        return by_ranks(hints(state.turn)[0].cards) if against_passing(state.turn) else "pass"

    def result(self, state: Hand) -> Result | None:
        return score(state) if state.is_over else None

    def carry(self, state: Hand) -> Carry:
        return {"winner": state.holdings.index(0)}

    def bot(self, view: PaodekuaiView, level: Level, random: Random) -> str:
        return decide(view, level, random)

    def chances(self, state: Hand, seat: Seat, action: str) -> list[Chance]:
        return chances(state, seat, action)

    def appraise(self, view: PaodekuaiView, taken: str, random: Random) -> Appraisal:
        return appraise(view, taken, random)

    def read_deal(self, fields: Mapping[str, Any]) -> Layout:
        hands = read_hands(fields, SEAT_COUNTS, DEALT_EACH)
        dealt = tuple(chain(*hands))
        check_supply(dealt, DECK)
        return Layout(len(hands), dealt)

    def write_deal(self, setup: Setup[Options]) -> dict[str, Any]:
        return {"hands": [list(cards_of(hand)) for hand in piles(setup)]}

    def explain(self, refusal: Refusal) -> str:
        return _REASONS[refusal.code].format_map(refusal.params)

    def questions(self, random: Random) -> list[Question]:
        return questions(random)
