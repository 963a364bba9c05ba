"""An entrant on a real socket, who goes to their table when it is due and lets 托管 play."""

import asyncio
from contextlib import suppress

import aiohttp

from tests.sockets import Guest, notice_in
from tests.web.served import post

LOOK_SECONDS = 1


class Entrant(Guest):
    is_due = False

    async def show(self, cup, slip):
        self.cup = cup
        for request in ({"t": "ShowSlip", "slip": slip}, {"t": "CheckIn"}):
            assert "code" not in await post(self, f"competitions/{cup}", **request)

    async def attend(self):
        """Until cancelled, across restarts."""
        while True:
            with suppress(aiohttp.ClientError, ConnectionError, TypeError):
                await self.dial()
                await self._follow()
            await asyncio.sleep(0.2)

    async def _follow(self):
        in_match = False
        while True:
            try:
                notice = notice_in(await self.socket.receive_str(timeout=LOOK_SECONDS))
            except TimeoutError:
                notice = {"t": "summoned" if not in_match else ""}
            in_match = notice["t"] == "match" or (in_match and notice["t"] != "parted")
            if notice["t"] == "summoned" and self.is_due:
                await self.send("entercompetition", id=self.cup)
            elif notice["t"] == "table" and notice["seat"] is not None and not notice["sheet"]:
                await self.send("trust", on=True)
