"""A table: the single owner of its seats, from the first deal until the last person leaves."""

from asyncio import TimerHandle
from collections.abc import Container, Sequence
from typing import Self, TypeAlias

from msgspec import Struct
from sqlalchemy import Connection

from kinghall.fair import header
from kinghall.games.arena import Arena
from kinghall.games.registry import GAMES
from kinghall.games.rules import Carry, Result
from kinghall.hall import deals
from kinghall.hall.autoplay import Decided
from kinghall.hall.clocks import Expired
from kinghall.hall.company import Company, Member
from kinghall.hall.dealer import Dealer, NoncesDue
from kinghall.hall.desk import Desk
from kinghall.hall.hand import Hand
from kinghall.hall.letters import Asked, Attend, Gone, Paid, Room, Tick, Ticket, arena_address, table_address
from kinghall.hall.lineup import Lineup
from kinghall.hall.needs import Needs
from kinghall.hall.post import Owner
from kinghall.hall.requests import Act, Join
from kinghall.hall.scribe import Scribe, Unfinished
from kinghall.players import house_limit, sanctions
from kinghall.players.sanctions import Restraints
from kinghall.store.journal import FencedError
from kinghall.wallet.escrow import RangeError, SeatedError

REDEAL_MS = 2_000
NEXT_HAND_MS = 15_000  # or until everyone has pressed 继续
SHEET_MS = 300_000  # how long a returning page still finds its result sheet


class _Deal(Struct, frozen=True):
    pass


class _Close(Struct, frozen=True):
    pass


Letter: TypeAlias = (
    Attend | Gone | Asked | Ticket | NoncesDue | Expired | Decided | Unfinished | Tick | _Deal | _Close
)


class Table(Owner):
    def __init__(self, needs: Needs, table_id: str, game: str, arena: Arena, next_seq: int = 0) -> None:
        super().__init__(table_address(table_id))
        self._needs = needs
        self._spec = GAMES[game]
        self._arena = arena
        self._scribe = Scribe(needs, table_id, next_seq)
        self._company = Company(needs.post, table_id)
        self._lineup = Lineup(self._company, self._spec, arena, needs.world.random)
        self._dealer: Dealer | None = None
        self._carry: Carry = {}
        self._timer: TimerHandle | None = None
        self._deal_at_ms: int | None = None
        self._dormant = False  # it would deal, but everyone is away
        self._places = 0  # as the arena knows them

    @classmethod
    def gathered(cls, needs: Needs, game: str, arena: Arena, tickets: Sequence[Ticket]) -> Self:
        table = cls(needs, needs.world.new_dated_id(), game, arena)
        for ticket in tickets:
            table._lineup.admit(ticket)
        table.remind(_Deal())
        return table

    @classmethod
    def recovered(cls, needs: Needs, unfinished: Unfinished) -> Self:
        game, arena = header.parse(unfinished.opened.header).game, unfinished.opened.arena
        # The hand keeps its terms, but the next one has today's.
        today = next(one for one in needs.settings.arenas[game] if one.id == arena.id)
        table = cls(needs, unfinished.table_id, game, today, unfinished.next_seq)
        for player_id, persona in unfinished.personas.items():
            table._company.add(Member(player_id, persona))
        table._lineup.sitters = list(unfinished.opened.sitters)
        table.remind(unfinished)
        return table

    def glance(self, letter: Letter) -> bool:
        if type(letter) is not Asked or type(letter.request) is not Act or self._dealer is None:
            return False
        member = self._company.find(letter.player_id)
        if member is None or member.seat is None or member.visit != letter.visit:
            return False
        if any(other.left for other in self._company):  # this action may put them out
            return False
        return self._dealer.act_at_a_glance(member.seat, letter.request)

    async def handle(self, letter: Letter) -> None:
        was_playing = self._is_playing()
        match letter:
            case Attend() | Gone() | Asked():
                await self._answer(letter)
            case Ticket():
                await self._admit(letter)
            case _ if self.retired:
                return
            case NoncesDue() | Expired() | Decided() if self._dealer is not None:
                await self._dealer.wake(letter)
            case _Deal():
                await self._deal()
            case Unfinished():
                await self._take_up(Hand.open(letter.opened)).resume(letter.later)
            case _Close() if self._deal_at_ms is None and not was_playing:
                self._close()
        await self._pay_leavers()
        if was_playing:
            self._after_any_end()
        self._take_stock()

    async def recover(self, error: Exception) -> None:
        """A fault here costs this hand, and nobody a coin."""
        await super().recover(error)
        if isinstance(error, FencedError) or self._dealer is None or not self._is_playing():
            return self._close()
        try:
            await self._dealer.abort()
        except Exception as second_error:
            await super().recover(second_error)
            return self._close()  # the next start takes the hand up again
        self._after_any_end()
        return self._take_stock()

    def cut_off(self, addresses: Container[str]) -> None:
        self._places = -1  # the arena may have moved, and know nothing of this table
        self.remind(Tick())

    def _is_playing(self) -> bool:
        return not self.retired and self._dealer is not None and self._dealer.hand.result is None

    async def _answer(self, letter: Attend | Gone | Asked) -> None:
        member = self._company.find(letter.player_id)
        if member is not None and self._dealer is not None:
            await Desk(self._company, self._dealer, self._next_in_ms).answer(member, letter)
        elif not isinstance(letter, Gone):
            join = letter.request if isinstance(letter, Asked) and isinstance(letter.request, Join) else None
            self._company.release(letter.player_id, join)

    async def _pay_leavers(self) -> None:
        """Someone who walked away while they could not give up is freed as soon as they are out."""
        for member in self._company:
            if member.left and member.seat is not None and self._dealer is not None:
                await self._dealer.pay_if_out(member.seat)
                if member.seat in self._dealer.hand.left:
                    self._company.release_paid(member)

    async def _admit(self, ticket: Ticket) -> None:
        """A newcomer watches until the next deal."""
        member = self._company.find(ticket.player_id)
        if self._dealer is None or (member is None and not self._lineup.places()):
            self._needs.post.send(arena_address(self._spec.id, self._arena.id), ticket)
        else:
            desk = Desk(self._company, self._dealer, self._next_in_ms)
            await desk.welcome(member or self._lineup.admit(ticket), ticket.visit)
        self._places = -1  # the arena has counted this ticket, whatever became of it

    async def _deal(self) -> None:
        if self._needs.store.pauses.causes and self._dealer is not None:
            return self._later(REDEAL_MS, _Deal())
        self._deal_at_ms = None
        trusting: list[str] = []
        if self._dealer is not None:  # the first deal's tickets are fresh
            self._lineup.obey(*await self._needs.store.read(self._restraints))
            trusting = self._dealer.hand.trusting_at_redeal()
        while self._lineup.draw_up():
            try:
                return await self._take_up(await self._open_hand()).begin(trusting)
            except RangeError as error:
                self._lineup.send_to_queue(
                    next(one for one in self._company if one.player_id == error.player_id)
                )
            except SeatedError as error:
                self._company.release(error.player_id)
        self._dormant = True
        return self._later(SHEET_MS, _Close())

    def _restraints(self, connection: Connection) -> tuple[dict[str, Restraints], set[str]]:
        ids, now_ms = [member.player_id for member in self._company], self._needs.world.clock.now_ms()
        sated = house_limit.reached(connection, self._needs.settings, ids, self._spec.id, self._arena, now_ms)
        return sanctions.of_each(connection, ids, now_ms), sated

    async def _open_hand(self) -> Hand:
        world, sitters = self._needs.world, self._lineup.sitters
        members = [self._company.find(sitter) if isinstance(sitter, str) else None for sitter in sitters]
        secret = world.random.randbytes(32).hex()
        fixed = deals.fix(
            hand=world.new_dated_id(),
            game=self._spec.id,
            rules=self._arena.rules,
            carry=self._carry,
            secret=secret,
            pledges=tuple(member.pledge if member else None for member in members),
        )
        turn_seconds = self._needs.settings.timings[self._spec.id].seconds
        hand = await self._scribe.open(fixed, secret, self._arena, sitters, turn_seconds)
        for member in filter(None, members):
            member.pledge = None
            if self._spec.lingers:  # its page shows their gold, which the fee has just changed
                self._needs.post.send(member.address, Paid())
        return hand

    def _take_up(self, hand: Hand) -> Dealer:
        self._dealer = Dealer(self._needs, self._scribe, self._company, hand, self)
        return self._dealer

    def _after_any_end(self) -> None:
        if not self.retired and self._dealer is not None and self._dealer.hand.result is not None:
            self._after_hand(self._dealer.hand, self._dealer.hand.result)

    def _after_hand(self, hand: Hand, result: Result) -> None:
        if result.void or self._spec.lingers:
            self._carry = {} if hand.aborted else hand.game.carry(hand.state)
            self._plan_deal(REDEAL_MS if result.void else NEXT_HAND_MS)
        else:
            self._later(SHEET_MS, _Close())
        self._company.show_end(hand, result, self._next_in_ms(), self._scribe.purses)
        self._lineup.note(hand)

    def _take_stock(self) -> None:
        if not self._company:
            self._close()
        elif self._dormant and any(member.visit for member in self._company):
            self._dormant = False
            self._plan_deal(REDEAL_MS)
        elif self._next_in_ms() and self._company.all_proceed():
            self._plan_deal(0)
        self._report_room()

    def _report_room(self) -> None:
        if self._places != (places := self._lineup.places()):
            self._places = places
            room = Room(self.address, places, self._lineup.people())
            self._needs.post.send(arena_address(self._spec.id, self._arena.id), room)

    def _plan_deal(self, pause_ms: int) -> None:
        delay_ms = round(pause_ms * self._needs.pace)
        self._deal_at_ms = self._needs.world.clock.steady_ms() + delay_ms
        self._later(delay_ms, _Deal())

    def _next_in_ms(self) -> int | None:
        return (
            None
            if self._deal_at_ms is None
            else max(0, self._deal_at_ms - self._needs.world.clock.steady_ms())
        )

    def _later(self, delay_ms: float, letter: Letter) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._needs.world.clock.call_later(delay_ms, lambda: self.remind(letter))

    def _close(self) -> None:
        self._needs.post.retire(self)
        if self._timer is not None:
            self._timer.cancel()
        if self._dealer is not None:
            self._dealer.stop()
            self._dealer = None  # it refers back to this table, which would then wait for the cycle collector
        for member in self._company:
            self._company.release(member.player_id)
        self._report_room()
