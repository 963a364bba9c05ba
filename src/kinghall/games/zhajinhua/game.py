"""Zha Jin Hua behind the `Game` interface."""

from collections.abc import Mapping
from itertools import chain
from random import Random
from typing import Any

from kinghall.games.arena import Level
from kinghall.games.cards import PLAIN_DECK, Cards
from kinghall.games.deal import check_supply, read_hands
from kinghall.games.game import (
    Appraisal,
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
    Step,
    TurnLimit,
)
from kinghall.games.quiz import Question
from kinghall.games.zhajinhua import betting, coach, rules
from kinghall.games.zhajinhua.arenas import ARENAS, HOUSE_BASES
from kinghall.games.zhajinhua.bot import decide
from kinghall.games.zhajinhua.favours import chances
from kinghall.games.zhajinhua.hand import DEALT_EACH, SEAT_COUNTS, Hand, deal, piles, seen_from
from kinghall.games.zhajinhua.quiz import questions
from kinghall.games.zhajinhua.score import score
from kinghall.games.zhajinhua.temper import TEMPERS
from kinghall.games.zhajinhua.view import EVENTS, Options, ZhajinhuaView

_REASONS = {
    "hand_over": "the hand is over",
    "unknown_action": "there is no such action",
    "not_your_turn": "it is not this seat's turn",
    "not_live": "this seat is out of the hand",
    "already_looked": "this seat has already looked",
    "already_all_in": "a seat that is all in cannot fold",
    "too_early": "that is allowed only from round {round}",
    "answer_all_in": "an all-in is answered with `allin` or `fold`",
    "no_such_chip": "a raise needs one of the chips, above the unit",
    "cannot_pay": "this seat cannot pay {price}",
    "no_such_rival": "a comparison needs another live seat",
    "stack_too_short": "an all-in needs every live seat to have this seat's price left",
}


class Zhajinhua:
    profile = Profile(
        id="zhajinhua",
        revision=1,
        seat_counts=SEAT_COUNTS,
        table_size=SEAT_COUNTS[-1],
        arenas=ARENAS,
        house_bases=HOUSE_BASES,
        timing=TurnLimit(20),
        trustee=False,
        options_type=Options,
        view_type=ZhajinhuaView,
        event_types=EVENTS,
        counters=("duels", "duels_won", "blind_wins", "flushes", "triples"),
        any_time=frozenset({"look", "fold"}),
        lingers=True,
        sealed=True,
        least_stack=100,  # there are no side pots, so a tiny stack would win far more than it risks
        sides=Sides(stack=300),
    )

    def deck(self, options: Options) -> Cards:
        return PLAIN_DECK

    def opener(self, drawn: Seat, carry: Carry) -> Seat:
        return drawn

    def start(self, setup: Setup[Options]) -> Hand:
        return deal(setup)

    def prompts(self, state: Hand) -> tuple[Prompt, ...]:
        return () if state.ending else (Prompt(state.turn, state.turns_taken),)

    def legal(self, state: Hand, seat: Seat) -> list[str]:
        return [] if state.ending else betting.allowed(state, seat, on_turn=seat == state.turn)

    def apply(self, state: Hand, seat: Seat, action: str) -> Step[Hand] | Refusal:
        return rules.apply(state, seat, action)

    def view(self, state: Hand, seat: Seat | None) -> ZhajinhuaView:
        return seen_from(state, seat)

    def is_in(self, state: Hand, seat: Seat) -> bool:
        return state.bettors[seat].status == "live"

    def giving_up(self, state: Hand, seat: Seat) -> str | None:
        return "fold" if "fold" in self.legal(state, seat) else None

    def final_net(self, state: Hand, seat: Seat) -> int | None:
        return None if self.is_in(state, seat) else -state.bettors[seat].paid

    def on_timeout(self, state: Hand, seat: Seat) -> str:
        return "fold"

    def standing_order(self, state: Hand, seat: Seat) -> str | None:
        """跟到底 never answers an all-in, which would rob anyone who had looked away."""
        return "call" if self.is_in(state, seat) and state.all_in is None else None

    def result(self, state: Hand) -> Result | None:
        return score(state, state.ending) if state.ending else None

    def carry(self, state: Hand) -> Carry:
        return {}

    def bot(self, view: ZhajinhuaView, level: Level, random: Random) -> str:
        return decide(view, TEMPERS[level], random)

    def appraise(self, view: ZhajinhuaView, taken: str, random: Random) -> Appraisal | None:
        return coach.appraise(view, taken, random)

    def chances(self, state: Hand, seat: Seat, action: str) -> list[Chance]:
        return chances(state, seat, action)

    def read_deal(self, fields: Mapping[str, Any]) -> Layout:
        if isinstance(typed := fields.get("hands"), list) and None in typed:
            raise MalformedError(
                f"`hands[{typed.index(None)}]` is null: that hand stayed secret, as in a player's export. "
                "Only the host's export replays in full"
            )
        hands = read_hands(fields, SEAT_COUNTS, DEALT_EACH)
        deck = tuple(chain(*hands))
        check_supply(deck, PLAIN_DECK)
        return Layout(len(hands), deck)

    def write_deal(self, setup: Setup[Options]) -> dict[str, Any]:
        return {"hands": [list(cards) for cards in piles(setup)]}

    def explain(self, refusal: Refusal) -> str:
        return _REASONS[refusal.code].format_map(refusal.params)

    def questions(self, random: Random) -> list[Question]:
        return questions(random)
