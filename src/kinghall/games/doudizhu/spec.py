"""Dou Dizhu, as the hall knows it."""

from kinghall.games.cards import FULL_DECK
from kinghall.games.doudizhu import endgame, rules
from kinghall.games.doudizhu.arenas import ARENAS, HOUSE_BASES
from kinghall.games.doudizhu.bidding import SEATS
from kinghall.games.doudizhu.bot.levels import appraise, decide
from kinghall.games.doudizhu.codec import CODEC
from kinghall.games.doudizhu.drawing import drawing
from kinghall.games.doudizhu.favours import chances
from kinghall.games.doudizhu.hand import deal, seen_from
from kinghall.games.doudizhu.quiz import questions
from kinghall.games.doudizhu.view import EVENTS, DoudizhuView, Options
from kinghall.games.rules import Rules
from kinghall.games.spec import GameSpec, Name, Sides, TurnLimit

SPEC = GameSpec(
    id="doudizhu",
    name=Name("斗地主", "Dou Dizhu"),
    rules=Rules(
        start=deal,
        prompts=rules.prompts,
        legal=rules.legal,
        apply=rules.apply,
        view=seen_from,
        result=rules.result,
    ),
    codec=CODEC,
    options_type=Options,
    view_type=DoudizhuView,
    event_types=EVENTS,
    counters=("landlord", "landlord_wins", "bombs", "rockets", "planes", "straights", "springs"),
    deck=FULL_DECK,
    opener=rules.opener,
    drawing=drawing,
    carry=rules.carry,
    seat_counts=range(SEATS, SEATS + 1),
    timing=TurnLimit(20),
    on_timeout=rules.on_timeout,
    trustee=True,
    any_time=frozenset({"open"}),
    bot=decide,
    appraise=appraise,
    retell=rules.retell,
    sides=Sides(((0,), (1, 2)), opening=("bid 1", "pass", "pass")),
    chances=chances,
    arenas=ARENAS,
    house_bases=HOUSE_BASES,
    puzzles=endgame.PUZZLES,
    study=endgame.STUDY,
    questions=questions,
)
