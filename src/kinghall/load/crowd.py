"""Scripted guests on real sockets. They dial again when dropped, as a page does."""

import asyncio
import random
import re
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from itertools import cycle
from typing import NamedTuple

import aiohttp
import msgspec

from kinghall.load.figures import Figures
from kinghall.load.seat import GoneError, Message, Sitting, Stamps
from kinghall.world import HostError

DIALS_AT_ONCE = 32
DIAL_SECONDS = 20
REDIAL_SECONDS = (0.1, 0.5)


class Plan(NamedTuple):
    urls: Sequence[str]  # of one hall's nodes
    players: int
    think_seconds: float = 0
    stay_seconds: float | None = None  # on average, before a guest leaves for good and another comes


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
        lives = [asyncio.create_task(crowd.live(arrival)) for arrival in arrivals]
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

    async def live(self, arrival: asyncio.Future[None]) -> None:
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
                await self._stay(socket)
                self._figures.errors[f"closed: {socket.close_code}"] += 1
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

    async def _dial(self, url: str, cookie: str) -> aiohttp.ClientWebSocketResponse:
        return await self._http.ws_connect(
            f"{url}/ws?v=1&build={self._build}",
            headers={"Origin": url, "Cookie": cookie},
            timeout=aiohttp.ClientWSTimeout(ws_close=1),
        )

    async def _stay(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        sitting, loop = Sitting(self._figures, self._stamps), asyncio.get_running_loop()
        stay, think = self._plan.stay_seconds, self._plan.think_seconds
        leaves_at = loop.time() + random.expovariate(1 / stay) if stay else float("inf")
        thinking: asyncio.Task[None] | None = None
        try:
            async for frame in socket:
                if frame.type is not aiohttp.WSMsgType.TEXT:
                    break
                if answer := sitting.hear(msgspec.json.decode(frame.data)):
                    if isinstance(answer, dict) and answer["t"] == "join" and loop.time() > leaves_at:
                        raise GoneError
                    await _send(socket, answer)
                elif sitting.is_awaited() and not think:
                    await _send(socket, sitting.act())
                elif sitting.is_awaited() and (thinking is None or thinking.done()):
                    thinking = asyncio.create_task(_act_later(socket, sitting, think))
        finally:
            if thinking is not None:
                thinking.cancel()
            await socket.close()


async def _act_later(socket: aiohttp.ClientWebSocketResponse, sitting: Sitting, seconds: float) -> None:
    await asyncio.sleep(seconds * random.uniform(0.5, 1.5))
    if sitting.is_awaited() and not socket.closed:
        await _send(socket, sitting.act())


async def _send(socket: aiohttp.ClientWebSocketResponse, message: Message) -> None:
    await socket.send_frame(msgspec.json.encode(message), aiohttp.WSMsgType.TEXT)


def _explained(error: Exception) -> HostError:
    if isinstance(error, aiohttp.ClientResponseError) and error.status in (403, 429):
        return HostError("The hall limits this address. Start it with: kinghall serve --allow-load ADDRESS")
    return HostError("A guest could not connect: {cause}.", cause=error or type(error).__name__)
