"""Shengji, as the hall knows it."""

from kinghall.games.rules import Rules
from kinghall.games.shengji import bidding, rules
from kinghall.games.shengji.arenas import ARENAS, HOUSE_BASES
from kinghall.games.shengji.bot.levels import bid_in_the_deal, decide, on_timeout
from kinghall.games.shengji.bot.master import appraise
from kinghall.games.shengji.codec import CODEC
from kinghall.games.shengji.favours import chances
from kinghall.games.shengji.hand import deal, drawing, seen_from
from kinghall.games.shengji.quiz import questions
from kinghall.games.shengji.view import EVENTS, Options, ShengjiView
from kinghall.games.spec import GameSpec, Name, Pausing, Sides, TurnLimit
from kinghall.games.two_decks import CARDS, SEATS

SPEC = GameSpec(
    id="shengji",
    name=Name("升级", "Shengji"),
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
    view_type=ShengjiView,
    event_types=EVENTS,
    counters=("tractors", "ruffs", "kitties", "shutouts"),
    deck=CARDS,
    opener=rules.opener,
    drawing=drawing,
    carry=rules.carry,
    seat_counts=range(SEATS, SEATS + 1),
    usual_minutes=6,
    timing=TurnLimit(30),
    on_timeout=on_timeout,
    partners=True,
    trustee=True,
    any_time=frozenset({"bid"}),
    pausing=Pausing(rules.apply_at_a_table, bidding.is_open, bidding.resume, bidding.is_dealing),
    arenas=ARENAS,
    house_bases=HOUSE_BASES,
    room_defaults={"climb": True},
    ends_itself="climb",
    bot=decide,
    answer=bid_in_the_deal,
    appraise=appraise,
    retell=lambda _view, action: action.partition(" @")[0],
    sides=Sides(((0, 2), (1, 3))),
    questions=questions,
    chances=chances,
)
