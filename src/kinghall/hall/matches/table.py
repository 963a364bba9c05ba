"""A table for one hand of a match. It plays for points, and goes on even with nobody there."""

from typing import Self

from msgspec import Struct

from kinghall.games.arena import Arena
from kinghall.games.rules import Carry
from kinghall.hall import deals
from kinghall.hall.autoplay import Decided
from kinghall.hall.clocks import Expired
from kinghall.hall.company import Company, Member
from kinghall.hall.dealer import Dealer, NoncesDue
from kinghall.hall.desk import Desk
from kinghall.hall.entries import Occasion
from kinghall.hall.hand import Hand
from kinghall.hall.letters import Asked, Attend, Gone, Ticket, table_address
from kinghall.hall.matches.letters import Dismiss, Played, Proceeded, match_address
from kinghall.hall.needs import Needs
from kinghall.hall.post import Owner
from kinghall.hall.scribe import Scribe, Unfinished
from kinghall.hall.table import NEXT_HAND_MS, REDEAL_MS, SHEET_MS
from kinghall.players.persona import Persona
from kinghall.store.journal import FencedError
from kinghall.wallet.escrow import SeatedError

SEAT_RETRY_MS = 2_000


class Fixture(Struct, frozen=True, kw_only=True):
    """A hand that a match wants played."""

    occasion: Occasion
    game: str
    arena: Arena
    carry: Carry
    sitters: tuple[str | Persona, ...]
    members: tuple[Member, ...]  # watchers too
    secret: str
    turn_seconds: int
    trusting: tuple[str, ...]


def rest_ms(needs: Needs, *, was_played: bool) -> int:
    return round((NEXT_HAND_MS if was_played else REDEAL_MS) * needs.pace)


class MatchTable(Owner):
    def __init__(self, needs: Needs, hand_id: str, next_seq: int = 0) -> None:
        super().__init__(table_address(hand_id))
        self._needs = needs
        self._id = hand_id
        self._scribe = Scribe(needs, hand_id, next_seq)
        self._company = Company(needs.post, hand_id)
        self._dealer: Dealer | None = None
        self._next_ms: int | None = None

    @classmethod
    def set_for(cls, needs: Needs, hand_id: str, fixture: Fixture) -> Self:
        table = cls(needs, hand_id)
        for member in fixture.members:
            table._company.add(member)
        table.remind(fixture)
        return table

    @classmethod
    def recovered(cls, needs: Needs, unfinished: Unfinished) -> Self:
        table = cls(needs, unfinished.table_id, unfinished.next_seq)
        for player_id, persona in unfinished.personas.items():
            table._company.add(Member(player_id, persona))
        table.remind(unfinished)
        return table

    async def handle(
        self,
        letter: Attend
        | Gone
        | Asked
        | Ticket
        | NoncesDue
        | Expired
        | Decided
        | Fixture
        | Unfinished
        | Dismiss,
    ) -> None:
        match letter:
            case Attend() | Gone() | Asked():
                await self._answer(letter)
            case _ if self.retired:
                return
            case Ticket():
                await self._admit(letter)
            case Fixture():
                await self._deal(letter)
            case Unfinished():
                await self._take_up(Hand.open(letter.opened)).resume(letter.later)
            case Dismiss(moving):
                await self._abort()
                self._close(moving)
            case _ if self._dealer is not None:
                await self._dealer.wake(letter)
        self._report_any_end()

    async def recover(self, error: Exception) -> None:
        """The hand is aborted, and the match deals another."""
        if isinstance(error, FencedError):
            return self._close()
        await super().recover(error)
        if self._dealer is None:
            return self._close()  # the match notices, and sets the table again
        try:
            await self._abort()
        except Exception as second_error:
            await super().recover(second_error)
            return self._close()  # the match takes the hand up again
        return self._report_any_end()

    async def _answer(self, letter: Attend | Gone | Asked) -> None:
        member = self._company.find(letter.player_id)
        if member is not None and self._dealer is not None:
            await Desk(self._company, self._dealer, self._next_in_ms).answer(member, letter)
            if (occasion := self._dealer.hand.opened.occasion) and self._company.all_proceed():
                self._needs.post.send(match_address(occasion.match), Proceeded(self._id))
        elif member is None and not isinstance(letter, Gone):
            self._company.release(letter.player_id)

    async def _admit(self, ticket: Ticket) -> None:
        member = self._company.find(ticket.player_id)
        if member is None or member.visit != ticket.visit:
            member = member or self._company.admit(ticket)
            member.visit = ticket.visit
            if self._dealer is not None:
                await Desk(self._company, self._dealer, self._next_in_ms).welcome(member, ticket.visit)

    async def _deal(self, fixture: Fixture) -> None:
        pledges = {member.player_id: member.pledge for member in fixture.members if member.visit}
        fixed = deals.fix(
            hand=self._id,
            game=fixture.game,
            rules=fixture.arena.rules,
            carry=fixture.carry,
            secret=fixture.secret,
            shared=fixture.occasion.shared_deal,
            pledges=tuple(pledges.get(one) if isinstance(one, str) else None for one in fixture.sitters),
        )
        try:
            hand = await self._scribe.open(
                fixed, fixture.secret, fixture.arena, fixture.sitters, fixture.turn_seconds, fixture.occasion
            )
        except SeatedError:  # someone was matched in an arena just as they came in
            self._needs.world.clock.call_later(SEAT_RETRY_MS, lambda: self.remind(fixture))
            return
        dealer = self._take_up(hand)
        await dealer.begin(fixture.trusting)
        # Without 托管 nobody could play for them, so their own clock runs.
        for member in self._company if hand.game.trustee else ():
            if member.visit is None and (seat := hand.seat_of(member.player_id)) is not None:
                await dealer.pilot(seat, "absent")

    def _take_up(self, hand: Hand) -> Dealer:
        self._dealer = Dealer(self._needs, self._scribe, self._company, hand, self)
        return self._dealer

    async def _abort(self) -> None:
        if self._dealer is not None and self._dealer.hand.result is None:
            await self._dealer.abort()

    def _report_any_end(self) -> None:
        hand = None if self._dealer is None else self._dealer.hand
        if hand is None or hand.result is None or hand.opened.occasion is None or self._next_ms is not None:
            return
        clock = self._needs.world.clock
        self._next_ms = clock.steady_ms() + rest_ms(self._needs, was_played=not hand.result.void)
        self._company.show_end(hand, hand.result, self._next_in_ms(), {})
        for member in self._company:
            if member.left:
                self._company.release(member.player_id)
        self._needs.post.send(
            match_address(hand.opened.occasion.match), Played(hand.id, tuple(hand.trusting_at_redeal()))
        )
        clock.call_later(SHEET_MS, lambda: self.remind(Dismiss()))

    def _next_in_ms(self) -> int | None:
        return None if self._next_ms is None else max(0, self._next_ms - self._needs.world.clock.steady_ms())

    def _close(self, moving: tuple[str, ...] = ()) -> None:
        self._needs.post.retire(self)
        if self._dealer is not None:
            self._dealer.stop()
        for member in self._company:
            if member.player_id not in moving:
                self._company.release(member.player_id)
