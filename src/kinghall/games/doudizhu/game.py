"""Dou Dizhu behind the `Game` interface."""

from collections.abc import Mapping
from itertools import chain
from random import Random
from typing import Any

from kinghall.games.arena import Level
from kinghall.games.cards import FULL_DECK, Cards
from kinghall.games.deal import check_supply, read_hands, read_pile
from kinghall.games.doudizhu import rules
from kinghall.games.doudizhu.arenas import ARENAS, HOUSE_BASES
from kinghall.games.doudizhu.bidding import SEATS
from kinghall.games.doudizhu.bot.levels import appraise, decide
from kinghall.games.doudizhu.favours import chances
from kinghall.games.doudizhu.hand import DEALT_EACH, KITTY_SIZE, Hand, deal, piles, seen_from
from kinghall.games.doudizhu.hints import hints
from kinghall.games.doudizhu.quiz import questions
from kinghall.games.doudizhu.refusals import REASONS
from kinghall.games.doudizhu.score import score
from kinghall.games.doudizhu.view import EVENTS, DoudizhuView, Options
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
from kinghall.games.quiz import Question
from kinghall.games.shedding.holding import cards_of
from kinghall.games.shedding.naming import by_ranks


class Doudizhu:
    profile = Profile(
        id="doudizhu",
        revision=1,
        seat_counts=range(SEATS, SEATS + 1),
        table_size=SEATS,
        arenas=ARENAS,
        house_bases=HOUSE_BASES,
        timing=TurnLimit(20),
        trustee=True,
        options_type=Options,
        view_type=DoudizhuView,
        event_types=EVENTS,
        counters=("landlord", "landlord_wins", "bombs", "rockets", "planes", "straights", "springs"),
        sides=Sides(((0,), (1, 2)), opening=("bid 1", "pass", "pass")),
    )

    def deck(self, options: Options) -> Cards:
        return FULL_DECK

    def opener(self, drawn: Seat, carry: Carry) -> Seat:
        return int(carry.get("first", drawn))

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
        """A seat passes. A leader may not, and makes the first play that 提示 would offer."""
        if state.phase == "playing" and state.to_beat is None:
            return by_ranks(hints(state.tallies[seat], None, state.strict)[0].cards)
        return "pass"

    def result(self, state: Hand) -> Result | None:
        return score(state) if state.phase == "over" else None

    def carry(self, state: Hand) -> Carry:
        """A void hand is dealt again from the next seat."""
        if state.landlord is None:
            return {"first": (state.first + 1) % SEATS, "voids": state.voids + 1}
        return {}

    def bot(self, view: DoudizhuView, level: Level, random: Random) -> str:
        return decide(view, level, random)

    def chances(self, state: Hand, seat: Seat, action: str) -> list[Chance]:
        return chances(state, seat, action)

    def appraise(self, view: DoudizhuView, taken: str, random: Random) -> Appraisal | None:
        return appraise(view, taken, random)

    def read_deal(self, fields: Mapping[str, Any]) -> Layout:
        hands = read_hands(fields, self.profile.seat_counts, DEALT_EACH)
        deck = (*chain(*hands), *read_pile(fields.get("kitty"), "kitty", KITTY_SIZE))
        check_supply(deck, FULL_DECK)
        return Layout(SEATS, deck)

    def write_deal(self, setup: Setup[Options]) -> dict[str, Any]:
        hands, kitty = piles(setup.deck)
        return {"hands": [list(cards_of(hand)) for hand in hands], "kitty": list(kitty)}

    def explain(self, refusal: Refusal) -> str:
        return REASONS[refusal.code].format_map(refusal.params)

    def questions(self, random: Random) -> list[Question]:
        return questions(random)
