"""A guest on a real socket, who speaks the wire format as docs/developers/socket.md gives it."""

import asyncio
import itertools
import json
import re
from random import Random

import aiohttp
import msgspec

from kinghall.fair.header import pledge
from kinghall.games.registry import GAMES
from tests.seeded import own_chance


def notice_in(frame):
    return _spelled_out(frame, "moved", ("n", "events", "turns", "ack", "banks"))


def request_in(frame):
    return _spelled_out(frame, "act", ("hand", "id", "prompt", "action"))


def _spelled_out(frame, kind, fields):
    message = json.loads(frame)
    return {"t": kind, **dict(zip(fields, message, strict=False))} if isinstance(message, list) else message


class Guest:
    def __init__(self, hall, **connecting):
        self.hall = hall
        self._connecting = connecting
        self.socket = None
        self.http = None
        self._nonce = own_chance("guest").randbytes(32).hex()
        self._ids = itertools.count(1)

    async def __aenter__(self):
        jar = aiohttp.CookieJar(unsafe=True)
        # A kept connection would die with a killed hall.
        fresh = aiohttp.TCPConnector(force_close=True, **self._connecting)
        headers = {"Origin": self.hall.url}
        self.http = aiohttp.ClientSession(self.hall.url, connector=fresh, cookie_jar=jar, headers=headers)
        (await self.http.post("/api/session")).raise_for_status()
        return self

    async def __aexit__(self, *_):
        await self.http.close()

    async def dial(self, **query):
        page = await (await self.http.get("/")).text()
        build = re.search(r'name="build" content="(\w+)"', page)[1]
        self.socket = await self.http.ws_connect("/ws", params={"v": "1", "build": build, **query})

    async def send(self, kind, **fields):
        await self.socket.send_json({"t": kind, **fields})

    async def hear(self, *kinds):
        """The next notice of one of these kinds."""
        async with asyncio.timeout(60):
            while (notice := notice_in(await self.socket.receive_str()))["t"] not in kinds:
                pass
        return notice

    async def close_code(self):
        async with asyncio.timeout(60):
            async for _ in self.socket:
                pass
        return self.socket.close_code

    async def sit(self, **join):
        await self.dial()
        await self.send("join", pledge=pledge(self._nonce), **join)
        table = await self.hear("table")
        assert json.loads(table["header"])["pledges"][table["seat"]] == pledge(self._nonce)
        await self.send("reveal", hand=table["hand"], nonce=self._nonce, pledge="0" * 64)
        await self.hear("dealt")

    async def have_played_out(self):
        """By 托管, through any redeal. Returns the `ended` notice."""
        await self.send("trust", on=True)
        while (ended := await self.hear("ended"))["sheet"]["void"]:
            pass
        return ended

    async def look(self):
        await self.send("sync")
        return await self.hear("table")

    async def take_turn(self):
        """Play a bot's choice if it is this seat's turn. Returns the action once it is acknowledged."""
        table = await self.look()
        prompt = next((prompt for seat, prompt, _ in table["turns"] if seat == table["seat"]), None)
        if prompt is None:
            return None
        game = GAMES[table["game"]]
        view = msgspec.convert(table["view"], game.view_type)
        # Someone must call, or the hand would be void.
        action = "call" if not view.bids else game.bot(view, "novice", Random(0))
        act_id = next(self._ids)
        await self.socket.send_json([table["hand"], act_id, prompt, action])
        while (answer := await self.hear("moved", "refused")).get("ack") != act_id:
            assert answer["t"] == "moved"
        return [table["seat"], action]
