import asyncio
import gc
import weakref

from kinghall.cli.collector import EMPTY_HALL, WEIGH_ROUNDS, YOUNG_SECONDS, Collector


class Knot:
    def __init__(self):
        self.own = self


async def test_old_garbage_is_collected_when_the_heap_outgrows_the_crowd_and_not_before():
    heap = {"tasks": 0, "blocks": 1_000}
    collecting = asyncio.create_task(Collector(lambda: heap["tasks"], lambda: heap["blocks"]).run())
    knot, young = Knot(), weakref.ref(Knot())
    old = weakref.ref(knot)
    await asyncio.sleep(3 * YOUNG_SECONDS)
    assert young() is None

    del knot
    heap.update(tasks=3 * EMPTY_HALL, blocks=4_000)
    await asyncio.sleep(WEIGH_ROUNDS * YOUNG_SECONDS)
    assert old() is not None

    heap.update(tasks=0)
    await asyncio.sleep(WEIGH_ROUNDS * YOUNG_SECONDS)
    assert old() is None

    collecting.cancel()
    await asyncio.wait([collecting])
    assert gc.isenabled()
