"""Live play, as the web layer sees it. It knows nothing of sockets, so tests drive it directly."""

from collections.abc import Callable
from functools import partial

from sqlalchemy import Connection, select

from kinghall.competitions.clock import RoundClocks
from kinghall.fair import header
from kinghall.history.projections import Projections
from kinghall.matches.match_policy import resumed_table
from kinghall.matches.registry import KINDS, MatchRegistry
from kinghall.matches.state import open_matches
from kinghall.matchmaking.arena_policy import ArenaPolicy
from kinghall.matchmaking.matchmaker import Matchmaker
from kinghall.matchmaking.spawner import TableSpawner
from kinghall.protocol.addresses import TOURNAMENT_REGISTRY, match_address, player_address, table_address
from kinghall.protocol.messages import LobbyChanged, Redial
from kinghall.runtime.actor import Page
from kinghall.services import Services
from kinghall.sessions.feed import PlayerFeed
from kinghall.sessions.online_counts import OnlineCounts
from kinghall.sessions.place import Place
from kinghall.sessions.rates import Rates
from kinghall.sessions.session import PlayerSession
from kinghall.store.schema import matches, open_hands
from kinghall.store.store import Store
from kinghall.table import journal
from kinghall.table.table import Table


class Hall:
    def __init__(self, services: Services, store: Store) -> None:
        self._services = services
        self._runtime = services.router
        self.node_name = services.router.name
        self._store = store
        self._rates = Rates(services.world.clock)

    def open(self) -> None:
        """The actors that every node has."""
        for kind in (TableSpawner, MatchRegistry, OnlineCounts, Projections):
            self._runtime.open(kind(self._services))
        self._runtime.open(Projections(self._services, is_slow=True))

    def preside(self) -> None:
        """The actors that the whole hall has once."""
        self._runtime.open(MatchRegistry(self._services, TOURNAMENT_REGISTRY))
        self._runtime.open(RoundClocks(self._services))
        for game, arenas in self._services.settings.arenas.items():
            for arena in arenas:
                self._runtime.open(Matchmaker(self._services, game, arena))

    async def take_up(self, node: str | None = None) -> None:
        """Go on with the hands and matches that are not running: those filed under a node, or all."""

        def filed(connection: Connection) -> list[list[str]]:
            queries = select(open_hands.c.table_id), select(matches.c.id)
            return [list(connection.scalars(one.filter_by(node=node) if node else one)) for one in queries]

        table_ids, match_ids = await self._store.read(filed)
        tables = {one for one in table_ids if not self._runtime.holds(table_address(one))}
        stopped = {one for one in match_ids if not self._runtime.holds(match_address(one))}
        if not tables and not stopped:
            return
        hands, states = await self._store.read(
            lambda db: (journal.unfinished(db, tables), open_matches(db, stopped))
        )
        for unfinished in hands:
            self._runtime.open(self._table_for(unfinished))
        for state in states:
            self._runtime.open(KINDS[state.kind](self._services, state))

    def admit(
        self, player_id: str, page: Page, last_table: str | None = None, network: str = ""
    ) -> Callable[[object], None]:
        """Start a session in place of any earlier one. Gives the way to send it requests and `HungUp`."""
        place = Place(self._services, player_id, page, last_table, network)
        self._runtime.open(PlayerSession(place, self._rates))
        self._runtime.open(PlayerFeed(place))
        return partial(self._runtime.send, place.session_address)

    def count_actors(self) -> int:
        return len(self._runtime.actors())

    def is_online(self, player_id: str) -> bool:
        return self._runtime.has(player_address(player_id))

    def redial(self, player_id: str) -> None:
        """After a sign-in has been ended, which must not live on in an open socket."""
        self._runtime.send(player_address(player_id), Redial())

    def redial_all(self) -> None:
        """On this node, after a change to what pages are told as they connect, or to who may."""
        for actor in self._runtime.actors():
            if isinstance(actor, PlayerFeed):
                self._runtime.send(actor.address, Redial())

    def refresh_lobby(self, player_id: str) -> None:
        self._runtime.send(player_address(player_id), LobbyChanged())

    def _table_for(self, unfinished: journal.Unfinished) -> Table:
        if unfinished.opened.occasion is not None:
            return resumed_table(self._services, unfinished)
        # The hand keeps its terms, but the next one has today's.
        game, arena = header.parse(unfinished.opened.header).game, unfinished.opened.arena
        today = next(one for one in self._services.settings.arenas[game] if one.id == arena.id)
        policy = ArenaPolicy(self._services, unfinished.table_id, game, today)
        return Table(self._services, unfinished.table_id, policy, unfinished)
