"""Xiangqi, as the hall knows it."""

from kinghall.games.boardgame.arbiter import ANY_TIME, time_out
from kinghall.games.boardgame.engines import Uci
from kinghall.games.boardgame.hand import SEATS
from kinghall.games.rules import Rules
from kinghall.games.spec import Bank, GameSpec, Name
from kinghall.games.xiangqi import bot, mates, rules, study
from kinghall.games.xiangqi.arenas import ARENAS, HOUSE_BASES
from kinghall.games.xiangqi.codec import CODEC
from kinghall.games.xiangqi.favours import chances
from kinghall.games.xiangqi.hand import COUNTERS, seen_from, set_up
from kinghall.games.xiangqi.importing import IMPORTING
from kinghall.games.xiangqi.quiz import questions
from kinghall.games.xiangqi.view import EVENTS, REVISION, Options, XiangqiView

SPEC = GameSpec(
    id="xiangqi",
    name=Name("象棋", "Xiangqi"),
    revision=REVISION,
    rules=Rules(
        start=set_up,
        prompts=rules.ARBITER.prompts,
        legal=rules.ARBITER.legal,
        apply=rules.ARBITER.apply,
        view=seen_from,
        result=rules.result,
    ),
    codec=CODEC,
    options_type=Options,
    view_type=XiangqiView,
    event_types=EVENTS,
    counters=COUNTERS,
    seat_counts=range(SEATS, SEATS + 1),
    usual_minutes=12,
    timing=Bank(600, increment_seconds=5),
    on_timeout=time_out,
    any_time=frozenset(ANY_TIME),
    room_only=frozenset({"take_back", "rung"}),
    room_defaults={"take_back": True},
    taking_back="allow",
    rotates=True,
    bot=bot.decide,
    answer=bot.answer,
    appraise=study.appraise,
    retell=study.retell,
    engine=Uci(bot.uci_position, bot.uci_action),
    arenas=ARENAS,
    house_bases=HOUSE_BASES,
    puzzles=mates.PUZZLES,
    study=study.STUDY,
    importing=IMPORTING,
    questions=questions,
    chances=chances,
)
