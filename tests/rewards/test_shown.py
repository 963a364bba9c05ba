"""A reward's screen says what the player really has."""

from kinghall.rewards.bag import UseItem, WearBack
from kinghall.rewards.tasks import FinishTask
from tests.rewards.visitor import Hall


async def test_a_finished_task_shows_what_it_paid_whether_or_not_gold_is_doubled_now(sqlite):
    task = {"title": "一局", "period": "daily", "counter": "hands", "goal": 1, "prize": {"gold": 100}}
    async with Hall(sqlite, tasks={"plain": task, "doubled": task}) as hall:
        player = await hall.visitor(double=1)
        player.finish("L")
        start_ms = (await player.task("plain")).start_ms
        await player.claim(FinishTask("plain", start_ms))
        await player.claim(UseItem("double", 0))
        await player.claim(FinishTask("doubled", start_ms))
        for minutes in (0, 61):
            hall.wait(minutes)
            assert [(await player.task(name)).prize["gold"] for name in ("plain", "doubled")] == [100, 200]


async def test_a_back_that_is_taken_away_is_no_longer_worn(sqlite):
    async with Hall(sqlite) as hall:
        player = await hall.visitor(back_plum=1)
        await player.claim(WearBack("back_plum"))
        player.own(back_plum=0)
        assert (await player.summary()).card_back is None
