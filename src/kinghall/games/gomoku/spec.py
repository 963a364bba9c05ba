"""Gomoku, as the hall knows it."""

from kinghall.games.boardgame.arbiter import ANY_TIME, time_out
from kinghall.games.boardgame.engines import Gomocup
from kinghall.games.boardgame.hand import SEATS
from kinghall.games.gomoku import bot, coach
from kinghall.games.gomoku.arenas import ARENAS, HOUSE_BASES
from kinghall.games.gomoku.codec import CODEC
from kinghall.games.gomoku.favours import chances
from kinghall.games.gomoku.hand import COUNTERS, result, seen_from, set_up
from kinghall.games.gomoku.puzzles import PUZZLES
from kinghall.games.gomoku.quiz import questions
from kinghall.games.gomoku.rules import ARBITER
from kinghall.games.gomoku.view import EVENTS, GomokuView, Options
from kinghall.games.rules import Rules
from kinghall.games.spec import Bank, GameSpec, Name

SPEC = GameSpec(
    id="gomoku",
    name=Name("五子棋", "Gomoku"),
    rules=Rules(
        start=set_up,
        prompts=ARBITER.prompts,
        legal=ARBITER.legal,
        apply=ARBITER.apply,
        view=seen_from,
        result=result,
    ),
    codec=CODEC,
    options_type=Options,
    view_type=GomokuView,
    event_types=EVENTS,
    counters=COUNTERS,
    seat_counts=range(SEATS, SEATS + 1),
    usual_minutes=5,
    timing=Bank(300, increment_seconds=5),
    on_timeout=time_out,
    any_time=frozenset(ANY_TIME),
    room_only=frozenset({"take_back"}),
    room_defaults={"take_back": True},
    taking_back="allow",
    rotates=True,
    bot=bot.decide,
    answer=bot.answer,
    appraise=coach.appraise,
    retell=coach.retell,
    engine=Gomocup(bot.gomocup_position, bot.gomocup_action),
    arenas=ARENAS,
    house_bases=HOUSE_BASES,
    puzzles=PUZZLES,
    questions=questions,
    chances=chances,
)
