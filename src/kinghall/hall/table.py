"""A table: the single owner of its seats, from the first deal until the last person leaves."""

from asyncio import TimerHandle
from collections.abc import Sequence
from typing import Self, TypeAlias

from msgspec import Struct

from kinghall.fair import header
from kinghall.fair.header import Header
from kinghall.games.arena import Arena
from kinghall.games.game import Carry, Refusal
from kinghall.games.registry import GAMES
from kinghall.hall.autoplay import Decided
from kinghall.hall.clocks import Expired
from kinghall.hall.company import Company, Member
from kinghall.hall.dealer import Dealer, NoncesDue
from kinghall.hall.hand import Hand
from kinghall.hall.letters import Asked, Attend, Gone, Ticket, table_address
from kinghall.hall.needs import Needs
from kinghall.hall.notices import Pulse
from kinghall.hall.post import Owner
from kinghall.hall.requests import Act, Beat, Join, Leave, Request, Reveal, Sync, Trust
from kinghall.hall.scribe import Scribe, Unfinished
from kinghall.hall.seating import fill_with_bots
from kinghall.players.persona import Persona
from kinghall.store.journal import FencedError
from kinghall.wallet.escrow import SeatedError
from kinghall.wallet.ledger import ShortError

REDEAL_MS = 2_000
SHEET_MS = 300_000  # how long a returning page still finds its result sheet


class _Deal(Struct, frozen=True):
    carry: Carry = {}


class _Close(Struct, frozen=True):
    pass


Letter: TypeAlias = Attend | Gone | Asked | NoncesDue | Expired | Decided | Unfinished | _Deal | _Close


class Table(Owner):
    def __init__(self, needs: Needs, table_id: str, game: str, arena: Arena, next_seq: int = 0) -> None:
        super().__init__(table_address(table_id))
        self._needs = needs
        self._game = game
        self._arena = arena
        self._scribe = Scribe(needs, table_id, next_seq)
        self._company = Company(needs.post, table_id)
        self._sitters: list[str | Persona] = []
        self._dealer: Dealer | None = None
        self._timer: TimerHandle | None = None

    @classmethod
    def gathered(cls, needs: Needs, game: str, arena: Arena, tickets: Sequence[Ticket]) -> Self:
        table = cls(needs, needs.world.new_id(), game, arena)
        for ticket in tickets:
            table._company.admit(ticket)
        table._sitters = fill_with_bots(tickets, GAMES[game].profile.table_size, needs.world.random)
        table.remind(_Deal())
        return table

    @classmethod
    def recovered(cls, needs: Needs, unfinished: Unfinished) -> Self:
        opened = unfinished.opened
        table = cls(
            needs, unfinished.table_id, header.parse(opened.header).game, opened.arena, unfinished.next_seq
        )
        for player_id, persona in unfinished.personas.items():
            table._company.add(Member(player_id, persona))
        table._sitters = list(opened.sitters)
        table.remind(unfinished)
        return table

    async def handle(self, letter: Letter) -> None:
        was_playing = self._is_playing()
        match letter:
            case Asked(player_id, visit, request):
                await self._answer(player_id, visit, request)
            case Attend(player_id, visit):
                await self._answer(player_id, visit, None)
            case Gone(player_id, visit):
                self._miss(player_id, visit)
            case _ if self.retired:
                return
            case NoncesDue() | Expired() | Decided() if self._dealer is not None:
                await self._dealer.wake(letter)
            case _Deal(carry):
                await self._deal(carry)
            case Unfinished():
                await self._take_up(Hand.open(letter.opened)).resume(letter.later)
            case _Close():
                self._close()
        if was_playing and not self._is_playing():
            self._after_hand()
        if not self._company:
            self._close()

    async def recover(self, error: Exception) -> None:
        """A fault here costs this hand, and nobody a coin."""
        if isinstance(error, FencedError):
            return self._close()
        await super().recover(error)
        if self._dealer is None or not self._is_playing():
            return self._close()
        try:
            await self._dealer.abort()
        except Exception as second_error:
            await super().recover(second_error)
            return self._close()  # the next start takes the hand up again
        return self._after_hand()

    def _is_playing(self) -> bool:
        return not self.retired and self._dealer is not None and self._dealer.hand.result is None

    async def _answer(self, player_id: str, visit: str, request: Request | None) -> None:
        member, dealer = self._company.find(player_id), self._dealer
        if member is None or dealer is None:
            return self._company.release(player_id, request if isinstance(request, Join) else None)
        match request:
            case None:
                await self._welcome_back(member, visit, dealer)
            case Join() if self._is_playing():
                await self._welcome_back(member, visit, dealer)
            case Join():
                self._company.release(player_id, request)
            case Leave():
                await self._see_off(member, dealer)
            case _ if member.visit == visit:
                if refusal := await self._serve(member, request, dealer):
                    self._company.refuse(member, refusal, request.id if isinstance(request, Act) else None)
        return None

    async def _serve(self, member: Member, request: Request, dealer: Dealer) -> Refusal | None:
        seat = dealer.hand.seat_of(member.player_id)
        match request:
            case Sync():
                dealer.show(member)
            case Beat():
                self._company.tell(member, Pulse(member.told or 0))
            case _ if seat is None:
                return Refusal("not_seated")
            case Act():
                return await dealer.act(seat, request)
            case Reveal():
                return await dealer.reveal(member, seat, request)
            case Trust() if not dealer.hand.game.profile.trustee:
                return Refusal("no_trustee")
            case Trust(on):
                await dealer.pilot(seat, "trustee" if on else "person")
        return None

    async def _welcome_back(self, member: Member, visit: str, dealer: Dealer) -> None:
        seat = dealer.hand.seat_of(member.player_id)
        if seat is not None and dealer.hand.pilots[seat] == "absent":
            await dealer.pilot(seat, "person")
        member.visit, member.left, member.told = visit, False, None
        self._company.show_presence(dealer.hand)
        dealer.show(member)

    async def _see_off(self, member: Member, dealer: Dealer) -> None:
        seat = dealer.hand.seat_of(member.player_id)
        if seat is None or not self._is_playing():
            self._company.release(member.player_id)
        else:
            await dealer.pilot(seat, "absent")
            self._company.let_go(member)
        self._company.show_presence(dealer.hand)

    def _miss(self, player_id: str, visit: str) -> None:
        member = self._company.find(player_id)
        if member is not None and member.visit == visit and self._dealer is not None:
            member.visit = None
            self._company.show_presence(self._dealer.hand)

    async def _deal(self, carry: Carry) -> None:
        world = self._needs.world
        members = [
            self._company.find(sitter) if isinstance(sitter, str) else None for sitter in self._sitters
        ]
        if sum(map(bool, members)) < sum(isinstance(sitter, str) for sitter in self._sitters):
            return self._disband()
        secret = world.random.randbytes(32).hex()
        fixed = Header(
            hand=world.new_id(),
            game=self._game,
            rules=self._arena.rules,
            carry=carry,
            commitment=header.pledge(secret),
            pledges=tuple(member.pledge if member else None for member in members),
        )
        try:
            hand = await self._scribe.open(fixed, secret, self._arena, self._sitters)
        except (ShortError, SeatedError) as error:
            self._company.release(error.player_id)
            return self._disband()
        for member in filter(None, members):
            member.pledge = None
        return await self._take_up(hand).begin()

    def _take_up(self, hand: Hand) -> Dealer:
        self._dealer = Dealer(self._needs, self._scribe, self._company, hand, self.remind)
        return self._dealer

    def _after_hand(self) -> None:
        if self._dealer is None or self._dealer.hand.result is None:
            return
        hand = self._dealer.hand
        for member in self._company:
            if member.left:
                self._company.release(member.player_id)
        if self._dealer.hand.result.void:
            self._later(REDEAL_MS * self._needs.pace, _Deal(hand.game.carry(hand.state)))
        else:
            self._later(SHEET_MS, _Close())

    def _later(self, delay_ms: float, letter: Letter) -> None:
        self._timer = self._needs.world.clock.call_later(delay_ms, lambda: self.remind(letter))

    def _disband(self) -> None:
        """Someone is missing, so the others go back to the queue."""
        for member in self._company:
            join = member.pledge and Join(member.pledge, self._game, self._arena.id, member.people_only)
            self._company.release(member.player_id, join or None)

    def _close(self) -> None:
        self._needs.post.retire(self)
        if self._timer is not None:
            self._timer.cancel()
        if self._dealer is not None:
            self._dealer.stop()
        for member in self._company:
            self._company.release(member.player_id)
