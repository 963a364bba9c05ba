"""Zha Jin Hua, as the hall knows it."""

from kinghall.games.cards import PLAIN_DECK
from kinghall.games.rules import Rules
from kinghall.games.spec import GameSpec, Leaving, Name, Sides, TurnLimit
from kinghall.games.zhajinhua import rules
from kinghall.games.zhajinhua.arenas import ARENAS, HOUSE_BASES
from kinghall.games.zhajinhua.bot import decide
from kinghall.games.zhajinhua.coach import appraise
from kinghall.games.zhajinhua.codec import CODEC
from kinghall.games.zhajinhua.favours import chances
from kinghall.games.zhajinhua.hand import SEAT_COUNTS, deal, seen_from
from kinghall.games.zhajinhua.quiz import questions
from kinghall.games.zhajinhua.temper import TEMPERS
from kinghall.games.zhajinhua.view import EVENTS, Options, ZhajinhuaView

SPEC = GameSpec(
    id="zhajinhua",
    name=Name("炸金花", "Zha Jin Hua"),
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
    view_type=ZhajinhuaView,
    event_types=EVENTS,
    counters=("duels", "duels_won", "blind_wins", "flushes", "triples"),
    deck=PLAIN_DECK,
    sealed=True,
    opener=lambda drawn, _carry: drawn,
    seat_counts=SEAT_COUNTS,
    timing=TurnLimit(20),
    on_timeout=lambda _hand, _seat: "fold",
    any_time=frozenset({"look", "fold"}),
    standing_order=rules.standing_order,
    leaving=Leaving(rules.giving_up, rules.final_net),
    lingers=True,
    least_stack=100,  # there are no side pots, so a tiny stack would win far more than it risks
    room_choices={"rounds": (5, 10, 20), "chips": ((1, 2, 5), (1, 2, 5, 10))},
    bot=lambda view, level, random: decide(view, TEMPERS[level], random),
    appraise=appraise,
    sides=Sides(stack=300),
    chances=chances,
    arenas=ARENAS,
    house_bases=HOUSE_BASES,
    questions=questions,
)
