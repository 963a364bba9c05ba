from datetime import date
from random import Random

import pytest
from openskill.models import PlackettLuce

from kinghall.config.settings import settle
from kinghall.players import boards, guests, ranks
from kinghall.players.guests import Player
from kinghall.players.persona import Persona
from kinghall.store.history import FinishedHand, FinishedSeat
from kinghall.wallet import escrow

SETTINGS = settle({})
MONDAY, MONDAY_MS, DAY_MS = date(2026, 1, 5), 1_767_585_600_000, 86_400_000


@pytest.fixture
def connection(database):
    with database.writer.connect() as connection:
        for name, gold in (("ann", 500), ("bo", 900), ("cy", 500), ("di", 100)):
            guests.admit(connection, Player(name, Persona(name, 0)), gold, 0)
        yield connection


def finish(connection, landlord, peasants, *, won, at_ms=MONDAY_MS):
    def seat(player_id, side, net):
        return FinishedSeat(
            player_id=player_id, bot_name=None, net=net, side=side, place=1 if net > 0 else 2, counters={}
        )

    stake = 1 if won else -1
    seats = (seat(landlord, 0, 2 * stake), *(seat(peasant, 1, -stake) for peasant in peasants))
    hand = FinishedHand(
        id="", game="doudizhu", arena="legend", ending="played", fee=0, ended_ms=at_ms, record="", seats=seats
    )
    for follow in (ranks.project, boards.project):
        follow(SETTINGS, connection, [hand])


def score(connection, player_id, season="2026-1"):
    return ranks.standing(connection, player_id, "doudizhu", season)[0].score


def board(connection, kind, me="ann", among=None, day=MONDAY):
    shown = boards.board(connection, kind, "doudizhu", day, me, among)
    return [(hero.place, hero.name, hero.value) for hero in shown.heroes], shown.me and shown.me.place


def test_beating_bots_carries_a_player_only_through_the_low_ranks(connection):
    for _ in range(150):
        finish(connection, "ann", (None, None), won=True)
    assert ranks.rank_of(score(connection, "ann")) == 2
    for _ in range(60):
        finish(connection, "ann", ("bo", "cy"), won=True)
    assert ranks.rank_of(score(connection, "ann")) > 2
    assert [name for _, name, _ in board(connection, "rank")[0]] == ["ann", "cy", "bo"]


def test_a_landlord_is_not_thought_to_be_outnumbered():
    even = ranks.Skill(25, 3)
    gain, loss = (ranks.rate(even, place, [(1, 3 - place, even)] * 2).mu - 25 for place in (1, 2))
    assert gain == pytest.approx(-loss)


def test_the_short_cut_for_two_sides_gives_what_the_model_gives():
    model, random = PlackettLuce(), Random(0)
    for _ in range(200):
        mine, theirs = (ranks.Skill(random.uniform(-10, 70), random.uniform(0.1, 9)) for _ in range(2))
        places = random.sample([1, 2], 2)
        [[rated], _] = model.rate([[model.rating(*mine)], [model.rating(*theirs)]], ranks=places)
        assert ranks.rate(mine, places[0], [(1, places[1], theirs)]) == pytest.approx((rated.mu, rated.sigma))


def test_a_better_player_ends_higher_and_a_new_season_starts_them_lower(connection):
    random = Random(0)
    for _ in range(150):
        finish(connection, "ann", ("bo", "cy"), won=random.random() < 0.7)
    assert score(connection, "bo") < score(connection, "ann") > score(connection, "ann", "2026-2") > 0
    assert board(connection, "rank", day=date(2026, 4, 1)) == ([], None)


def test_the_gold_board_counts_a_stack_and_places_a_player_below_the_list(connection, monkeypatch):
    monkeypatch.setattr(boards, "SHOWN", 3)
    escrow.hold(connection, [escrow.Stake("h1", ["bo"], escrow.Terms(1, 9_999, 0), 0)])
    assert board(connection, "gold", "di") == ([(1, "bo", 900), (2, "cy", 500), (2, "ann", 500)], 4)
    assert board(connection, "gold", "di", among=["di", "ann"]) == ([(1, "ann", 500), (2, "di", 100)], 2)


def test_the_weeks_winnings_start_again_on_monday(connection):
    finish(connection, "bo", ("ann", None), won=True, at_ms=MONDAY_MS - DAY_MS)
    finish(connection, "ann", ("bo", None), won=True, at_ms=MONDAY_MS + 6 * DAY_MS)
    assert board(connection, "week") == ([(1, "ann", 2), (2, "bo", -1)], 1)
