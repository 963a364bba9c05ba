"""What the database says to a `Join`. Those that wait together share their statements."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from sqlalchemy import Connection

from kinghall.games.rules import Refusal
from kinghall.matchmaking import entrance
from kinghall.players import guests, house_limit, sanctions, ties
from kinghall.players.guests import Player
from kinghall.players.sanctions import Restraints
from kinghall.protocol.addresses import arena_address
from kinghall.protocol.messages import Ticket
from kinghall.protocol.requests import Join
from kinghall.sessions.place import Place
from kinghall.store.store import Bulk
from kinghall.wallet import escrow


class Joining(Struct, frozen=True):
    join: Join
    is_from_table: bool
    restraints: Restraints
    verdict: tuple[str, Ticket] | Refusal  # the queue, and the player's ticket for it
    has_waited: bool = False


class Vetting(Bulk[Joining], frozen=True):
    place: Place
    join: Join
    is_from_table: bool
    now_ms: int

    @classmethod
    def do_all(cls, connection: Connection, jobs: Sequence[Self]) -> list[Joining]:
        ids = [job.place.player_id for job in jobs]
        players, gold = guests.find_each(connection, ids), escrow.gold_of_each(connection, ids)
        restraints = sanctions.of_each(connection, ids, jobs[-1].now_ms)
        return [
            Joining(
                job.join,
                job.is_from_table,
                restraints[one],
                job._verdict(connection, players[one], gold[one], restraints[one]),
            )
            for job, one in zip(jobs, ids, strict=True)
        ]

    def _verdict(
        self, connection: Connection, player: Player, gold: int, restraints: Restraints
    ) -> tuple[str, Ticket] | Refusal:
        place, join, settings = self.place, self.join, self.place.services.settings
        game = join.game or entrance.usual_game(settings, player)
        arena = entrance.choose(settings.open_arenas.get(game, ()), join.arena, gold)
        if isinstance(arena, Refusal):
            return arena
        people_only = join.people_only or bool(
            house_limit.reached(connection, settings, [player.id], game, arena, self.now_ms)
        )
        tied = ties.of(connection, player.id, place.network, restraints.separated_from, self.now_ms)
        return arena_address(game, arena.id), Ticket(
            *place.sender, player.persona, join.pledge, people_only, tied
        )
