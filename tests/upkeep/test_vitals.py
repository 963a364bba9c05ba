import asyncio

import pytest

from kinghall.store.pauses import Pauses
from kinghall.upkeep.vitals import Vitals
from tests.sim.virtual import virtual_world


async def test_time_for_which_the_process_stood_still_is_not_play_time():
    clock = virtual_world().clock
    pauses = Pauses(clock)
    vitals = Vitals(clock, pauses)
    await asyncio.sleep(10.1)
    asyncio.get_running_loop()._jumping.now += 20
    await asyncio.sleep(10)
    vitals.stop()
    assert pauses.play_ms() == pytest.approx(20_100, abs=500)
