"""How much a player may win from an arena's bots in a day. Past that they are dealt in with people only."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from sqlalchemy import Connection

from kinghall.config.settings import Settings
from kinghall.games.arena import Arena
from kinghall.games.registry import GAMES
from kinghall.players import daily_counts
from kinghall.store.history import FinishedHand


def reached(
    connection: Connection,
    settings: Settings,
    player_ids: Sequence[str],
    game: str,
    arena: Arena,
    now_ms: int,
) -> set[str]:
    day = settings.calendar.day(now_ms).isoformat()
    most = arena.base * GAMES[game].house_bases[arena.bots]
    won = daily_counts.of_each(connection, player_ids, _name(game, arena.id), day)
    return {player_id for player_id, gold in won.items() if gold >= most}


def project(settings: Settings, connection: Connection, hands: Sequence[FinishedHand]) -> None:
    won: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for hand in hands:
        if shares := _from_the_house(hand):
            won[settings.calendar.day(hand.ended_ms).isoformat(), _name(hand.game, hand.arena)].update(shares)
    for (day, name), amounts in sorted(won.items()):
        daily_counts.add(connection, amounts, name, day)


def _from_the_house(hand: FinishedHand) -> dict[str, int]:
    """The bots' loss is shared as the people's wins are, and their gain as the people's losses."""
    house = sum(seat.net for seat in hand.seats if seat.player_id is None)
    nets = {seat.player_id: seat.net for seat in hand.seats if seat.player_id and seat.net * house < 0}
    return {player_id: -house * net // sum(nets.values()) for player_id, net in nets.items()}


def _name(game: str, arena: str) -> str:
    return f"house {game} {arena}"
