"""Live play, as the web layer sees it. It knows nothing of sockets, so tests drive it directly."""

from sqlalchemy import Connection, select

from kinghall.hall import scribe
from kinghall.hall.crowd import Crowd
from kinghall.hall.followers import Followers
from kinghall.hall.letters import Redial, Stirred, player_address, table_address
from kinghall.hall.matches.letters import REGISTRAR, match_address
from kinghall.hall.matches.porter import KINDS, Porter
from kinghall.hall.matches.state import open_matches
from kinghall.hall.matches.table import MatchTable
from kinghall.hall.matchmaker import Matchmaker
from kinghall.hall.needs import Needs
from kinghall.hall.opener import Opener
from kinghall.hall.rates import Rates
from kinghall.hall.table import Table
from kinghall.hall.visit import Page, Visit
from kinghall.store.schema import matches, open_hands


class Hall:
    def __init__(self, needs: Needs) -> None:
        self._needs = needs
        self._rates = Rates(needs.world.clock)

    def open(self) -> None:
        """The owners that every node has."""
        for kind in (Opener, Porter, Crowd, Followers):
            self._needs.post.open(kind(self._needs))

    def preside(self) -> None:
        """The owners that the whole hall has once."""
        needs = self._needs
        needs.post.open(Porter(needs, REGISTRAR))
        for game, arenas in needs.settings.arenas.items():
            for arena in arenas:
                needs.post.open(Matchmaker(needs, game, arena))

    async def take_up(self, node: str | None = None) -> None:
        """Go on with the hands and matches that are not running: those filed under a node, or all."""
        needs, post = self._needs, self._needs.post

        def filed(connection: Connection) -> list[list[str]]:
            queries = select(open_hands.c.table_id), select(matches.c.id)
            return [list(connection.scalars(one.filter_by(node=node) if node else one)) for one in queries]

        table_ids, match_ids = await needs.store.read(filed)
        tables = {one for one in table_ids if not post.holds(table_address(one))}
        stopped = {one for one in match_ids if not post.holds(match_address(one))}
        if not tables and not stopped:
            return
        hands, states = await needs.store.read(
            lambda db: (scribe.unfinished(db, tables), open_matches(db, stopped))
        )
        for unfinished in hands:
            post.open((MatchTable if unfinished.opened.occasion else Table).recovered(needs, unfinished))
        for state, next_seq in states:
            post.open(KINDS[state.kind](needs, state, next_seq))

    def admit(self, player_id: str, page: Page, last_table: str | None = None, network: str = "") -> Visit:
        """Start a visit, in place of the player's earlier one. It is sent requests, and at last `HungUp`."""
        visit = Visit(self._needs, self._rates, player_id, page, last_table, network)
        self._needs.post.open(visit)
        return visit

    def is_online(self, player_id: str) -> bool:
        return self._needs.post.has(player_address(player_id))

    def redial(self, player_id: str) -> None:
        """After a session has been ended, which must not live on in an open socket."""
        self._needs.post.send(player_address(player_id), Redial())

    def stir(self, player_id: str) -> None:
        self._needs.post.send(player_address(player_id), Stirred())

    async def close(self) -> None:
        """Just stop: the journal holds all that the next start needs."""
        await self._needs.post.close()
