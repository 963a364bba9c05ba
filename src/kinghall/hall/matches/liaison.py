"""The part of a visit that knows the player's match."""

from kinghall.hall.letters import Attend, Gone, Tell
from kinghall.hall.matches.letters import PORTER, Bidden, Entering, Pledged, match_address
from kinghall.hall.matches.notices import Invited, Match, Parted
from kinghall.hall.matches.requests import Business, Entry, Quit
from kinghall.hall.post import Post


class Liaison:
    def __init__(self, post: Post, player_id: str, visit: str, network: str) -> None:
        self.address: str | None = None
        self._post = post
        self._player_id = player_id
        self._visit = visit
        self._network = network
        self._pledge: str | None = None

    def attend(self, match_id: str | None) -> None:
        if match_id is not None:
            self.address = match_address(match_id)
            self._send(Attend(self._player_id, self._visit))

    def withdraw(self, match_id: str | None) -> None:
        """Quit without attending."""
        if match_id is not None:
            self._post.send(match_address(match_id), Bidden(self._player_id, self._visit, Quit()))

    def enter(self, request: Entry) -> None:
        self._post.send(
            PORTER, Entering(self._player_id, self._visit, self._network, request, leaving=self.address)
        )

    def ask(self, request: Business) -> bool:
        return self._send(Bidden(self._player_id, self._visit, request))

    def pledge(self, pledge: str) -> None:
        """A page pledges before it enters, so the last pledge is kept for the match to come."""
        self._pledge = None if self._send(Pledged(self._player_id, pledge)) else pledge

    def hears(self, tell: Tell) -> bool:
        """Whether this is news of a match, to be passed on to the page."""
        if tell.sender != PORTER and not tell.sender.startswith(match_address("")):
            return False
        if isinstance(tell.notice, Match):
            self.address = tell.sender
            if tell.visit != self._visit:  # an earlier page of this player was the one that entered
                self._send(Attend(self._player_id, self._visit))
            if self._pledge is not None:
                self.pledge(self._pledge)
        if isinstance(tell.notice, Parted) and tell.sender == self.address:
            self.address = None
        return tell.visit == self._visit or isinstance(tell.notice, Invited)

    def go(self) -> None:
        self._send(Gone(self._player_id, self._visit))

    def _send(self, letter: object) -> bool:
        if self.address is not None and not self._post.send(self.address, letter):
            self.address = None
        return self.address is not None
