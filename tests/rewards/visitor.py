"""A player at the rewards' office, on a clock that the test sets."""

import asyncio
import itertools
from datetime import datetime

import msgspec
import pytest

from kinghall.players import tallies
from kinghall.rewards.catalogue import SCREENS, summary
from kinghall.store.history import FinishedHand, FinishedSeat
from kinghall.wallet import ledger
from kinghall.wallet.ledger import Leg
from kinghall.world import Clock, DeniedError, World
from tests.sim.stage import Stage

_numbers = itertools.count()


class Hall(Stage):
    """It opens at noon on Monday 2026-01-05, in Shanghai."""

    def __init__(self, database, **config):
        super().__init__(database, **config)
        self.set_time("2026-01-05 12:00")
        self.world = World(Clock(lambda: self._seconds), self.world.random)

    def set_time(self, local):
        self._seconds = datetime.fromisoformat(local).replace(tzinfo=self.settings.calendar.zone).timestamp()

    def wait(self, minutes):
        self._seconds += minutes * 60

    async def visitor(self, network=None, **owns):
        network, sessions = network or f"network {next(_numbers)}", self.parts.sessions
        visitor = Visitor(self, await sessions.player_id(await sessions.enter("", network)), network)
        visitor.own(**owns)
        return visitor

    async def chores(self):
        await asyncio.sleep(61)


class Visitor:
    def __init__(self, hall, player_id, network):
        self.hall = hall
        self.player_id = player_id
        self.network = network

    async def look(self, screen):
        return await self.hall.parts.rewards.look(self.player_id, self.network, SCREENS.get(screen, screen))

    async def summary(self):
        return await self.look(summary)

    async def claim(self, claim):
        return await self.hall.parts.rewards.claim(self.player_id, self.network, claim)

    async def denial(self, claim):
        before = await self.summary()
        with pytest.raises(DeniedError) as denied:
            await self.claim(claim)
        assert await self.summary() == before
        return denied.value.code

    def has(self, asset):
        return self.hall.read(lambda connection: ledger.balance(connection, self.player_id, asset))

    def own(self, **amounts):
        for asset, amount in amounts.items():
            change = amount - self.has(asset)
            legs = [Leg("mint", -change, None, asset), Leg("player", change, self.player_id, asset)]
            self.hall.write(lambda db, legs=legs: ledger.post(db, f"test:{next(_numbers)}", legs, 0))

    def finish(self, results, game="doudizhu", **counters):
        """Hands as the projections are given them: "WWL" is two wins and a loss."""
        for result in results:
            seat = FinishedSeat(
                player_id=self.player_id,
                bot_name=None,
                net=0,
                side=0,
                place=1 if result == "W" else 2,
                counters=counters,
            )
            fields = {"id": "", "arena": "", "record": "", "fee": 0, "game": game, "ending": "played"}
            hand = FinishedHand(**fields, ended_ms=self.hall.world.clock.now_ms(), seats=(seat,))
            for follow in (tallies.project, self.hall.parts.rewards.project):
                self.hall.write(lambda connection, follow=follow, hand=hand: follow(connection, [hand]))

    async def task(self, name):
        return next((task for task in (await self.look("tasks")).tasks if task.id == name), None)

    async def offer(self, name):
        return next((offer for offer in (await self.look("shop")).offers if offer.id == name), None)


def as_sent(value):
    return msgspec.json.encode(value).decode()
