"""Counts finished hands toward chests, tasks and races, with a few statements for any number of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import Connection, select

from kinghall.config.settings import Settings
from kinghall.players import browsers, tallies
from kinghall.rewards import announcements, chest, races, tasks
from kinghall.rewards.occasion import Occasion
from kinghall.store.history import FinishedHand
from kinghall.store.rows import Rows
from kinghall.store.schema import progress
from kinghall.store.statement import Statement, among

ROOM_HANDS_A_DAY = 200

_COLUMNS = "player_id", "name", "value"
_PROGRESS = Statement(select(*progress.c[_COLUMNS]).where(among(progress.c.player_id, "players")))
_PUT_PROGRESS = Rows(progress, _COLUMNS, on_conflict="overwrite")


@dataclass(frozen=True)
class _Unsaved(Occasion):
    """An occasion whose progress was read before it, and is written after it."""

    counts: dict[str, int] = field(default_factory=dict)

    def get(self, name: str) -> int:
        return self.counts.get(name, 0)

    def add(self, name: str, amount: int = 1) -> None:
        if amount:
            self.counts[name] = self.counts.get(name, 0) + amount


def people_in(hands: Sequence[FinishedHand]) -> list[str]:
    return sorted({seat.player_id for hand in hands for seat in hand.seats if seat.player_id})


def count_hands(connection: Connection, settings: Settings, hands: Sequence[FinishedHand]) -> None:
    """A hand counts at the moment that it ended, however late it is followed."""
    stored = _PROGRESS.rows(connection, players=(people := people_in(hands)))
    kept: dict[str, dict[str, int]] = {player_id: {} for player_id in people}
    for player_id, name, value in stored:
        kept[player_id][name] = value
    finishes = []
    in_force = announcements.laid_over_each(connection, settings, [hand.ended_ms for hand in hands])
    for hand, then in zip(hands, in_force, strict=True):
        in_room = hand.match is not None
        if in_room and not _was_company(connection, hand):
            continue
        running_tasks = tasks.running(then, hand.game, hand.ended_ms, in_room=in_room)
        running_races = () if in_room else races.running(then, hand.ended_ms)
        for seat in hand.seats:
            if player_id := seat.player_id:
                now = _Unsaved(connection, then, player_id, hand.ended_ms, counts=kept[player_id])
                counts = tallies.counts(seat)
                if seat.played and (not in_room or _take_room_hand(now)):
                    chest.count_hand(now)
                    tasks.count_hand(now, running_tasks, counts)
                for race in running_races if counts else ():
                    finishes.append(races.Finish(race, player_id, bool(counts.get("wins")), hand.ended_ms))
    rows = {(player_id, name, value) for player_id in people for name, value in kept[player_id].items()}
    _PUT_PROGRESS.write(connection, sorted(rows.difference(stored)))
    races.count(connection, finishes)


def _was_company(connection: Connection, hand: FinishedHand) -> bool:
    """Two or more people really played it, on different devices."""
    people = [seat.player_id for seat in hand.seats if seat.player_id and seat.played]
    return len({browsers.latest(connection, one) or one for one in people}) > 1


def _take_room_hand(now: Occasion) -> bool:
    now.add_in(day := now.today.toordinal(), "room hands")
    return now.get_in(day, "room hands") <= ROOM_HANDS_A_DAY
