import asyncio
from contextlib import asynccontextmanager

import pytest
from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.test_utils import TestClient, TestServer
from websockets.frames import Frame, Opcode

from kinghall.limits import Allowance
from kinghall.protocol.notices import Farewell, Refused
from kinghall.protocol.requests import Beat
from kinghall.web.socket.connection import Connection, Handshake
from kinghall.web.socket.writer import UNREAD_BYTES, WriteBatcher, encode
from kinghall.world import Clock

pytestmark = pytest.mark.real_time


class PlainServer(TestServer):
    async def _make_runner(self, **options):
        """As in the hall, a lost connection does not cancel its handler."""
        return web.AppRunner(self.app)


@asynccontextmanager
async def connected(allowance=None):
    """The hall's connection, and a real client at the other end."""
    connections = asyncio.Queue()

    async def serve(request):
        handshake = Handshake(compress=False)
        transport = await handshake.take_over(request)
        connections.put_nowait((Connection(transport, WriteBatcher(), allowance), transport))
        return handshake

    application = web.Application()
    application.add_routes([web.get("/", serve)])
    server = PlainServer(application)
    async with TestClient(server) as client, client.ws_connect("/", autoping=False) as page:
        yield *await connections.get(), page


async def test_notices_of_any_length_arrive_whole_and_in_order():
    bare = len(encode(Refused("", {})))
    notices = [Refused("x" * (size - bare), {}) for size in (bare, 125, 126, 127, 65_535, 65_536, bare)]
    async with connected() as (connection, _, page):
        for notice in notices:
            connection.writer.send(notice)
        assert [await page.receive_str() for _ in notices] == [encode(one).decode() for one in notices]


async def test_a_page_that_stops_reading_is_dropped_not_waited_for():
    notice = Refused("x" * 10_000, {})
    async with connected() as (connection, transport, _):
        for _ in range(10_000):  # with no await, so the page reads nothing
            assert transport.get_write_buffer_size() <= UNREAD_BYTES
            connection.writer.send(notice)
        assert transport.is_closing()


async def test_pings_are_answered_and_count_as_messages():
    async with connected(Allowance(Clock(), burst=1, per_second=0)) as (_, _, page):
        for _ in range(2):
            await page.ping(b"there?")
            assert (await page.receive())[:2] == (WSMsgType.PONG, b"there?")
        assert (await page.receive())[:2] == (WSMsgType.CLOSE, WSCloseCode.POLICY_VIOLATION)


async def test_a_notice_sent_just_before_the_close_arrives():
    async with connected() as (connection, _, page):
        connection.writer.send(notice := Refused("banned", {}))
        connection.writer.send(Farewell("replaced"))
        assert await page.receive_str() == encode(notice).decode()
        assert (await page.receive())[:2] == (WSMsgType.CLOSE, 4002)


async def test_a_page_that_closes_is_answered():
    async with connected() as (connection, _, page):
        connection.on_loss = (lost := asyncio.Event()).set
        await page.close()
        await lost.wait()
        assert page.close_code == WSCloseCode.OK


def masked(opcode, payload, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


async def test_a_request_may_come_in_pieces_with_a_ping_between():
    async with connected() as (connection, _, _):
        connection.listener = (heard := []).append
        pieces = (
            masked(Opcode.TEXT, b'{"t":', fin=False),
            masked(Opcode.PING, b""),
            masked(Opcode.CONT, b'"beat"}'),
        )
        for byte in b"".join(pieces):
            connection.data_received(bytes([byte]))
        assert heard == [Beat()]


@pytest.mark.parametrize(
    ("stream", "code"),
    [
        (b"\x81\x02hi", WSCloseCode.PROTOCOL_ERROR),
        (masked(Opcode.CONT, b"of nothing"), WSCloseCode.PROTOCOL_ERROR),
        (masked(Opcode.TEXT, b"\xff"), WSCloseCode.INVALID_TEXT),
        (masked(Opcode.TEXT, b"x" * 2049)[:8], WSCloseCode.MESSAGE_TOO_BIG),
        (
            masked(Opcode.TEXT, b"x" * 2000, fin=False) + masked(Opcode.CONT, b"x" * 49),
            WSCloseCode.MESSAGE_TOO_BIG,
        ),
    ],
    ids=["unmasked", "stray piece", "not UTF-8", "too long by its head", "too long in pieces"],
)
async def test_a_wrong_frame_closes_the_socket_with_its_code(stream, code):
    async with connected() as (connection, _, page):
        connection.data_received(stream)
        assert (await page.receive())[:2] == (WSMsgType.CLOSE, code)
