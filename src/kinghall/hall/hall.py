"""Live play, as the web layer sees it. It knows nothing of sockets, so tests drive it directly."""

from kinghall.hall import scribe
from kinghall.hall.crowd import Crowd
from kinghall.hall.followers import Followers
from kinghall.hall.letters import Redial, Replaced, player_address
from kinghall.hall.matches.porter import KINDS, Porter
from kinghall.hall.matches.state import open_matches
from kinghall.hall.matches.table import MatchTable
from kinghall.hall.matchmaker import Matchmaker
from kinghall.hall.needs import Needs
from kinghall.hall.table import Table
from kinghall.hall.visit import Page, Visit


class Hall:
    def __init__(self, needs: Needs) -> None:
        self._needs = needs

    async def open(self) -> None:
        """Take up every unfinished hand, and open the arenas."""
        needs = self._needs
        for unfinished in await needs.store.read(scribe.unfinished):
            needs.post.open(
                (MatchTable if unfinished.opened.occasion else Table).recovered(needs, unfinished)
            )
        for state, next_seq in await needs.store.read(open_matches):
            needs.post.open(KINDS[state.kind](needs, state, next_seq))
        needs.post.open(Porter(needs))
        for game, arenas in needs.settings.arenas.items():
            for arena in arenas:
                needs.post.open(Matchmaker(needs, game, arena))
        needs.post.open(Crowd(needs))
        needs.post.open(Followers(needs))

    def admit(self, player_id: str, page: Page, last_table: str | None = None, network: str = "") -> Visit:
        """Start a visit, in place of the player's earlier one. It is sent requests, and at last `HungUp`."""
        visit = Visit(self._needs, player_id, page, last_table, network)
        self._needs.post.send(visit.address, Replaced())
        self._needs.post.open(visit)
        return visit

    def is_online(self, player_id: str) -> bool:
        return self._needs.post.has(player_address(player_id))

    def redial(self, player_id: str) -> None:
        """After a session has been ended, which must not live on in an open socket."""
        self._needs.post.send(player_address(player_id), Redial())

    async def close(self) -> None:
        """Just stop: the journal holds all that the next start needs."""
        await self._needs.post.close()
