import asyncio
from contextlib import asynccontextmanager

import pytest
from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.test_utils import TestClient, TestServer

from kinghall.hall.notices import Refused
from kinghall.limits import Allowance
from kinghall.web import wire
from kinghall.web.line import UNREAD_BYTES, Exchange, Handshake, Line
from kinghall.world import Clock

pytestmark = pytest.mark.real_time


class PlainServer(TestServer):
    async def _make_runner(self, **options):
        """As in the hall, a lost connection does not cancel its handler."""
        return web.AppRunner(self.app)


@asynccontextmanager
async def connected(allowance=None):
    """The hall's line, and a real client at the other end."""
    lines = asyncio.Queue()

    async def serve(request):
        handshake = Handshake(compress=False)
        transport = await handshake.take_over(request)
        lines.put_nowait((Line(transport, Exchange(), allowance), transport))
        return handshake

    application = web.Application()
    application.add_routes([web.get("/", serve)])
    server = PlainServer(application)
    async with TestClient(server) as client, client.ws_connect("/", autoping=False) as page:
        yield *await lines.get(), page


async def test_notices_of_any_length_arrive_whole_and_in_order():
    bare = len(wire.encode(Refused("", {})))
    notices = [Refused("x" * (size - bare), {}) for size in (bare, 125, 126, 127, 65_535, 65_536, bare)]
    async with connected() as (line, _, page):
        for notice in notices:
            line.send(notice)
        assert [await page.receive_str() for _ in notices] == [wire.encode(one).decode() for one in notices]


async def test_a_page_that_stops_reading_is_dropped_not_waited_for():
    notice = Refused("x" * 10_000, {})
    async with connected() as (line, transport, _):
        for _ in range(10_000):  # with no await, so the page reads nothing
            assert transport.get_write_buffer_size() <= UNREAD_BYTES
            line.send(notice)
        assert transport.is_closing()


async def test_pings_are_answered_and_count_as_messages():
    async with connected(Allowance(Clock(), burst=1, per_second=0)) as (_, _, page):
        for _ in range(2):
            await page.ping(b"there?")
        assert (await page.receive())[:2] == (WSMsgType.PONG, b"there?")
        assert (await page.receive())[:2] == (WSMsgType.CLOSE, WSCloseCode.POLICY_VIOLATION)


async def test_a_notice_sent_just_before_the_close_arrives():
    async with connected() as (line, _, page):
        line.send(notice := Refused("banned", {}))
        line.close("replaced")
        assert await page.receive_str() == wire.encode(notice).decode()
        assert (await page.receive())[:2] == (WSMsgType.CLOSE, 4002)


async def test_a_page_that_closes_is_answered():
    async with connected() as (line, _, page):
        line.on_loss = (lost := asyncio.Event()).set
        await page.close()
        await lost.wait()
        assert page.close_code == WSCloseCode.OK
