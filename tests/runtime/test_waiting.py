import asyncio

from kinghall.runtime.actor import Actor, Effects, Failed, Started
from kinghall.runtime.runtime import Runtime
from kinghall.world import Clock, DeniedError


async def test_work_that_an_actor_waits_for_fails_as_a_job_does():
    heard, error = [], DeniedError("no")

    async def refuse():
        raise error

    class Waiter(Actor):
        def handle(self, message):
            heard.append(message)
            return Effects(None, wait_for=refuse if message == Started() else None)

    Runtime(None, Clock()).open(Waiter("waiter", None))
    await asyncio.sleep(1)
    assert heard == [Started(), Failed(error, Started())]
