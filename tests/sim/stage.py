"""The real hall on a virtual clock, and pages that a test drives without sockets."""

import asyncio
import itertools
import json
from contextlib import AsyncExitStack

import msgspec

from kinghall import app
from kinghall.config.settings import settle
from kinghall.fair.header import pledge
from kinghall.games.registry import GAMES
from kinghall.history import audit
from kinghall.history.export import exported
from kinghall.protocol.match_notices import Match, Parted
from kinghall.protocol.notices import (
    Dealt,
    Ended,
    Farewell,
    Lobby,
    Moved,
    Purse,
    Refused,
    Table,
    Waiting,
    Welcome,
)
from kinghall.protocol.requests import Act, Join, Reveal, Sync
from kinghall.sessions.place import HungUp
from kinghall.web.socket.connection import decode
from kinghall.web.socket.writer import encode
from tests.sim.virtual import InlineBots, InlineWorker, virtual_world

MOMENT_SECONDS = 0.05


async def moment():
    await asyncio.sleep(MOMENT_SECONDS)


async def until(condition, seconds=900):
    for _ in range(int(seconds / MOMENT_SECONDS)):
        if condition():
            return
        await moment()
    raise AssertionError("it never happened")


class Stage:
    def __init__(self, database, *, seed=0, pace=1, new_bots=InlineBots, new_worker=InlineWorker, **config):
        self.database = database
        self.world = virtual_world(seed)
        self.settings = settle(config)
        self.parts = None
        self.pages = []
        self._networks = itertools.count()
        self._options = (pace, new_worker, new_bots)
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        running = app.running(self.database, self.settings, self.world, *self._options)
        self.parts = await self._stack.enter_async_context(running)
        return self

    async def __aexit__(self, *failure):
        await self._stack.aclose()
        if not any(failure):
            assert self.faults() == []

    async def restart(self, down_seconds=1):
        """A hall saves nothing as it closes, so this is a crash."""
        for page in self.pages:
            page.session = None
        await self._stack.aclose()
        await asyncio.sleep(down_seconds)
        await self.__aenter__()

    async def new_player(self):
        sessions = self.parts.sessions
        return await sessions.player_id(await sessions.enter("", f"network {next(self._networks)}"))

    async def guest(self):
        return await self.tab(await self.new_player())

    async def tab(self, player_id):
        page = Page(self, player_id)
        self.pages.append(page)
        await page.connect()
        return page

    async def table(self, people=3, **join):
        """People dealt in together, in seat order."""
        pages = [await self.guest() for _ in range(people)]
        for page in pages:
            page.join(**join)
        await until(lambda: all(page.view for page in pages))
        return sorted(pages, key=lambda page: page.table.seat or 0)

    def read(self, job):
        with self.database.reader.begin() as connection:
            return job(connection)

    def write(self, job):
        with self.database.writer.begin() as connection:
            return job(connection)

    def faults(self):
        return self.read(lambda connection: list(audit.faults(connection)))

    def records(self):
        return self.read(lambda connection: list(exported(connection)))


class Page:
    """Keeps what a browser would, and reveals its nonce by itself."""

    def __init__(self, stage, player_id):
        self.stage = stage
        self.player_id = self.network = player_id
        self.session = self.farewell = self.place = self.table = self.view = self.sheet = self.gold = None
        self.match = None
        self.turns = ()
        self.notices = []
        self.reveals = True
        self._nonces = {}
        self._ids = itertools.count(1)
        self._n = 0

    async def connect(self):
        self.place = None
        self.session = self.stage.parts.hall.admit(
            self.player_id, self, self.table and self.table.id, self.network
        )
        await moment()

    def hang_up(self):
        self.session(HungUp())
        self.session = None

    def ask(self, request):
        if self.session is not None:
            self.session(decode(msgspec.json.encode(request)))

    def join(self, **fields):
        self.ask(Join(self.new_pledge(), **fields))

    def new_pledge(self):
        nonce = self.stage.world.random.randbytes(32).hex()
        self._nonces[pledge(nonce)] = nonce
        return pledge(nonce)

    @property
    def turn(self):
        return next((turn for turn in self.turns if turn.seat == self.table.seat), None)

    def acting(self, action, **changes):
        fields = {"hand": self.table.hand, "id": next(self._ids), "prompt": self.turn and self.turn.prompt}
        return Act(**{**fields, "action": action, **changes})

    async def act(self, action, **changes):
        """The refusal's code, if there was one."""
        return await self.refusal_of(self.acting(action, **changes))

    async def refusal_of(self, request):
        seen = len(self.notices)
        self.ask(request)
        await moment()
        return next((notice.code for notice in self.notices[seen:] if isinstance(notice, Refused)), None)

    async def look(self):
        """The view as it is now, since this page does not follow events."""
        self.ask(Sync())
        await moment()
        return self.view

    async def advice(self):
        return GAMES[self.table.game].bot(await self.look(), "novice", self.stage.world.random)

    async def take_turn(self, random):
        """As a novice, if it is still this seat's turn once it has looked."""
        self.view = None
        if await self.look() is not None and self.turn:
            self.ask(self.acting(GAMES[self.table.game].bot(self.view, "novice", random)))

    def all(self, kind):
        return [notice for notice in self.notices if isinstance(notice, kind)]

    def send(self, notice):
        if isinstance(notice, Farewell):
            return self.close(notice.why)
        encode(notice)
        self.notices.append(notice)
        if isinstance(notice, Lobby | Waiting | Table):
            self.place, self.turns, self._n = notice, (), 0
        elif hasattr(notice, "n") and type(notice).__name__ != "Pulse":
            self._n += 1
            assert notice.n == self._n
        match notice:
            case Welcome() | Purse():
                self.gold = notice.gold
            case Table():
                self.table, self.view, self.turns, self.sheet = (
                    notice,
                    notice.view,
                    notice.turns,
                    notice.sheet,
                )
                self._reveal()
            case Match() | Parted():
                self.match = notice if isinstance(notice, Match) else None
            case Dealt():
                self.view, self.turns = notice.view, notice.turns
            case Moved():
                self.turns = notice.turns
            case Ended():
                self.sheet, self.turns = notice.sheet, ()
        return None

    def close(self, why):
        self.farewell, self.session = why, None

    def _reveal(self):
        table = self.table
        if self.reveals and table.view is None and table.seat is not None:
            nonce = self._nonces.get(json.loads(table.header)["pledges"][table.seat])
            if nonce:
                self.ask(Reveal(table.hand, nonce, self.new_pledge()))


async def play_out(pages):
    """Every page takes a bot's advice until the hand is over."""
    for _ in range(20_000):
        if all(page.sheet and not page.sheet.void for page in pages):
            return await moment()
        page = next((page for page in pages if page.turn), None)
        await (page.act(await page.advice()) if page else moment())
    raise AssertionError("the hand never ended")


def on_turn(pages):
    return next(page for page in pages if page.turn)
