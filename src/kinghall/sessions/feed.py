"""Passes on to one page what the hall has for its player, and follows them from place to place."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from kinghall.matches.state import match_of
from kinghall.matchmaking import entrance
from kinghall.players import guests, sanctions
from kinghall.players.sanctions import Restraints
from kinghall.protocol import notices
from kinghall.protocol.addresses import (
    MATCH_REGISTRY,
    ONLINE_COUNTS,
    arena_address,
    match_address,
    player_address,
    table_address,
)
from kinghall.protocol.match_notices import Invited, Match, Parted, Summoned, Wanted
from kinghall.protocol.match_requests import Quit
from kinghall.protocol.messages import (
    Attend,
    LobbyChanged,
    MatchRequest,
    Paid,
    Redial,
    Released,
    TableRequest,
    Tell,
    Whereabouts,
)
from kinghall.protocol.notices import Arena, Farewell, Listing, Refused, Welcome
from kinghall.protocol.requests import Leave
from kinghall.runtime.actor import Actor, CutOff, Displaced, Effects, Failed, Started
from kinghall.sessions.place import Place
from kinghall.sessions.session import Requeue
from kinghall.table import journal
from kinghall.wallet import escrow

CALL_GAP_MS = 30_000  # between two tables that need one more


class _Arrived(Struct, frozen=True):
    welcome: Welcome
    restraints: Restraints
    table: str | None
    match: str | None
    has_waited: bool = False


class PlayerFeed(Actor[None]):
    def __init__(self, place: Place) -> None:
        super().__init__(player_address(place.player_id), None)
        self._place = place
        self._may_call_ms = 0

    def handle(self, message: object) -> Effects[None]:
        effects, place = Effects(None), self._place
        match message:
            case _ if place.is_over:
                effects.retires = True
            case Tell(sender) if sender == ONLINE_COUNTS or not place.restraints.banned:
                self._pass_on(effects, message)
            case Released():
                self._come_away(effects, message)
            case Paid(None):
                effects.read = lambda connection: Paid(escrow.gold(connection, place.player_id))
            case Paid(int(gold)):
                effects.send(place.page, notices.Purse(gold))
            case LobbyChanged():
                effects.send(place.page, notices.News())
            case Started():
                effects.read = partial(self._look_up, place.services.world.clock.now_ms())
            case _Arrived():
                self._arrive(effects, message)
            case Displaced() if place.may_move:
                self._hand_over(effects)
            case Displaced():
                place.end(effects, "replaced")
            # Dialling again mends anything. A queue's messages may pass through any node.
            case CutOff(lost) if place.queue or any(
                one in lost for one in (self.address, place.table, place.match)
            ):
                place.end(effects, "failed")
            case Redial() | Failed():
                place.end(effects, "failed")
        return effects

    def _pass_on(self, effects: Effects[None], tell: Tell) -> None:
        place, notice, is_mine = self._place, tell.notice, tell.session == self._place.session
        if type(notice) is notices.Table:
            self._sit_down(effects, tell, notice)
            place.may_move = notice.node not in (None, place.services.router.name)
            notice = notice if place.may_move else replace(notice, node=None)
        if tell.sender in (place.table, place.queue, ONLINE_COUNTS):
            is_shown = is_mine
        else:
            is_news_of_match = tell.sender == MATCH_REGISTRY or tell.sender.startswith(match_address(""))
            is_shown = is_news_of_match and self._follow_match(effects, tell)
        if is_shown:
            effects.send(place.page, notice)

    def _hand_over(self, effects: Effects[None]) -> None:
        """The session ends a little after its socket."""
        effects.retires = True
        effects.send(ONLINE_COUNTS, Whereabouts(*self._place.sender, connected=False))
        effects.send(self._place.page, Farewell("replaced"))

    def _sit_down(self, effects: Effects[None], tell: Tell, table: notices.Table) -> None:
        place = self._place
        if table.seat is None and table.match is None and place.table not in (None, tell.sender):
            # A double tap found a second table, and the player already has one.
            return effects.send(tell.sender, TableRequest(*place.sender, Leave()))
        place.leave_queue(effects)
        if place.table != tell.sender:
            place.ask_table(effects, Leave())
        place.table, place.left_hand = tell.sender, False
        place.report(effects, tell.sender if table.match else arena_address(table.game, table.arena))
        if tell.session != place.session:  # an earlier page of this player was the one in the queue
            place.to_table(effects, Attend(*place.sender))
        return None

    def _follow_match(self, effects: Effects[None], tell: Tell) -> bool:
        """Whether it is for this page. A player who enters a match, or parts from one, leaves their table."""
        place, notice = self._place, tell.notice
        if isinstance(notice, Match):
            place.match = tell.sender
            if tell.session != place.session:  # an earlier page of this player was the one that entered
                place.to_match(effects, Attend(*place.sender))
            if place.pledge is not None:
                place.pledge_to_match(effects, place.pledge)
        if isinstance(notice, Parted) and tell.sender == place.match:
            place.match = None
        if isinstance(notice, Wanted):
            return self._takes_call()
        if tell.session != place.session:
            return isinstance(notice, Invited | Summoned)
        if isinstance(notice, Parted) or (isinstance(notice, Match) and place.is_entering):
            place.ask_table(effects, Leave())
        place.is_entering = place.is_entering and not isinstance(notice, Match | Refused)
        return True

    def _takes_call(self) -> bool:
        now_ms = self._place.services.world.clock.steady_ms()
        if takes := now_ms >= self._may_call_ms:
            self._may_call_ms = now_ms + CALL_GAP_MS
        return takes

    def _come_away(self, effects: Effects[None], released: Released) -> None:
        place = self._place
        is_from_queue = place.table is None and place.queue is not None  # a table that could not deal
        if is_own := released.sender == place.table or is_from_queue:
            place.table, place.left_hand = (
                released.sender if released.unfinished else None,
                released.unfinished,
            )
        if released.join is not None and place.table is None:
            effects.send(place.session_address, Requeue(released.join))
        elif is_own:
            place.enter_lobby(effects)
        if is_own and released.why is not None:
            place.refuse(effects, released.why)

    def _look_up(self, now_ms: int, connection: Connection) -> _Arrived:
        player, settings = guests.find(connection, self._place.player_id), self._place.services.settings
        games = tuple(
            Listing(
                game, tuple(Arena(one.id, one.base, one.fee, one.min_gold, one.max_gold) for one in arenas)
            )
            for game, arenas in settings.open_arenas.items()
        )
        gold, game = escrow.gold(connection, player.id), entrance.usual_game(settings, player)
        table_id, match_id = journal.table_of(connection, player.id), match_of(connection, player.id)
        return _Arrived(
            Welcome(player.persona.name, player.persona.avatar, gold, game, games, settings.sign),
            sanctions.in_force(connection, player.id, now_ms),
            table_id and table_address(table_id),
            match_id and match_address(match_id),
        )

    def _arrive(self, effects: Effects[None], arrived: _Arrived) -> None:
        place, router = self._place, self._place.services.router
        missing = [one for one in (arrived.table, arrived.match) if one and not router.has(one)]
        if missing and not arrived.has_waited:
            effects.wait_for = partial(router.expect, missing, replace(arrived, has_waited=True))
            return
        place.table, place.match, place.restraints = (
            arrived.table or place.table,
            arrived.match,
            arrived.restraints,
        )
        place.is_known.set()
        effects.send(place.page, arrived.welcome)
        if place.restraints.banned:
            self._turn_out(effects)
            return
        if not place.to_table(effects, Attend(*place.sender)):
            place.enter_lobby(effects)
        place.to_match(effects, Attend(*place.sender))

    def _turn_out(self, effects: Effects[None]) -> None:
        """A banned player stays in the lobby, where their mail is. Any hand is played out for them."""
        place = self._place
        was_seated, had_match = place.ask_table(effects, Leave()), place.match is not None
        place.to_match(effects, MatchRequest(*place.sender, Quit()))
        place.table = place.match = None
        place.enter_lobby(effects)
        if was_seated or had_match:
            place.refuse(effects, "banned")
