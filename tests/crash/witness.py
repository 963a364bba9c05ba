"""Remembers what a hall acknowledged to scripted guests, and holds its database to that."""

import asyncio
from collections import Counter, defaultdict

from sqlalchemy import select

from kinghall.games.shedding.tally import spell, tally
from kinghall.history import audit
from kinghall.load.figures import Figures
from kinghall.store import folder, schema
from kinghall.table import entries
from kinghall.table.hand import HandState

ALLOW_LOAD = ["--allow-load=127.0.0.1"]


class Witness(Figures):
    def __init__(self):
        super().__init__()
        self.actions = []
        self.hands = set()

    def acknowledged(self, hand, seat, action):
        self.actions.append((hand, seat, action))

    def finished(self, hand):
        self.hands.add(hand)

    async def sees_actions(self, more):
        await _grows(self.actions, more)

    async def sees_hands(self, more):
        await _grows(self.hands, more)

    def check(self, data):
        with folder.snapshot(data) as connection:
            self.check_in(connection)

    def check_in(self, connection):
        assert list(audit.faults(connection)) == []
        assert not Counter(self.actions) - Counter(_journalled(connection))
        assert self.hands <= set(connection.scalars(select(schema.hands.c.id)))


async def _grows(seen, more):
    wanted = len(seen) + more
    async with asyncio.timeout(90):
        while len(seen) < wanted:  # noqa: ASYNC110
            await asyncio.sleep(0.02)


def _journalled(connection):
    journal, hands = schema.journal, defaultdict(str)
    query = select(journal.c.owner, journal.c.body).where(journal.c.owner.startswith("table:"))
    for owner, body in connection.execute(query.order_by(journal.c.owner, journal.c.seq)):
        match entries.decode(body):
            case entries.Opened() as opened:
                hands[owner] = HandState.open(opened, 0).id
            case entries.Acted(seat, action, "person"):
                verb, *cards = action.split()
                yield hands[owner], seat, f"play {spell(tally(cards))}" if verb == "play" else action
