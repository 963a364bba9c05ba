"""Each player's lasting counts in each game: hands, wins, bombs and so on."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import Connection, select

from kinghall.store.history import FinishedHand, FinishedSeat
from kinghall.store.rows import Rows
from kinghall.store.schema import tallies

_ADD = Rows(tallies, ("player_id", "game", "counter", "value"), on_conflict="add")


def counts(seat: FinishedSeat) -> dict[str, int]:
    """What one hand adds. One that was not really played earns nothing, but its loss is still a loss."""
    if not seat.played:
        return {"forfeits": 1} if seat.net < 0 else {}
    return {"hands": 1, "wins": int(seat.place == 1), **seat.counters}


def project(connection: Connection, hands: Sequence[FinishedHand]) -> None:
    gains: defaultdict[tuple[str, str, str], int] = defaultdict(int)
    for hand in hands:
        for seat in hand.seats:
            if seat.player_id is not None:
                for counter, value in counts(seat).items():
                    gains[seat.player_id, hand.game, counter] += value
    _ADD.write(connection, [(*key, value) for key, value in sorted(gains.items())])


def of(connection: Connection, player_id: str) -> dict[str, dict[str, int]]:
    games: dict[str, dict[str, int]] = {}
    for row in connection.execute(select(tallies).filter_by(player_id=player_id)):
        games.setdefault(row.game, {})[row.counter] = row.value
    return games
