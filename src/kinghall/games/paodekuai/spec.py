"""Pao De Kuai, as the hall knows it."""

from kinghall.games.paodekuai import rules
from kinghall.games.paodekuai.arenas import ARENAS, HOUSE_BASES
from kinghall.games.paodekuai.bot import appraise, decide
from kinghall.games.paodekuai.codec import CODEC
from kinghall.games.paodekuai.favours import chances
from kinghall.games.paodekuai.hand import DECK, SEAT_COUNTS, deal, seen_from
from kinghall.games.paodekuai.quiz import questions
from kinghall.games.paodekuai.view import EVENTS, Options, PaodekuaiView
from kinghall.games.rules import Rules
from kinghall.games.spec import GameSpec, Name, Sides, TurnLimit

SPEC = GameSpec(
    id="paodekuai",
    name=Name("跑得快", "Pao De Kuai"),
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
    view_type=PaodekuaiView,
    event_types=EVENTS,
    counters=("bombs", "planes", "straights", "shutouts"),
    deck=DECK,
    opener=rules.opener,
    carry=rules.carry,
    seat_counts=SEAT_COUNTS,
    timing=TurnLimit(20),
    on_timeout=rules.on_timeout,
    trustee=True,
    bot=decide,
    appraise=appraise,
    sides=Sides(((0,), (1,), (2,))),
    chances=chances,
    arenas=ARENAS,
    house_bases=HOUSE_BASES,
    questions=questions,
)
