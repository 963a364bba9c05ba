"""The people at a table, and everything that they are told."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from kinghall.games.rules import Event, Refusal, Result, Seat, Told
from kinghall.hall import masks, notices
from kinghall.hall.hand import Hand
from kinghall.hall.letters import Paid, Released, Tell, Ticket, player_address, table_address
from kinghall.hall.notices import Moved, Notice, Sitter, Turn, sheet_of
from kinghall.hall.post import Post
from kinghall.hall.requests import Join
from kinghall.players.persona import Persona


@dataclass(slots=True)
class Member:
    player_id: str
    persona: Persona
    visit: str | None = None  # None while they are away
    pledge: str | None = None  # for the next header
    people_only: bool = False
    left: bool = False  # gone to the lobby in mid-hand
    leaving: bool = False  # after this hand
    proceeds: bool = False  # done with the result sheet
    idle_hands: int = 0  # in a row, spent away or lost to the clock
    switches: tuple[bool, bool] = (False, False)  # as their page knows them
    told: int | None = None  # numbered notices since their page's last `Table`, if it has had one
    seat: Seat | None = None  # in the table's latest hand
    address: str = field(init=False)

    def __post_init__(self) -> None:
        self.address = player_address(self.player_id)


class Company:
    def __init__(self, post: Post, table_id: str) -> None:
        self._post = post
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

    def add(self, member: Member) -> None:
        self._members[member.player_id] = member
        member.seat = self._seats.get(member.player_id)

    def admit(self, ticket: Ticket) -> Member:
        member = Member(ticket.player_id, ticket.persona, ticket.visit, ticket.pledge, ticket.people_only)
        self.add(member)
        return member

    def release(self, player_id: str, join: Join | None = None, why: str | None = None) -> None:
        self.forget(player_id)
        self._post.send(player_address(player_id), Released(self._address, join=join, why=why))

    def release_paid(self, member: Member) -> None:
        self._post.send(member.address, Paid())
        self.release(member.player_id)

    def forget(self, player_id: str) -> None:
        self._members.pop(player_id, None)

    def all_proceed(self) -> bool:
        """Everyone who played, and is here, has finished with the result."""
        readers = [member for member in self if member.visit and member.seat is not None]
        return bool(readers) and all(member.proceeds for member in readers)

    def let_go(self, member: Member) -> None:
        """To the lobby, while their hand is played out. Looking in again does not deal them into the next."""
        member.left, member.leaving, member.visit = True, True, None
        self._post.send(member.address, Released(self._address, unfinished=True))

    def seat(self, hand: Hand) -> None:
        """A new hand: everyone sees the whole table again."""
        self._personas = [
            self._members[sitter].persona if isinstance(sitter, str) else sitter
            for sitter in hand.opened.sitters
        ]
        self._presence = self._presence_in(hand)
        self._seats = {one: seat for seat, one in enumerate(hand.opened.sitters) if isinstance(one, str)}
        for member in self:
            member.seat, member.proceeds = self._seats.get(member.player_id), False
            self.show_table(member, hand, (), None)

    def show_table(
        self,
        member: Member,
        hand: Hand,
        turns: tuple[Turn, ...],
        next_in_ms: int | None,
        banks: tuple[int, ...] = (),
    ) -> None:
        seat = member.seat
        member.told, member.switches = 0, _switches(member, hand)
        sitters = tuple(
            Sitter(persona.name, persona.avatar, hand.opened.stacks[at], hand.is_bot(at), *self._presence[at])
            for at, persona in enumerate(masks.as_seen(hand, self._personas, seat))
        )
        occasion = hand.opened.occasion
        table = notices.Table(
            id=self._table_id,
            game=hand.header.game,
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
        )
        self.tell(member, table)

    def show_deal(self, hand: Hand, turns: tuple[Turn, ...], banks: tuple[int, ...]) -> None:
        self._tell_all(
            lambda n, seat: notices.Dealt(
                n, hand.game.rules.view(hand.state, seat), turns, hand.nonces, banks
            ),
        )

    def show_move(
        self,
        events: Sequence[Told],
        turns: tuple[Turn, ...],
        banks: tuple[int, ...],
        actor: Seat,
        ack: int | None,
    ) -> None:
        public = tuple([told.event for told in events if told.seats is None])
        for member in self._members.values():
            if member.visit is None or member.told is None:
                continue
            member.told += 1
            seen = public if len(public) == len(events) else _seen_from(member.seat, events)
            self.tell(member, Moved(member.told, seen, turns, ack if member.seat == actor else None, banks))

    def show_presence(self, hand: Hand) -> None:
        """Tell everyone who has dropped, returned, or gone into or out of 托管."""
        before, self._presence = self._presence, self._presence_in(hand)
        for seat, now in enumerate(self._presence):
            if now != before[seat]:
                self._show_seat(seat, *now)

    def show_switches(self, hand: Hand) -> None:
        for member in self:
            if member.told is not None and member.switches != _switches(member, hand):
                member.told, member.switches = member.told + 1, _switches(member, hand)
                self.tell(member, notices.Switches(member.told, *member.switches))

    def show_end(self, hand: Hand, result: Result, next_in_ms: int | None, purses: Mapping[str, int]) -> None:
        sheet = sheet_of(result, hand.fee)
        faces = tuple(self._personas) if masks.wears_masks(hand) else ()
        self._tell_all(lambda n, seat: notices.Ended(n, sheet, next_in_ms, hand.opening_for(seat), faces))
        for member in self:
            self._post.send(member.address, Paid(purses.get(member.player_id)))

    def refuse(self, member: Member, refusal: Refusal, act_id: int | None = None) -> None:
        self.tell(member, notices.Refused(refusal.code, refusal.params, act_id))

    def tell(self, member: Member, notice: Notice) -> None:
        if member.visit is None:
            return
        if not self._post.send(member.address, Tell(self._address, member.visit, notice)):
            member.visit = None

    def _show_seat(self, seat: Seat, away: bool, trustee: bool) -> None:
        self._tell_all(lambda n, _viewer: notices.Presence(n, seat, away, trustee))

    def _tell_all(self, notice_for: Callable[[int, Seat | None], Notice]) -> None:
        for member in self._members.values():
            if member.visit is not None and member.told is not None:
                member.told += 1
                self.tell(member, notice_for(member.told, member.seat))

    def _presence_in(self, hand: Hand) -> list[tuple[bool, bool]]:
        def away(sitter: str | Persona) -> bool:
            return isinstance(sitter, str) and (
                sitter not in self._members or not self._members[sitter].visit
            )

        trustee = hand.game.trustee
        seats = zip(hand.opened.sitters, hand.pilots, strict=True)
        return [(away(sitter), trustee and pilot in ("trustee", "absent")) for sitter, pilot in seats]


def _seen_from(seat: Seat | None, events: Sequence[Told]) -> tuple[Event, ...]:
    return tuple(told.event for told in events if told.reaches(seat))


def _switches(member: Member, hand: Hand) -> tuple[bool, bool]:
    is_standing = member.seat is not None and hand.pilots[member.seat] == "standing"
    return is_standing, member.leaving and hand.game.lingers and hand.opened.occasion is None
