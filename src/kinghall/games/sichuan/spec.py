"""Sichuan Mahjong, as the hall knows it."""

from kinghall.games.rules import Rules
from kinghall.games.sichuan import rules
from kinghall.games.sichuan.arenas import ARENAS, HOUSE_BASES
from kinghall.games.sichuan.bot.levels import decide, on_timeout
from kinghall.games.sichuan.bot.master import appraise
from kinghall.games.sichuan.codec import CODEC
from kinghall.games.sichuan.discards import PUZZLES
from kinghall.games.sichuan.favours import chances
from kinghall.games.sichuan.hand import DECK, SEATS, deal, seen_from
from kinghall.games.sichuan.quiz import questions
from kinghall.games.sichuan.view import EVENTS, Options, SichuanView
from kinghall.games.spec import GameSpec, Leaving, Name, Pausing, Sides, TurnLimit

SPEC = GameSpec(
    id="sichuan",
    name=Name("四川麻将", "Sichuan Mahjong"),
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
    view_type=SichuanView,
    event_types=EVENTS,
    counters=rules.COUNTERS,
    deck=DECK,
    opener=rules.opener,
    carry=rules.carry,
    seat_counts=range(SEATS, SEATS + 1),
    usual_minutes=4,
    timing=TurnLimit(20),
    on_timeout=on_timeout,
    trustee=True,
    pausing=Pausing(rules.apply_and_pause, rules.is_paused, rules.resume),
    leaving=Leaving(lambda _hand, _seat: None, rules.final_net, at_once=True),
    bot=decide,
    appraise=appraise,
    sides=Sides(((0,), (1,), (2,), (3,)), one_winner=False),
    chances=chances,
    arenas=ARENAS,
    house_bases=HOUSE_BASES,
    puzzles=PUZZLES,
    questions=questions,
)
