from itertools import count, pairwise

import pytest

from kinghall.config.settings import settle
from kinghall.players import guests, honours, ranks
from kinghall.players.guests import Player
from kinghall.players.honours import Honours
from kinghall.players.persona import Persona
from kinghall.store import history, todos
from kinghall.store.history import FinishedHand, FinishedSeat

SETTINGS = settle({})
JANUARY_MS, APRIL_MS = 1_767_585_600_000, 1_775_361_600_000


class Career:
    """Ann's hands against a bot, a minute apart."""

    def __init__(self, connection):
        self.connection, self.times = connection, count(JANUARY_MS, 60_000)
        guests.admit(connection, Player("ann", Persona("ann", 0)), 500, 0)

    def finish(self, net, *, played=True, game="doudizhu", ending="played", match=None):
        seats = tuple(
            FinishedSeat(
                player_id=who,
                bot_name=None,
                net=won,
                side=side,
                place=2 - (won > 0),
                played=played,
                counters={},
            )
            for side, (who, won) in enumerate((("ann", net), (None, -net)))
        )
        at_ms, how = next(self.times), {"game": game, "ending": ending, "match": match, "arena": "legend"}
        hand = FinishedHand(id=f"h{at_ms}", fee=0, ended_ms=at_ms, record="", seats=seats, **how)
        history.save(self.connection, [hand])
        todos.add(self.connection, ["ranks"], [hand] * (hand.ending == "played" and hand.match is None))
        return hand

    def rate(self, *hands):
        todos.carry_out(self.connection, "ranks", lambda db, due: ranks.project(SETTINGS, db, due), hands)

    def honours(self, hand):
        return honours.of(self.connection, "ann", hand.id)

    def play(self, net, **how):
        self.rate(hand := self.finish(net, **how))
        return self.honours(hand)

    def rank(self, season="2026-1"):
        return ranks.best(self.connection, "ann", season)


@pytest.fixture
def ann(database):
    with database.writer.connect() as connection:
        yield Career(connection)


def test_a_streak_grows_with_each_win_and_ends_with_a_loss_or_a_draw(ann):
    assert [ann.play(net).streak for net in (1, 1, 1, -1, 1, 1, 0, 1)] == [1, 2, 3, 0, 1, 2, 0, 1]


def test_each_game_has_its_own_streak(ann):
    hands = [(1, "doudizhu"), (-1, "xiangqi"), (1, "doudizhu"), (1, "xiangqi")]
    assert [ann.play(net, game=game).streak for net, game in hands] == [1, 0, 2, 1]


@pytest.mark.parametrize(
    ("net", "how"),
    [
        (1, {"match": "room"}),
        (-1, {"match": "room"}),
        (0, {"ending": "void"}),
        (-1, {"ending": "aborted"}),
        (1, {"played": False}),
    ],
)
def test_a_hand_that_does_not_count_earns_nothing_and_ends_no_streak(ann, net, how):
    ann.play(1)
    assert ann.play(net, **how) == Honours()
    assert ann.play(1).streak == 2


def test_walking_out_of_a_hand_ends_a_streak(ann):
    assert [ann.play(1).streak, ann.play(-1, played=False).streak, ann.play(1).streak] == [1, 0, 1]


def test_a_rank_is_announced_by_the_hand_that_first_reaches_it_in_a_season(ann):
    assert ann.rank() is None
    told = [(ann.play(1).rank, ann.rank()) for _ in range(25)]
    held = [0, *(rank for _, rank in told)]
    assert [new for new, _ in told] == [now if now > was else None for was, now in pairwise(held)]
    assert ann.rank() == 2

    while ann.rank() == 2:
        assert ann.play(-1).rank is None
    while ann.rank() < 2:
        assert ann.play(1).rank is None

    ann.times = count(APRIL_MS, 60_000)
    assert ann.rank("2026-2") == 1
    assert [new for _ in range(25) if (new := ann.play(1).rank)] == [2]


def test_a_hand_keeps_its_honours_when_later_ones_are_rated_with_it(ann):
    hands = [ann.finish(1) for _ in range(25)]
    assert ann.honours(hands[-1]) == Honours(25, None, is_rated=False)
    ann.rate(*hands, ann.finish(-1))
    earned = [ann.honours(hand) for hand in hands]
    assert [one.streak for one in earned if one.is_rated] == list(range(1, 26))
    assert [one.rank for one in earned if one.rank] == [1, 2]


def test_another_players_hand_tells_nothing(ann):
    assert honours.of(ann.connection, "bo", ann.finish(1).id) == Honours()
