"""A hall in the test's own process, on a real socket, with a clock that the test sets."""

import contextlib

from kinghall import app
from kinghall.config.settings import settle
from kinghall.hosting.address import listen
from kinghall.hosting.premises import Premises
from kinghall.serving import serving
from kinghall.store import folder
from kinghall.world import Clock, World
from tests.seeded import own_chance
from tests.sim.virtual import InlineBots

MARKUP = "<img src=x onerror=alert(1)> '; --"


class Hall(contextlib.AsyncExitStack):
    def __init__(self, database, data, settings=None):
        super().__init__()
        self._database, self._data, self._settings = database, data, settings or settle({})
        self.seconds = 1_800_000_000

    async def __aenter__(self):
        listener = self.enter_context(listen("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        world = World(Clock(lambda: self.seconds), own_chance("hall"))
        running = app.running(self._database, self._settings, world, 0, new_bots=InlineBots)
        self.parts = await self.enter_async_context(running)
        await self.enter_async_context(
            serving(self.parts, listener, Premises(self.url, self._data, owns_data=True))
        )
        self.secret = (self._data / folder.SECRET_NAME).read_text()
        return self


async def post(guest, path, **body):
    return await (await guest.http.post(f"/api/{path}", json=body)).json()


async def get(guest, path):
    return await (await guest.http.get(f"/api/{path}")).json()
