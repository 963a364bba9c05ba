import asyncio
from random import Random

import pytest

from kinghall.load.crowd import Plan, playing
from tests.crash.witness import ALLOW_LOAD, Witness
from tests.processes import kinghall

pytestmark = pytest.mark.real_time


@pytest.mark.timeout(3_600)
@pytest.mark.parametrize("kills", [2, pytest.param(100, marks=pytest.mark.soak)])
async def test_every_acknowledged_action_outlives_every_kill(open_hall, kills):
    hall, witness, random = open_hall(flags=ALLOW_LOAD), Witness(), Random(0)
    async with playing(Plan([hall.url], 30), witness):
        for _ in range(kills):
            await witness.sees_actions(random.randrange(50, 400))
            hall.kill()
            await asyncio.to_thread(kinghall, "audit", "--data", hall.data, check=True)
            await asyncio.to_thread(hall.start)
        await witness.sees_hands(10)
    assert not [error for error in witness.errors if error.startswith("refused")]
    witness.check(hall.data)
    print(f"{kills} kills, {len(witness.actions)} acknowledged actions, {len(witness.hands)} hands")
