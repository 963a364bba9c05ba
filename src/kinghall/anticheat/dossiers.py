"""What is remembered of a player: one row of bounded size, written only by their own hands."""

from collections.abc import Collection, Iterable

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, select

from kinghall.games.favours import Favour
from kinghall.store.rows import Rows
from kinghall.store.schema.watch import dossiers
from kinghall.store.statement import Statement, among

MATES = 32
HANDS_REMEMBERED_FOR_A_MEETING = 10
TELLING_HANDS = 5
HALF_LIFE_HANDS = 300  # so that a long honest past hides nothing


class Count(Struct, array_like=True, gc=False):
    chances: int = 0
    times: int = 0


class Habit(Struct, array_like=True, gc=False):
    """How often the player does a favour, to anyone."""

    favour: Favour
    count: Count


class Mate(Struct, array_like=True, gc=False):
    """The player's dealings with one other."""

    hands: int = 0
    last_hand: int = 0  # of the player's own
    gold: int = 0  # lost to the other, less what was won back
    counts: dict[str, Count] = {}
    telling: list[tuple[int, int, str]] = []  # favours done, gold lost, the hand's id; the most first
    losses: int = 0  # hands in which gold went to the other
    wins: int = 0
    walkovers: int = 0  # of those losses, the ones given up before they were a contest


class Newcomer(Struct, array_like=True):
    """A new player who has sat a few hands with this one."""

    is_feeder: bool
    hands: int
    gold: int
    hand_id: str | None


class Dossier(Struct):
    hands: int = 0
    habits: dict[str, Habit] = {}
    mates: dict[str, Mate] = {}
    newcomers: dict[str, Newcomer] = {}  # the latest last
    took_ms: list[int] = []
    timed_hands: int = 0  # in which those decisions were made

    def meet(self, others: Collection[str]) -> None:
        """Count a hand. Room is made by forgetting those who were met seldom and long ago."""
        self.hands += 1
        if self.hands % HALF_LIFE_HANDS == 0:
            self._halve()
        for other in others:
            mate = self.mates.setdefault(other, Mate())
            mate.hands, mate.last_hand = mate.hands + 1, self.hands
        if (too_many := len(self.mates) - MATES) > 0:
            remembered_until = {
                one: mate.last_hand + HANDS_REMEMBERED_FOR_A_MEETING * mate.hands
                for one, mate in self.mates.items()
                if one not in others
            }
            for one in sorted(remembered_until, key=remembered_until.__getitem__)[:too_many]:
                del self.mates[one]

    def clear(self, others: Iterable[str], *, newcomers: bool) -> None:
        """The host has looked into these, so they count neither for nor against the player."""
        for other in others:
            for key, count in self.mates.pop(other, Mate()).counts.items():
                overall = self.habits[key].count
                overall.chances = max(0, overall.chances - count.chances)
                overall.times = max(0, min(overall.chances, overall.times - count.times))
        if newcomers:
            self.newcomers.clear()
        self.took_ms, self.timed_hands = [], 0

    def _halve(self) -> None:
        counts = [habit.count for habit in self.habits.values()]
        for mate in self.mates.values():
            mate.hands, mate.gold = mate.hands // 2, mate.gold // 2
            mate.losses, mate.wins, mate.walkovers = mate.losses // 2, mate.wins // 2, mate.walkovers // 2
            counts += mate.counts.values()
        for count in counts:
            count.chances, count.times = count.chances // 2, count.times // 2


class _Acquaintance(Struct):
    """A dossier, with all but the table-mates' ids left unread."""

    mates: dict[str, msgspec.Raw] = {}


_DECODER, _ACQUAINTANCE = msgspec.json.Decoder(Dossier), msgspec.json.Decoder(_Acquaintance)
_BODIES = Statement(
    select(dossiers.c.player_id, dossiers.c.body).where(among(dossiers.c.player_id, "players"))
)
_PUT = Rows(dossiers, ("player_id", "body"), on_conflict="overwrite")


def stored(connection: Connection, player_ids: Iterable[str]) -> dict[str, Dossier]:
    return {one: _DECODER.decode(body) for one, body in _BODIES.rows(connection, players=list(player_ids))}


def mates_of_each(connection: Connection, player_ids: Iterable[str]) -> dict[str, Collection[str]]:
    rows = _BODIES.rows(connection, players=list(player_ids))
    return {one: _ACQUAINTANCE.decode(body).mates.keys() for one, body in rows}


def save(connection: Connection, kept: dict[str, Dossier]) -> None:
    _PUT.write(connection, [(one, msgspec.json.encode(kept[one]).decode()) for one in sorted(kept)])


def forget(connection: Connection, player_id: str) -> None:
    connection.execute(dossiers.delete().filter_by(player_id=player_id))
