"""What goes wrong in a simulation: the database, the process, and the line to each page."""

import asyncio

from sqlalchemy.exc import OperationalError

from kinghall.protocol.notices import Farewell
from tests.sim.stage import Page


class FaultyWorker:
    """A commit may be slow, fail, or happen and seem to fail. A crash may fall on either side of it."""

    def __init__(self, weather, after_work):
        self._weather = weather
        self._after_work = after_work

    async def run(self, work):
        await self._hazard("failed commit")
        value = work()
        self._after_work()
        await self._hazard("lost reply")
        return value

    def close(self):
        pass

    async def _hazard(self, failure):
        weather = self._weather
        if weather.strikes("crash", 0.0005):
            weather.crash.set()
        await asyncio.sleep(weather.random.expovariate(1) if weather.strikes("slow commit", 0.005) else 0.001)
        if weather.strikes(failure, 0.01):
            raise OperationalError("", None, OSError(failure))


class Weather:
    def __init__(self, random, seen):
        self.random = random
        self.crash = asyncio.Event()
        self.is_calm = True
        self._seen = seen

    def strikes(self, fault, chance):
        struck = not self.is_calm and self.random.random() < chance
        self._seen[fault] += struck
        return struck


class FarPage(Page):
    """Its requests are dropped, doubled and overtaken, and its socket may die without the hall knowing."""

    def __init__(self, stage, player_id, weather, on_notice):
        super().__init__(stage, player_id)
        self.is_deaf = False
        self._weather = weather
        self._on_notice = on_notice

    async def connect(self):
        self.is_deaf, self.match = False, None
        await super().connect()

    def ask(self, request):
        weather, later = self._weather, asyncio.get_running_loop().call_later
        if weather.strikes("dropped request", 0.02):
            return
        if weather.strikes("doubled request", 0.05):
            later(weather.random.choice([0, 0.002, 3]), super().ask, request)
        if weather.strikes("late request", 0.03):
            later(weather.random.expovariate(1 / 5), super().ask, request)
        else:
            super().ask(request)

    def send(self, notice):
        if isinstance(notice, Farewell):
            return self.close(notice.why)
        self._on_notice(self, notice)
        self.is_deaf = self.is_deaf or self._weather.strikes("dropped notices", 0.002)
        if not self.is_deaf:
            super().send(notice)
            del self.notices[:-50]
        return None

    def close(self, why):
        if why != "replaced":  # by this page's own next socket
            super().close(why)
