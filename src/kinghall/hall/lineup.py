"""Who plays a table's next hand."""

from collections.abc import Container, Mapping
from random import Random

from kinghall.games.arena import Arena
from kinghall.games.spec import GameSpec
from kinghall.hall.company import Company, Member
from kinghall.hall.hand import Hand
from kinghall.hall.letters import Ticket
from kinghall.hall.requests import Join
from kinghall.hall.seating import Sitters, reseat
from kinghall.players.sanctions import Restraints
from kinghall.players.ties import Ties

IDLE_HANDS = 2  # then the player is stood up, rather than bled of antes and fees


class Lineup:
    def __init__(self, company: Company, spec: GameSpec, arena: Arena, random: Random) -> None:
        self.sitters: Sitters = []
        self._company = company
        self._spec = spec
        self._arena = arena
        self._random = random
        self._ties: dict[str, Ties] = {}

    def admit(self, ticket: Ticket) -> Member:
        self._ties = {one.player_id: one for one in (*self.people(), ticket.ties) if one is not None}
        return self._company.admit(ticket)

    def people(self) -> tuple[Ties, ...]:
        """After a restart, only their ids are known."""
        return tuple(self._ties.get(member.player_id) or Ties(member.player_id) for member in self._company)

    def obey(self, restraints: Mapping[str, Restraints], done_with_bots: Container[str]) -> None:
        """The host may have acted since they sat down. Of two who are separated, the later to come moves."""
        staying: set[str] = set()
        for member in self._company:
            if restraints[member.player_id].banned:
                self._company.release(member.player_id, why="banned")
            elif staying & restraints[member.player_id].separated_from or (
                member.player_id in done_with_bots and self._would_meet_bots()
            ):
                self.send_to_queue(member)
            else:
                staying.add(member.player_id)

    def places(self) -> int:
        """How many more people the table would take. An empty one has nobody for them to join."""
        has_host = any(member.visit and not member.leaving for member in self._company)
        return self._spec.table_size - len(self._company) if self._spec.lingers and has_host else 0

    def note(self, hand: Hand) -> None:
        """After a hand: let go of those who left it, and count it against those who were not there."""
        for member in self._company:
            seat = hand.seat_of(member.player_id)
            idle = member.visit is None or (seat is not None and hand.timeouts[seat] > 0)
            member.idle_hands = member.idle_hands + 1 if idle else 0
            if member.left:
                self._company.release(member.player_id)

    def draw_up(self) -> bool:
        """Settle `sitters` for a deal. False if there can be none just now."""
        if self._spec.lingers:
            self._stand_up()
            players = [member for member in self._company if member.visit is not None]
        else:
            players = list(self._company)
        if not players:
            return False
        seats = len(players) if any(member.people_only for member in players) else self._spec.table_size
        if seats not in self._spec.seat_counts or self._misses_someone():
            for member in players:
                self.send_to_queue(member)
            return False
        people = {member.player_id: member.persona for member in players}
        self.sitters = reseat(self.sitters, people, seats, self._random)
        return True

    def send_to_queue(self, member: Member) -> None:
        """If their gold no longer suits the arena, it is the queue that tells them so."""
        join = Join(member.pledge, self._spec.id, self._arena.id, member.people_only)
        self._company.release(member.player_id, join)

    def _would_meet_bots(self) -> bool:
        here = [member for member in self._company if member.visit and not member.leaving]
        return len(here) < self._spec.table_size and not any(member.people_only for member in here)

    def _stand_up(self) -> None:
        for member in self._company:
            if member.leaving or member.idle_hands >= IDLE_HANDS:
                self._company.release(member.player_id, why=None if member.leaving else "idle")

    def _misses_someone(self) -> bool:
        """A table that does not live on keeps its people or breaks up."""
        gone = (isinstance(sitter, str) and self._company.find(sitter) is None for sitter in self.sitters)
        return not self._spec.lingers and any(gone)
