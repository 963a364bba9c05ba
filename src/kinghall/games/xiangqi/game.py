"""Xiangqi behind the `Game` interface."""

from collections.abc import Mapping
from random import Random
from typing import Any

from kinghall.games.arena import Level
from kinghall.games.cards import Cards
from kinghall.games.game import Bank, Carry, Chance, Layout, Profile, Prompt, Refusal, Result, Seat, Setup
from kinghall.games.quiz import Question
from kinghall.games.xiangqi import bot, rules
from kinghall.games.xiangqi.arenas import ARENAS, HOUSE_BASES
from kinghall.games.xiangqi.hand import COUNTERS, SEATS, Hand, score, seen_from, set_up
from kinghall.games.xiangqi.position import OPENING, read_fen
from kinghall.games.xiangqi.quiz import questions
from kinghall.games.xiangqi.view import EVENTS, REVISION, Options, XiangqiView


class Xiangqi:
    profile = Profile(
        id="xiangqi",
        revision=REVISION,
        seat_counts=range(SEATS, SEATS + 1),
        table_size=SEATS,
        arenas=ARENAS,
        house_bases=HOUSE_BASES,
        timing=Bank(600, increment_seconds=5),
        trustee=False,
        options_type=Options,
        view_type=XiangqiView,
        event_types=EVENTS,
        counters=COUNTERS,
        any_time=frozenset(rules.ANY_TIME),
        room_only=frozenset({"take_back"}),
        rotates=True,
    )

    def deck(self, options: Options) -> Cards:
        return ()

    def opener(self, drawn: Seat, carry: Carry) -> None:
        return None

    def start(self, setup: Setup[Options]) -> Hand:
        return set_up(setup)

    def prompts(self, state: Hand) -> tuple[Prompt, ...]:
        return () if state.outcome else (Prompt(state.position.turn, state.decision),)

    def legal(self, state: Hand, seat: Seat) -> list[str]:
        return rules.legal(state, seat)

    def apply(self, state: Hand, seat: Seat, action: str) -> rules.Verdict:
        return rules.apply(state, seat, action)

    def view(self, state: Hand, seat: Seat | None) -> XiangqiView:
        return seen_from(state, seat)

    def is_in(self, state: Hand, seat: Seat) -> bool:
        return True

    def standing_order(self, state: Hand, seat: Seat) -> None:
        return None

    def on_timeout(self, state: Hand, seat: Seat) -> str:
        return "timeout"

    def result(self, state: Hand) -> Result | None:
        return None if state.outcome is None else score(state, state.outcome)

    def carry(self, state: Hand) -> Carry:
        return {}

    def bot(self, view: XiangqiView, level: Level, random: Random) -> str:
        return bot.decide(view, level, random)

    def answer(self, view: XiangqiView) -> str | None:
        return bot.answer(view)

    def uci_position(self, view: XiangqiView) -> tuple[str, list[str]]:
        return view.start, [ply.move for ply in view.plies]

    def uci_action(self, view: XiangqiView, move: str) -> str | None:
        return f"move {move}" if move in view.choices.split() else None

    def chances(self, state: Hand, seat: Seat, action: str) -> list[Chance]:
        return []

    def read_deal(self, fields: Mapping[str, Any]) -> Layout:
        return Layout(SEATS, (), {"fen": read_fen(fields.get("fen", OPENING)).fen()})

    def write_deal(self, setup: Setup[Options]) -> dict[str, Any]:
        return {"fen": setup.carry.get("fen", OPENING)}

    def explain(self, refusal: Refusal) -> str:
        return rules.REASONS[refusal.code]

    def questions(self, random: Random) -> list[Question]:
        return questions(random)
