"""One page's stay in the hall. It knows where its player is, and passes letters both ways."""

import logging
from collections.abc import Container
from typing import Literal, Protocol, TypeAlias

from msgspec import Struct
from sqlalchemy import Connection

from kinghall.games.arena import Arena
from kinghall.games.rules import Refusal
from kinghall.hall import entrance, notices, scribe
from kinghall.hall.letters import (
    CROWD,
    Asked,
    Attend,
    Gone,
    Paid,
    Redial,
    Released,
    Replaced,
    Stirred,
    Tell,
    Ticket,
    Whereabouts,
    arena_address,
    player_address,
    table_address,
)
from kinghall.hall.matches.letters import match_address
from kinghall.hall.matches.liaison import Liaison
from kinghall.hall.matches.notices import Match, Parted
from kinghall.hall.matches.requests import Business, Chat, EnterRoom, Entry, Invite
from kinghall.hall.matches.state import match_of
from kinghall.hall.needs import Needs
from kinghall.hall.notices import BaseNotice, Listing, Moved, Refused
from kinghall.hall.post import Owner
from kinghall.hall.rates import Rates
from kinghall.hall.requests import Act, Beat, Join, Leave, Ready, Request, Reveal, Say, Sync, id_of
from kinghall.players import guests, house_limit, sanctions, ties
from kinghall.players.guests import Player
from kinghall.players.networks import LOAD
from kinghall.players.sanctions import Restraints
from kinghall.players.ties import Ties
from kinghall.wallet import escrow

Farewell: TypeAlias = Literal["replaced", "failed"]

log = logging.getLogger(__name__)


class Page(Protocol):
    """The hall's end of a socket. Neither call waits."""

    def send(self, notice: BaseNotice) -> None: ...

    def close(self, why: Farewell) -> None: ...


class HungUp(Struct, frozen=True):
    pass


class Visit(Owner):
    def __init__(
        self, needs: Needs, rates: Rates, player_id: str, page: Page, last_table: str | None, network: str
    ) -> None:
        super().__init__(player_address(player_id))
        self._needs = needs
        self._id = needs.world.new_id()
        self._player_id = player_id
        self._page = page
        self._table = last_table and table_address(last_table)
        self._queue: str | None = None
        self._left_hand = False  # in the lobby, while a hand at `_table` is played out
        self._liaison = Liaison(needs.post, player_id, self._id, network)
        self._entering = False
        self._rates = rates
        self._network = network
        self._restraints = Restraints()  # as last read. They are read again for whatever they would forbid
        self._over = False

    async def begin(self) -> None:
        def look_up(connection: Connection) -> tuple[Player, int, Restraints, str | None, str | None]:
            places = scribe.table_of(connection, self._player_id), match_of(connection, self._player_id)
            return *self._standing(connection), *places

        player, gold, self._restraints, table_id, match_id = await self._needs.store.read(look_up)
        for address in (table_id and table_address(table_id), match_id and match_address(match_id)):
            if address:
                await self._needs.post.expect(address)
        games = tuple(Listing(game, arenas) for game, arenas in self._needs.settings.arenas.items())
        persona = player.persona
        self._page.send(notices.Welcome(persona.name, persona.avatar, gold, self._last_game(player), games))
        self._table = table_address(table_id) if table_id else self._table
        if self._restraints.banned:
            self._turn_out(match_id)
            return
        if not self._to_table(Attend(self._player_id, self._id)):
            self._enter_lobby()
        self._liaison.attend(match_id)

    def glance(self, letter: object) -> bool:
        """What is only passed on, which is nearly everything."""
        if self._over:
            return True
        if type(letter) is Tell:
            if type(letter.notice) is not Moved:
                self._hear(letter)
            elif letter.visit == self._id and letter.sender == self._table and not self._restraints.banned:
                self._page.send(letter.notice)
            return True
        if type(letter) is Act:
            return not self._left_hand and self._to_table(Asked(self._player_id, self._id, letter))
        if type(letter) is Paid and letter.gold is not None:
            self._page.send(notices.Purse(letter.gold))
            return True
        if type(letter) is Stirred:
            self._page.send(notices.News())
            return True
        return False

    async def handle(
        self, letter: Request | Entry | Business | Redial | Tell | Released | Paid | Replaced | HungUp
    ) -> None:
        match letter:
            case _ if self.glance(letter) or isinstance(letter, Tell):
                pass
            case Released():
                await self._come_away(letter)
            case Paid():
                gold = await self._needs.store.read(
                    lambda connection: escrow.gold(connection, self._player_id)
                )
                self._page.send(notices.Purse(gold))
            case Replaced():
                self._end("replaced")
            case HungUp():
                self._end(None)
            case Redial():
                self._end("failed")
            case _ if code := self._rates.objection(self._player_id, letter, is_load=self._network == LOAD):
                self._page.send(Refused(code, {}, id_of(letter)))
            case _ if isinstance(letter, Say | Chat | Invite | Entry) and (
                why := await self._forbids(letter)
            ):
                self._page.send(Refused(why, {}))
            case _ if isinstance(letter, Entry | Business):
                self._deal_with_match(letter)
            case _:
                await self._answer(letter)

    def displaced(self) -> None:
        self.remind(Replaced())

    def cut_off(self, addresses: Container[str]) -> None:
        """Dialling again mends anything. A queue's letters may pass through any node."""
        if self._queue or any(
            one in addresses for one in (self.address, self._table, self._liaison.address) if one
        ):
            self.remind(Redial())

    async def recover(self, error: Exception) -> None:
        """The page dials again, and starts from what is durable."""
        await super().recover(error)
        self._end("failed")

    def _hear(self, tell: Tell) -> None:
        if self._restraints.banned and tell.sender != CROWD:
            return
        if self._liaison.hears(tell):
            self._keep_to_match(tell.notice)
            self._page.send(tell.notice)
        else:
            self._pass_on(tell)

    def _turn_out(self, match_id: str | None) -> None:
        """A banned player stays in the lobby, where their mail is. Any hand is played out for them."""
        was_seated = self._to_table(Asked(self._player_id, self._id, Leave()))
        self._table = None
        self._liaison.withdraw(match_id)
        self._enter_lobby()
        if was_seated or match_id is not None:
            self._page.send(Refused("banned", {}))

    async def _forbids(self, request: Say | Chat | Invite | Entry) -> str | None:
        """A new sanction makes the page dial again, so only the lapse of an old one need be looked for."""
        if self._restraints.banned or self._restraints.muted:
            self._restraints = await self._needs.store.read(self._in_force)
        if self._restraints.banned:
            return "banned"
        return "muted" if self._restraints.muted and isinstance(request, Say | Chat) else None

    def _keep_to_match(self, notice: BaseNotice) -> None:
        """A player who enters a match, or parts from one, leaves the table that they were at."""
        entered = isinstance(notice, Match) and self._entering
        self._entering = self._entering and not isinstance(notice, Match | Refused)
        if entered or isinstance(notice, Parted):
            self._to_table(Asked(self._player_id, self._id, Leave()))

    def _deal_with_match(self, request: Entry | Business) -> None:
        if not isinstance(request, Entry):
            if not self._liaison.ask(request):
                self._page.send(Refused("not_here", {}))
        elif self._liaison.address is not None and not isinstance(request, EnterRoom):
            self._page.send(Refused("in_match", {}))
        else:
            if self._queue is not None:
                self._enter_lobby()
            self._entering = self._liaison.address is None
            self._liaison.enter(request)

    async def _answer(self, request: Request) -> None:
        if isinstance(request, Ready | Reveal):
            self._liaison.pledge(request.pledge)
        for_table = not self._left_hand or isinstance(request, Join)
        if for_table and self._to_table(Asked(self._player_id, self._id, request)):
            return
        match request:
            case Join():
                await self._join(request)
            case Ready():
                pass
            case Leave():
                self._enter_lobby()
            case Sync() if self._queue is None:
                self._enter_lobby()
            case Sync() | Beat():
                self._page.send(notices.Pulse(0))
            case _:
                self._page.send(Refused("not_seated", {}, id_of(request)))

    async def _join(self, join: Join) -> bool:
        def look_up(connection: Connection) -> tuple[Player, int, Restraints, Ties]:
            player, gold, restraints = self._standing(connection)
            now_ms = self._needs.world.clock.now_ms()
            tied = ties.of(connection, player.id, self._network, restraints.separated_from, now_ms)
            return player, gold, restraints, tied

        player, gold, self._restraints, tied = await self._needs.store.read(look_up)
        game = join.game or self._last_game(player)
        arenas = self._needs.settings.arenas.get(game)
        arena = entrance.choose(arenas, join.arena, gold) if arenas else Refusal("no_such_arena")
        if self._liaison.address is not None:
            arena = Refusal("in_match")
        if self._restraints.banned:
            arena = Refusal("banned")
        if isinstance(arena, Refusal):
            self._page.send(Refused(arena.code, arena.params))
            return False
        people_only = join.people_only or await self._is_done_with_bots(game, arena)
        queue = arena_address(game, arena.id)
        await self._needs.post.expect(queue)
        if queue != self._queue:
            self._leave_queue()
        self._queue = queue
        self._report(queue)
        ticket = Ticket(
            player_id=player.id,
            visit=self._id,
            persona=player.persona,
            pledge=join.pledge,
            people_only=people_only,
            ties=tied,
        )
        return self._needs.post.send(queue, ticket)

    async def _is_done_with_bots(self, game: str, arena: Arena) -> bool:
        settings, now_ms = self._needs.settings, self._needs.world.clock.now_ms()
        if is_done := await self._needs.store.read(
            lambda db: bool(house_limit.reached(db, settings, [self._player_id], game, arena, now_ms))
        ):
            self._page.send(Refused("no_more_bots", {}))
        return is_done

    def _pass_on(self, tell: Tell) -> None:
        notice = tell.notice
        if isinstance(notice, notices.Table):
            if notice.seat is None and notice.match is None and self._table not in (None, tell.sender):
                # A double tap found a second table, and the player already has one.
                self._needs.post.send(tell.sender, Asked(self._player_id, self._id, Leave()))
                return
            self._leave_queue()
            if self._table != tell.sender:
                self._to_table(Asked(self._player_id, self._id, Leave()))
            self._table, self._left_hand = tell.sender, False
            self._report(tell.sender if notice.match else arena_address(notice.game, notice.arena))
            if tell.visit != self._id:  # an earlier page of this player was the one in the queue
                self._to_table(Attend(self._player_id, self._id))
        if tell.visit == self._id and tell.sender in (self._table, self._queue, CROWD):
            self._page.send(notice)

    async def _come_away(self, released: Released) -> None:
        from_queue = self._table is None and self._queue is not None  # a table that could not deal
        if released.sender != self._table and not from_queue:
            if released.join is not None and self._table is None:
                await self._join(released.join)
            return
        self._left_hand = released.unfinished
        self._table = released.sender if released.unfinished else None
        if released.join is None or not await self._join(released.join):
            self._enter_lobby()
        if released.why is not None:
            self._page.send(Refused(released.why, {}))

    def _enter_lobby(self) -> None:
        self._leave_queue()
        self._page.send(notices.Lobby(self._left_hand))
        self._report(None)

    def _leave_queue(self) -> None:
        if self._queue is not None:
            self._needs.post.send(self._queue, Gone(self._player_id, self._id))
            self._queue = None

    def _to_table(self, letter: Attend | Asked | Gone) -> bool:
        if self._table is None or not self._needs.post.send(self._table, letter):
            self._table, self._left_hand = None, False
        return self._table is not None

    def _report(self, arena: str | None) -> None:
        self._needs.post.send(CROWD, Whereabouts(self._player_id, self._id, arena, connected=not self._over))

    def _end(self, why: Farewell | None) -> None:
        self._over = True
        self._needs.post.retire(self)
        self._leave_queue()
        self._liaison.go()
        self._to_table(Gone(self._player_id, self._id))
        self._report(None)
        if why is not None:
            self._page.close(why)

    def _standing(self, connection: Connection) -> tuple[Player, int, Restraints]:
        player = guests.find(connection, self._player_id)
        return player, escrow.gold(connection, self._player_id), self._in_force(connection)

    def _in_force(self, connection: Connection) -> Restraints:
        return sanctions.in_force(connection, self._player_id, self._needs.world.clock.now_ms())

    def _last_game(self, player: Player) -> str:
        games = self._needs.settings.arenas
        return player.last_game if player.last_game in games else next(iter(games))
