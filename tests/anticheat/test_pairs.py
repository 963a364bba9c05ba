"""Who is named when one player's favours to another are plain."""

from types import SimpleNamespace

import pytest

from kinghall.anticheat import dossiers, flags, projection, signs
from kinghall.anticheat.dossiers import Count, Dossier, Habit, Mate
from kinghall.games.favours import Favour
from kinghall.store import schema
from kinghall.store.database import insert_new
from kinghall.store.history import FinishedHand, FinishedSeat


def giver(hands, betrays=False, **mates):
    """With each table-mate: the hands together, and the favours done. Each hand had one chance."""
    known = {
        one: Mate(together, last_hand=together, counts={"lapse": Count(together, times)})
        for one, (together, times) in mates.items()
    }
    habit = Habit(Favour("lapse", 0.02, betrays), Count(hands, max(times for _, times in mates.values())))
    return Dossier(hands, {"lapse": habit}, known)


@pytest.mark.parametrize(
    ("together", "is_deleted", "named"), [(30, False, [("giver", "taker")]), (30, True, []), (15, False, [])]
)
def test_a_regular_pair_is_judged_again_while_they_play_apart(database, together, is_deleted, named):
    kept = {"giver": giver(59, taker=(together, together)), "taker": giver(together, giver=(together, 0))}
    if is_deleted:
        del kept["taker"]
    seat = FinishedSeat(player_id="giver", bot_name=None, net=0, side=0, place=1, counters={})
    alone = FinishedHand(
        id="h", game="gomoku", arena="wanderer", ending="played", fee=0, ended_ms=0, record="", seats=(seat,)
    )
    with database.writer.begin() as db:
        for player_id in kept:
            insert_new(db, schema.players, id=player_id, name="", avatar=0, created_ms=0)
        dossiers.save(db, kept)
        projection.project(db, [alone], readings={})
        assert [flag.player_ids for flag in flags.open_flags(db, 9)] == named


def test_whoever_happens_to_partner_the_ally_is_not_named_for_thrown_hands():
    kept = {
        "giver": giver(900, betrays=True, ally=(30, 30), stranger=(10, 10)),
        "ally": giver(30, giver=(30, 0)),
        "stranger": giver(10, giver=(10, 0)),
    }
    hand = SimpleNamespace(ended_ms=0)
    assert signs.between("giver", "ally", kept, hand).sign == "throwing"
    assert signs.between("giver", "stranger", kept, hand) is None
    del kept["giver"].mates["ally"]
    assert signs.between("giver", "stranger", kept, hand).sign == "throwing"
