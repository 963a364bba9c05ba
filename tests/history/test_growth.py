"""What a page costs, in steps of SQLite's own machine, does not depend on how much else the hall holds."""

from datetime import date
from random import Random

import pytest
from sqlalchemy import select

from kinghall.config.settings import settle
from kinghall.history import outcomes, replays
from kinghall.players import boards, friends, guests, honours, reports, sanctions
from kinghall.players.guests import Player
from kinghall.players.persona import Persona
from kinghall.store import history
from kinghall.store.history import FinishedHand, FinishedSeat
from kinghall.store.schema import discarded, players, ratings, winnings
from kinghall.wallet import escrow, ledger
from kinghall.web.admin import purses, screens

MONDAY = date(2026, 1, 5)
FRIENDS = [f"p{number}" for number in range(60)]

LOOKS = {
    "a hand": lambda db: replays.own_hand(db, "p0", "h45", 0),
    "an outcome": lambda db: outcomes.outcome(db, "p0", "h45"),
    "honours": lambda db: honours.of(db, "p0", "h45"),
    "a statement": lambda db: purses.purse(db, 0, settle({}), "p0", None),
    "newest hands": lambda db: replays.past_hands(db, "p0", None),
    "table-mates": lambda db: friends.table_mates(db, "p0"),
    "friends' ranks": lambda db: boards.board(db, "rank", "game", MONDAY, "p0", FRIENDS),
    "friends' gold": lambda db: boards.board(db, "gold", "game", MONDAY, "p0", FRIENDS),
    "friends' week": lambda db: boards.board(db, "week", "game", MONDAY, "p0", FRIENDS),
}


def admit(db, player_id, gold=100):
    guests.admit(db, Player(player_id, Persona(player_id, 0)), gold, 0)


def finish(db, hand_id, people, at_ms=0):
    seats = tuple(
        FinishedSeat(player_id=one, bot_name=None, net=0, side=0, place=2, counters={}) for one in people
    )
    hand = FinishedHand(
        id=hand_id, game="game", arena="", ending="played", fee=0, ended_ms=at_ms, record="", seats=seats
    )
    history.save(db, [hand])


def grow(db, numbers):
    """A player for each, and an earlier hand with p0."""
    for number in numbers:
        admit(db, one := f"p{number}")
        finish(db, f"h{number}", dict.fromkeys(["p0", one]), at_ms=1_000 - number)
        ledger.grant(db, f"settle:h{number}", "p0", 1, 0)
        rating = {"game": "game", "season": "2026-1", "mu": 0, "sigma": 0, "score": 1, "hands": 1}
        db.execute(ratings.insert(), {"player_id": one, **rating})
        db.execute(winnings.insert(), {"player_id": one, "week": MONDAY.isoformat(), "net": 1})


def steps(db, look):
    driver, taken = db.connection.dbapi_connection, []
    driver.set_progress_handler(lambda: taken.append(1), 1)
    look(db)
    driver.set_progress_handler(None, 1)
    return len(taken)


def test_pages_take_no_more_steps_in_a_larger_hall(sqlite):
    with sqlite.writer.begin() as db:
        grow(db, range(60))
        small = {name: steps(db, look) for name, look in LOOKS.items()}
        grow(db, range(60, 300))
        assert [name for name, look in LOOKS.items() if steps(db, look) > 1.2 * small[name]] == []


@pytest.mark.parametrize("among", [None, FRIENDS[:12]], ids=["everyone", "friends"])
def test_the_gold_board_is_what_sorting_everyones_gold_gives(database, monkeypatch, among):
    monkeypatch.setattr(boards, "SHOWN", 5)
    random, everyone = Random(0), FRIENDS[:24]
    with database.writer.begin() as db:
        for one in everyone:
            admit(db, one, 100 * random.randint(1, 9))
        for one in everyone[::2]:
            escrow.hold(db, [escrow.Stake(one, [one], escrow.Terms(1, 100 * random.randint(1, 9), 0), 0)])
        for one in everyone[:4]:
            ledger.grant(db, f"grant:{one}", one, 1_000, 0)
        db.execute(discarded.insert(), [{"player_id": "p0"}, {"player_id": "p1"}])
        banned = select(players.c.id).where(players.c.id.in_(["p2", "p3"]))
        gold = {one: escrow.gold(db, one) for one in (among or everyone)[4:]}
        places = {one: 1 + sum(other > own for other in gold.values()) for one, own in gold.items()}
        best = sorted(gold, key=lambda one: (gold[one], one), reverse=True)[:5]
        expected = [(places[one], one, gold[one]) for one in best]
        for me in among or everyone:
            shown = boards.board(db, "gold", "game", MONDAY, me, among, banned)
            assert [(hero.place, hero.id, hero.value) for hero in shown.heroes] == expected
            assert (shown.me and shown.me.place) == places.get(me)


def test_the_console_counts_different_reporters_and_sanctions_that_were_not_undone(database):
    with database.writer.begin() as db:
        for one in (people := ["ann", "bo", "cy"]):
            admit(db, one)
        for hand_id, reporter in (("h1", "bo"), ("h2", "bo"), ("h3", "cy")):
            finish(db, hand_id, people)
            reports.file(db, hand_id, reporter, hand_id, reports.Complaint(frozenset({0}), "abuse"), 0, 0)
        imposed = [
            ("warn", "ann", None),
            ("warn", "ann", None),
            ("separate", "bo", "ann"),
            ("ban", "cy", None),
        ]
        for number, (kind, one, other) in enumerate(imposed):
            sanction = sanctions.Sanction(
                id=f"s{number}", kind=kind, player_id=one, other_id=other, reason="x", at_ms=0, until_ms=None
            )
            sanctions.impose(db, sanction)
        sanctions.undo(db, "s3", "x", 0)
        counts = {one.id: (one.reporters, one.sanctioned) for one in screens.queue(db, 0).people.values()}
        assert counts == {"ann": (2, 3), "bo": (0, 1), "cy": (0, 0)}
