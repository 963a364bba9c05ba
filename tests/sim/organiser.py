"""A simulated club admin, who runs one small competition after another and meddles in each."""

import asyncio
from contextlib import suppress

from sqlalchemy.exc import OperationalError

from kinghall.clubs import founding
from kinghall.competitions import draws, keeping, orders
from kinghall.competitions.competition import Terms
from kinghall.world import DeniedError

CLUB, CLUB_NUMBER = "club", "1234567"
FORMATS = ("swiss", "round_robin", "knockout", "swiss_knockout")


class Organiser:
    def __init__(self, stage, player_id, random, codes):
        self._stage = stage
        self._player_id = player_id
        self._random = random
        self._codes = codes
        self._made = 0

    async def live(self):
        await self._stage.parts.store.write(
            lambda db: founding.found(
                db, CLUB, self._player_id, "club", [CLUB_NUMBER], 0, needs_approval=False
            )
        )
        while True:
            await asyncio.sleep(self._random.expovariate(1 / 4))
            with suppress(DeniedError, OperationalError):
                await self._step()

    async def _step(self):
        parts, random = self._stage.parts, self._random
        cup = await parts.store.read(lambda db: keeping.find(db, self._codes["competition"]))
        if cup is None or cup.is_over:
            self._made += 1
            self._codes["competition"] = f"cup{self._made}"
            limit = random.choice([{"hands": 1}, {"minutes": 1}])
            terms = Terms(
                title="cup",
                game="paodekuai",
                rules={},
                seats=2,
                format=random.choice(FORMATS),
                rounds=1,
                finalists=2,
                **limit,
            )
            await parts.competitions.make(self._codes["competition"], CLUB, self._player_id, terms)
        elif order := self._next_order(cup, key=f"k{random.getrandbits(48)}"):
            for _ in range(random.choice([1, 1, 2])):
                await parts.competitions.order(cup.id, self._player_id, order)

    def _next_order(self, cup, key):
        random, now = self._random, cup.current
        if draws.is_complete(cup):
            return orders.Finish(key=key)
        if now is None and cup.rounds:
            return orders.StartRound(key=key)
        if now is None or now.is_done:
            return orders.Draw(key=key)
        if now.is_paused:
            return orders.Pause(key=key, on=False)
        where = {
            "key": key,
            "round": len(cup.rounds),
            "table": (table := random.randrange(len(now.pairings))),
        }
        entry = random.choice(now.pairings[table].entries)
        meddling = [
            orders.Pause(key=key, on=True),
            orders.Redeal(**where),
            orders.Forfeit(entries=(entry,), **where),
            orders.Reopen(**where),
            orders.Substitute(key=key, entry=entry, slot=0, name=None),
        ]
        return random.choice(meddling) if random.random() < 0.08 else None
