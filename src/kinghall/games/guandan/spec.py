"""Guandan, as the hall knows it."""

from kinghall.games.guandan import rules
from kinghall.games.guandan.arenas import ARENAS, HOUSE_BASES
from kinghall.games.guandan.bot.levels import decide, on_timeout
from kinghall.games.guandan.bot.master import appraise, retell
from kinghall.games.guandan.codec import CODEC
from kinghall.games.guandan.favours import chances
from kinghall.games.guandan.hand import DECK, deal, seen_from
from kinghall.games.guandan.quiz import questions
from kinghall.games.guandan.view import EVENTS, REVISION, GuandanView, Options
from kinghall.games.rules import Rules
from kinghall.games.spec import GameSpec, Name, Sides, TurnLimit
from kinghall.games.two_decks import SEATS

SPEC = GameSpec(
    id="guandan",
    name=Name("掼蛋", "Guandan"),
    revision=REVISION,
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
    view_type=GuandanView,
    event_types=EVENTS,
    counters=("bombs", "flushes", "firsts", "sweeps"),
    deck=DECK,
    opener=rules.opener,
    carry=rules.carry,
    seat_counts=range(SEATS, SEATS + 1),
    usual_minutes=6,
    timing=TurnLimit(30),
    on_timeout=on_timeout,
    partners=True,
    trustee=True,
    room_defaults={"climb": True},
    ends_itself="climb",
    bot=decide,
    appraise=appraise,
    retell=retell,
    sides=Sides(((0, 2), (1, 3))),
    chances=chances,
    arenas=ARENAS,
    house_bases=HOUSE_BASES,
    questions=questions,
)
