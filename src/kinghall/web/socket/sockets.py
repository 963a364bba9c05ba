"""Lets pages in by their WebSockets, and keeps watch over those that are open."""

from aiohttp import WSCloseCode, web

from kinghall.hall import Hall
from kinghall.limits import Allowance, Allowances
from kinghall.players.networks import LOAD
from kinghall.protocol.notices import Paused
from kinghall.sessions.place import HungUp
from kinghall.store.pauses import Pauses
from kinghall.web.authenticator import Authenticator
from kinghall.web.socket.connection import Connection, Handshake
from kinghall.web.socket.writer import CLOSE_SECONDS, Close, WriteBatcher
from kinghall.world import Clock

VERSION = "1"
BURST_MESSAGES = 200
MESSAGES_PER_SECOND = 100
BURST_DIALS = 30  # by one player
DIALS_PER_SECOND = 1
ROUND_MS = 5_000
PING_ROUND, DROP_ROUND = 5, 7  # of a silence; the first may have been a short one
PAUSE_NEWS_MS = 1_000


class Sockets:
    def __init__(self, hall: Hall, auth: Authenticator, clock: Clock, build: str) -> None:
        self._hall = hall
        self._auth = auth
        self._clock = clock
        self._build = build
        self._dials = Allowances(clock, BURST_DIALS, DIALS_PER_SECOND)
        self._batcher = WriteBatcher()
        self._open: set[Connection] = set()
        self._is_closing = False

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        self._auth.check_origin(request)
        player_id, network = await self._auth.player_id(request), self._auth.network(request)
        if player_id is not None and network != LOAD and not self._dials.take(player_id):
            raise web.HTTPTooManyRequests(headers={"Retry-After": "1"})
        handshake = Handshake(compress=False)  # a compressor costs each socket about 256 kB
        if (transport := await handshake.take_over(request)) is None:
            return handshake
        allowance = None if network == LOAD else Allowance(self._clock, BURST_MESSAGES, MESSAGES_PER_SECOND)
        connection = Connection(transport, self._batcher, allowance)
        if self._is_closing:  # the handshake was under way when the others were closed
            connection.writer.close(WSCloseCode.SERVICE_RESTART)
        elif (request.query.get("v"), request.query.get("build")) != (VERSION, self._build):
            connection.writer.close(Close.OUTDATED)
        elif request.query.get("node") not in (None, self._hall.node_name):
            connection.writer.close(Close.WRONG_NODE)
        elif player_id is None:
            connection.writer.close(Close.NO_SESSION)
        else:
            self._attend(connection, player_id, request.query.get("table"), network)
        return handshake

    async def turn_away(self, request: web.Request) -> web.WebSocketResponse:
        """A page that has been shut out loads again, and so shows the door."""
        handshake = web.WebSocketResponse(compress=False, timeout=CLOSE_SECONDS)
        await handshake.prepare(request)
        await handshake.close(code=Close.OUTDATED)
        return handshake

    def count(self) -> int:
        return len(self._open)

    async def tell_of_pauses(self, pauses: Pauses) -> None:
        """Until cancelled. Repeating it also reassures pages whose beats wait behind a table's write."""
        told = False
        while True:
            await self._clock.sleep(PAUSE_NEWS_MS)
            if pauses.causes or told:
                told = bool(pauses.causes)
                for connection in self._open:
                    connection.writer.send(Paused(told))

    async def drop_the_silent(self) -> None:
        """Until cancelled."""
        while True:
            await self._clock.sleep(ROUND_MS)
            for connection in self._open:
                connection.silences += 1
                if connection.silences == PING_ROUND:
                    connection.writer.ping()
                elif connection.silences == DROP_ROUND:
                    connection.writer.drop()

    async def close_all(self, _app: web.Application) -> None:
        self._is_closing = True
        for connection in self._open:
            connection.writer.close(WSCloseCode.SERVICE_RESTART)
        for _ in range(CLOSE_SECONDS * 100):
            if self._open:
                await self._clock.sleep(10)

    def _attend(self, connection: Connection, player_id: str, last_table: str | None, network: str) -> None:
        submit = self._hall.admit(player_id, connection.writer, last_table, network)

        def hang_up() -> None:
            self._open.remove(connection)
            submit(HungUp())

        connection.listener, connection.on_loss = submit, hang_up
        self._open.add(connection)
