"""The people at a table, and everything that they are told."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Self

from kinghall.games.rules import Result, Seat
from kinghall.players.persona import Persona
from kinghall.protocol import notices
from kinghall.protocol.addresses import player_address, table_address
from kinghall.protocol.messages import FromSession, Released, Tell, Ticket
from kinghall.protocol.notices import Notice, Sitter, Turn, sheet_of
from kinghall.protocol.requests import Join
from kinghall.runtime.actor import Effects
from kinghall.table import masks
from kinghall.table.hand import HandState


@dataclass(slots=True)
class Member:
    player_id: str
    persona: Persona
    session: str | None = None  # None while they are away
    pledge: str | None = None  # for the next header
    people_only: bool = False
    left: bool = False  # gone to the lobby in mid-hand
    leaving: bool = False  # after this hand
    proceeds: bool = False  # done with the result sheet
    idle_hands: int = 0  # in a row, spent away or lost to the clock
    switches: tuple[bool, bool] = (False, False)  # as their page knows them
    told: int | None = None  # numbered notices since their page's last `Table`, if it has had one
    seat: Seat | None = None  # in the table's latest hand

    @classmethod
    def of(cls, ticket: Ticket) -> Self:
        return cls(ticket.player_id, ticket.persona, ticket.session, ticket.pledge, ticket.people_only)


class TableMembers:
    """None of this is stored. Pages say it again when they return."""

    def __init__(self, table_id: str) -> None:
        self._table_id = table_id
        self._address = table_address(table_id)
        self._members: dict[str, Member] = {}
        self._seats: dict[str, Seat] = {}
        self._personas: list[Persona] = []  # by seat; they outlast a member who leaves the result sheet
        self._presence: list[tuple[bool, bool]] = []

    def __iter__(self) -> Iterator[Member]:
        return iter(list(self._members.values()))

    def __len__(self) -> int:
        return len(self._members)

    def find(self, player_id: str) -> Member | None:
        return self._members.get(player_id)

    def behind(self, message: FromSession) -> Member | None:
        """The member who sent it, unless they have a later session."""
        member = self._members.get(message.player_id)
        return member if member is not None and member.session == message.session else None

    def add(self, member: Member) -> Member:
        self._members[member.player_id] = member
        member.seat = self._seats.get(member.player_id)
        return member

    def forget(self, player_id: str) -> None:
        self._members.pop(player_id, None)

    def release(
        self, effects: Effects[Any], player_id: str, join: Join | None = None, why: str | None = None
    ) -> None:
        self.forget(player_id)
        effects.send(player_address(player_id), Released(self._address, join=join, why=why))

    def all_proceed(self) -> bool:
        """Everyone who played, and is here, has finished with the result."""
        readers = [member for member in self if member.session and member.seat is not None]
        return bool(readers) and all(member.proceeds for member in readers)

    def seat(self, hand: HandState) -> None:
        self._personas = [
            self._members[one].persona if isinstance(one, str) else one for one in hand.opened.sitters
        ]
        self._presence = self._presence_in(hand)
        self._seats = {player_id: seat for seat, player_id in hand.people.items()}
        for member in self:
            member.seat, member.proceeds = self._seats.get(member.player_id), False

    def show_table(
        self,
        effects: Effects[Any],
        member: Member,
        turns: tuple[Turn, ...],
        banks: tuple[int, ...],
        next_in_ms: int | None,
        node: str | None,
    ) -> None:
        hand: HandState = effects.state
        seat, occasion = member.seat, hand.opened.occasion
        member.told, member.switches = 0, _switches(member, hand)
        sitters = tuple(
            Sitter(persona.name, persona.avatar, hand.opened.stacks[at], hand.is_bot(at), *self._presence[at])
            for at, persona in enumerate(masks.as_seen(hand, self._personas, seat))
        )
        table = notices.Table(
            id=self._table_id,
            game=hand.game.id,
            arena=hand.opened.arena.id,
            hand=hand.id,
            header=hand.opened.header,
            seat=seat,
            sitters=sitters,
            view=hand.view(seat),
            turns=turns,
            sheet=None if hand.result is None else sheet_of(hand.result, hand.fee),
            lingers=hand.game.lingers and occasion is None,
            match=None if occasion is None else occasion.kind,
            next_in_ms=next_in_ms,
            standing=member.switches[0],
            leaving=member.switches[1],
            nonces=hand.nonces,
            opening=hand.opening_for(seat),
            banks=banks,
            node=node if hand.result is None else None,
        )
        self.tell(effects, member, table)

    def show_changes(self, effects: Effects[Any]) -> None:
        """Tell everyone who has dropped, returned or changed their 托管, and each their own switches."""
        before, self._presence = self._presence, self._presence_in(effects.state)
        for seat, now in enumerate(self._presence):
            if now != before[seat]:
                self._show_seat(effects, seat, *now)
        for member in self:
            if member.told is not None and member.switches != _switches(member, effects.state):
                member.told, member.switches = member.told + 1, _switches(member, effects.state)
                self.tell(effects, member, notices.Switches(member.told, *member.switches))

    def show_end(self, effects: Effects[Any], result: Result, next_in_ms: int | None) -> None:
        hand: HandState = effects.state
        sheet, faces = sheet_of(result, hand.fee), tuple(self._personas) if masks.wears_masks(hand) else ()
        self.tell_all(
            effects, lambda n, seat: notices.Ended(n, sheet, next_in_ms, hand.opening_for(seat), faces)
        )

    def tell(self, effects: Effects[Any], member: Member, notice: Notice) -> None:
        if member.session is not None:
            effects.send(player_address(member.player_id), Tell(self._address, member.session, notice))

    def tell_all(
        self,
        effects: Effects[Any],
        notice_for: Callable[[int, Seat | None], Notice],
        only: Seat | None = None,
    ) -> None:
        """A notice made for each viewer. Each has its own numbers, so being left out shows no gap."""
        for member in self._members.values():
            if member.session is not None and member.told is not None and only in (None, member.seat):
                member.told += 1
                self.tell(effects, member, notice_for(member.told, member.seat))

    def _show_seat(self, effects: Effects[Any], seat: Seat, away: bool, trustee: bool) -> None:
        self.tell_all(effects, lambda n, _viewer: notices.Presence(n, seat, away, trustee))

    def _presence_in(self, hand: HandState) -> list[tuple[bool, bool]]:
        here = {member.player_id for member in self._members.values() if member.session}
        return [
            (isinstance(one, str) and one not in here, hand.is_in_trust(seat))
            for seat, one in enumerate(hand.opened.sitters)
        ]


def _switches(member: Member, hand: HandState) -> tuple[bool, bool]:
    is_standing = member.seat is not None and hand.pilots[member.seat] == "standing"
    return is_standing, member.leaving and hand.game.lingers and hand.opened.occasion is None
