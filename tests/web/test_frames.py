import asyncio
from itertools import cycle, pairwise
from random import Random
from unittest.mock import Mock

import pytest
from aiohttp import WSCloseCode
from aiohttp.http import WebSocketWriter

from kinghall.web.frames import BINARY, CLOSE, CONTINUATION, PING, PONG, TEXT, FrameError, Reader

LIMIT = 70_000
FINAL = 0x80


def masked(first, payload, size=None):
    size, mask = len(payload) if size is None else size, b"\x37\xfa\x21\x3d"
    head = bytes([first, 0x80 | size]) if size < 126 else bytes([first, 0xFF]) + size.to_bytes(8)
    return head + mask + bytes(byte ^ key for byte, key in zip(payload, cycle(mask)))


def read(*chunks, limit=LIMIT):
    reader, heard = Reader(limit), []
    for chunk in chunks:
        reader.feed(chunk, lambda *frame: heard.append(frame))
    return heard


def test_the_standards_own_example():
    assert read(bytes.fromhex("818537fa213d7f9f4d5158")) == [(TEXT, b"Hello")]


@pytest.mark.parametrize("seed", range(20))
async def test_what_aiohttp_writes_is_read_however_it_is_cut(seed):
    random, stream = Random(seed), bytearray()
    transport = Mock(asyncio.Transport, write=stream.extend, is_closing=bool)
    writer = WebSocketWriter(Mock(_paused=False), transport, use_mask=True, random=random)
    sent = [(BINARY, random.randbytes(size)) for size in (0, 1, 125, 126, 127, 65_535, 65_536, LIMIT)]
    sent += [(TEXT, "王炸".encode() * 50), (TEXT, b"\0pass"), (TEXT, b""), (PING, b"x" * 125), (PONG, b"")]
    random.shuffle(sent)
    starts = []
    for kind, payload in sent:
        starts.append(len(stream))
        await writer.send_frame(payload, kind)
    cuts = sorted(start + random.randrange(16) for start in starts for _ in range(seed))
    assert read(*(bytes(stream[a:b]) for a, b in pairwise([0, *cuts, None]))) == sent


def test_a_message_may_come_in_pieces_with_a_ping_between():
    word = "春天".encode()
    pieces = masked(TEXT, word[:2]), masked(FINAL | PING, b"?"), masked(FINAL | CONTINUATION, word[2:])
    heard = read(*pieces, masked(FINAL | TEXT, b"next"))
    assert heard == [(CONTINUATION, b""), (PING, b"?"), (TEXT, word), (TEXT, b"next")]


@pytest.mark.parametrize(
    ("stream", "code"),
    [
        (b"\x81\x02hi", WSCloseCode.PROTOCOL_ERROR),
        (b"\x81\x7e\x00\x02hi", WSCloseCode.PROTOCOL_ERROR),
        (masked(FINAL | 0x40 | TEXT, b"deflated"), WSCloseCode.PROTOCOL_ERROR),
        (masked(FINAL | 3, b""), WSCloseCode.PROTOCOL_ERROR),
        (masked(FINAL | CONTINUATION, b"of nothing"), WSCloseCode.PROTOCOL_ERROR),
        (masked(TEXT, b"one") + masked(FINAL | TEXT, b"two"), WSCloseCode.PROTOCOL_ERROR),
        (masked(PING, b"in pieces"), WSCloseCode.PROTOCOL_ERROR),
        (masked(FINAL | CLOSE, b"x" * 126), WSCloseCode.PROTOCOL_ERROR),
        (masked(FINAL | TEXT, b"\xff"), WSCloseCode.INVALID_TEXT),
        (masked(FINAL | TEXT, b"\xf0\x9f\x80"), WSCloseCode.INVALID_TEXT),
        (masked(FINAL | TEXT, b"", size=201), WSCloseCode.MESSAGE_TOO_BIG),
        (masked(FINAL | BINARY, b"", size=2**64 - 1), WSCloseCode.MESSAGE_TOO_BIG),
        (masked(TEXT, b"x" * 101) + masked(CONTINUATION, b"", size=100), WSCloseCode.MESSAGE_TOO_BIG),
    ],
)
def test_a_wrong_frame_is_refused_without_waiting_for_more(stream, code):
    with pytest.raises(FrameError) as raised:
        read(stream, limit=200)
    assert raised.value.code == code
