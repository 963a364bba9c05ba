"""Scripted guests on real sockets. They dial again when dropped, as a page does."""

import asyncio
import random
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import cycle
from typing import Any, NamedTuple, TypeAlias

import aiohttp
import msgspec

from kinghall.games.arena import Level
from kinghall.games.registry import GAMES
from kinghall.load.figures import Figures
from kinghall.load.seat import GoneError, Message, Sitting, Stamps, Taste
from kinghall.world import HostError

DIALS_AT_ONCE = 256  # with few, the last of a large crowd wait minutes behind those who play already
DIAL_SECONDS = 20
REDIAL_SECONDS = (0.1, 0.5)
SETTLED_SECONDS = 300  # after a move that failed
BOT_LEVELS: tuple[Level, ...] = ("novice", "adept")

Socket: TypeAlias = aiohttp.ClientWebSocketResponse


class Plan(NamedTuple):
    urls: Sequence[str]  # of one hall's nodes
    players: int
    think_seconds: float = 0
    stay_seconds: float | None = None  # on average, before a guest leaves for good and another comes
    games: Sequence[str] = (Taste().game,)
    bot_tables: float = 0  # the share of tables at which one guest plays with bots

    def tastes(self) -> list[Taste]:
        """One for each player, so that every game has about as many tables."""
        tastes: list[Taste] = []
        owed = dict.fromkeys(self.games, 0.0)
        levels = {game: cycle(BOT_LEVELS) for game in self.games}
        for game in cycle(self.games):
            if len(tastes) >= self.players:
                break
            has_bots, owed[game] = divmod(owed[game] + self.bot_tables + 1e-9, 1)
            tastes += (
                [Taste(game, next(levels[game]))] if has_bots else [Taste(game)] * GAMES[game].table_size
            )
        return tastes[: self.players]


@asynccontextmanager
async def playing(
    plan: Plan, figures: Figures, on_dialled: Callable[[], object] = bool
) -> AsyncIterator[None]:
    """Entered once every guest is connected."""
    connector, timeout = aiohttp.TCPConnector(limit=0), aiohttp.ClientTimeout(DIAL_SECONDS)
    async with aiohttp.ClientSession(
        connector=connector, timeout=timeout, cookie_jar=aiohttp.DummyCookieJar()
    ) as http:
        crowd = _Crowd(http, plan, figures, await _build_of(http, plan.urls[0]))
        arrivals = [asyncio.get_running_loop().create_future() for _ in range(plan.players)]
        lives = [asyncio.create_task(crowd.live(*one)) for one in zip(arrivals, plan.tastes(), strict=True)]
        try:
            for arrival in arrivals:
                await arrival
                on_dialled()
            yield
        finally:
            for work in (*lives, *arrivals):
                work.cancel()
            await asyncio.gather(*lives, *arrivals, return_exceptions=True)


async def _build_of(http: aiohttp.ClientSession, url: str) -> str:
    try:
        async with http.get(url) as page:
            named = re.search(rb'name="build" content="(\w+)"', await page.content.read(1 << 16))
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        raise HostError("Cannot reach {url}: {cause}.", url=url, cause=error or "no answer") from None
    if named is None:
        raise HostError("There is no Kinghall at {url}.", url=url)
    return named[1].decode()


class _Crowd:
    def __init__(self, http: aiohttp.ClientSession, plan: Plan, figures: Figures, build: str) -> None:
        self._http = http
        self._plan = plan
        self._figures = figures
        self._build = build
        self._urls = cycle(plan.urls)
        self._dials = asyncio.Semaphore(DIALS_AT_ONCE)
        self._stamps: Stamps = {}

    async def live(self, arrival: asyncio.Future[None], taste: Taste) -> None:
        """One place in the crowd, which a new guest takes when the last has gone."""
        cookie = ""
        while True:
            try:
                async with self._dials:
                    url = next(self._urls)
                    cookie = cookie or await self._sign_up(url)
                    socket = await self._dial(url, cookie)
                if not arrival.done():
                    arrival.set_result(None)
                code = await self._stay(socket, taste, partial(self._move, url, cookie))
                self._figures.errors[f"closed: {code}"] += 1
            except GoneError:
                cookie = ""
                self._figures.replaced_guests += 1
                continue
            except Exception as error:
                if not arrival.done():
                    return arrival.set_exception(_explained(error))
                self._figures.errors[f"failed: {type(error).__name__}"] += 1
            await asyncio.sleep(random.uniform(*REDIAL_SECONDS))

    async def _sign_up(self, url: str) -> str:
        async with self._http.post(f"{url}/api/session", headers={"Origin": url}) as reply:
            reply.raise_for_status()
            return "; ".join(f"{name}={morsel.value}" for name, morsel in reply.cookies.items())

    async def _dial(self, url: str, cookie: str, **query: str) -> Socket:
        return await self._http.ws_connect(
            f"{url}/ws",
            params={"v": "1", "build": self._build, **query},
            headers={"Origin": url, "Cookie": cookie},
            timeout=aiohttp.ClientWSTimeout(ws_close=1),
        )

    async def _move(self, url: str, cookie: str, table: dict[str, Any]) -> Socket | None:
        """To the node that a notice names, as a page would."""
        with suppress(aiohttp.ClientError):
            nearer = await self._dial(url, cookie, node=table["node"], table=table["id"])
            if (await nearer.receive()).type is aiohttp.WSMsgType.TEXT:
                self._figures.moves += 1
                return nearer
            await nearer.close()
        return None

    async def _stay(
        self, socket: Socket, taste: Taste, move: Callable[[dict[str, Any]], Awaitable[Socket | None]]
    ) -> int | None:
        """Returns the code with which the socket was closed."""
        sitting, loop = Sitting(taste, self._figures, self._stamps), asyncio.get_running_loop()
        stay, think = self._plan.stay_seconds, self._plan.think_seconds
        leaves_at = loop.time() + random.expovariate(1 / stay) if stay else float("inf")
        thinking: asyncio.Task[None] | None = None
        may_move_at = 0.0

        async def act_later() -> None:
            await asyncio.sleep(think * random.uniform(0.5, 1.5))
            if sitting.is_awaited() and not socket.closed:
                await _send(socket, sitting.act())

        try:
            while (frame := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
                notice = msgspec.json.decode(frame.data)
                if isinstance(notice, dict) and "node" in notice and loop.time() >= may_move_at:
                    if nearer := await move(notice):
                        socket, left = nearer, socket
                        await left.close()
                        continue
                    may_move_at = loop.time() + SETTLED_SECONDS
                for answer in sitting.hear(notice):
                    if isinstance(answer, dict) and answer["t"] == "join" and loop.time() > leaves_at:
                        raise GoneError
                    await _send(socket, answer)
                if sitting.is_awaited() and not think:
                    await _send(socket, sitting.act())
                elif sitting.is_awaited() and (thinking is None or thinking.done()):
                    thinking = asyncio.create_task(act_later())
        finally:
            if thinking is not None:
                thinking.cancel()
            await socket.close()
        return socket.close_code


async def _send(socket: Socket, message: Message) -> None:
    await socket.send_frame(msgspec.json.encode(message), aiohttp.WSMsgType.TEXT)


def _explained(error: Exception) -> HostError:
    if isinstance(error, aiohttp.ClientResponseError) and error.status in (403, 429):
        return HostError("The hall limits this address. Start it with: kinghall serve --allow-load ADDRESS")
    return HostError("A guest could not connect: {cause}.", cause=error or type(error).__name__)
