"""Opens an arena's new tables on this node."""

from kinghall.matchmaking.arena_policy import ArenaPolicy
from kinghall.protocol.addresses import spawner_address
from kinghall.protocol.messages import SpawnTable
from kinghall.runtime.actor import Actor, Effects
from kinghall.services import Services
from kinghall.table.table import Table


class TableSpawner(Actor[None]):
    def __init__(self, services: Services) -> None:
        super().__init__(spawner_address(services.router.node), None)
        self._services = services

    def handle(self, message: object) -> Effects[None]:
        if not isinstance(message, SpawnTable):
            return Effects(None)
        table_id = self._services.world.new_dated_id()
        policy = ArenaPolicy(self._services, table_id, message.game, message.arena, message.tickets)
        return Effects(None, opens=(Table(self._services, table_id, policy),))
