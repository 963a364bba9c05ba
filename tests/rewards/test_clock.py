"""The machine's clock steps, and the host changes the rules of what has begun."""

from kinghall.config.settings import settle
from kinghall.rewards.checkin import CheckIn
from kinghall.rewards.inbox import OpenMail
from kinghall.rewards.tree import ShakeTree, WaterTree
from kinghall.store import schema, todos
from tests.rewards.test_days import january, states
from tests.rewards.test_quiz import answer
from tests.rewards.visitor import Hall

DAY = 24 * 60
RACE = {"title": "赛", "kind": "streak", "prizes": [{"gold": 7}], "when": {"on": ["mon"], "hours": 24}}


async def test_after_a_day_forward_and_back_everything_goes_on_from_where_it_was(database):
    async with Hall(database, quiz={"free_per_day": 1}) as hall:
        player, newcomer = await hall.visitor(gold=0), await hall.visitor()
        await answer(player, right=True)
        player.finish("W")
        hall.wait(DAY)
        player.finish("WW")
        player.own(gold=0)
        await answer(player, right=True)
        await player.claim(ShakeTree(0))
        await newcomer.claim(CheckIn(january(6)))
        hall.wait(-DAY)
        player.finish("W")
        player.own(gold=0)
        assert (await player.task("daily_wins")).done == 2
        quiz = await player.look("quiz")
        assert (quiz.left_today, quiz.question is not None) == (19, True)
        assert "tree" in (await player.summary()).dots
        assert (await newcomer.claim(CheckIn(january(5)))).fresh
        assert (await states(newcomer)).startswith("signed signed coming")


async def test_a_hand_that_ended_before_the_clock_went_back_is_followed_at_once(sqlite):
    async with Hall(sqlite) as hall:
        now_ms = hall.world.clock.now_ms()
        hand = dict.fromkeys(("id", "game", "arena", "ending", "record"), "x") | {"fee": 0, "ended_ms": 0}
        with sqlite.writer.connect() as db:
            db.execute(schema.hands.insert(), hand)
            for follower, minutes in (("put off", 0.5), ("ahead", DAY)):
                due_ms = now_ms + int(minutes * 60_000)
                db.execute(schema.todos.insert(), {"follower": follower, "hand_id": "x", "due_ms": due_ms})
            assert todos.due(db, ["put off", "ahead"], now_ms, 9) == [("ahead", "x")]


async def test_a_week_of_check_ins_outlives_a_step_past_its_end(sqlite):
    async with Hall(sqlite) as hall:
        player = await hall.visitor()
        for day in (5, 20, 6):
            hall.set_time(f"2026-01-{day:02} 09:00")
            await player.claim(CheckIn(january(day)))
        assert (await states(player)).startswith("signed signed coming")


async def test_a_race_that_a_wrong_clock_ended_goes_on_and_pays_its_true_winner(database):
    async def prizes(player):
        return [one for one in (await player.look("mail")).mail if one.content.place]

    async with Hall(database, events={"race": RACE}) as hall:
        hare, tortoise = await hall.visitor(), await hall.visitor()
        hare.finish("WWW")
        tortoise.finish("WW")
        for minutes in (DAY, -DAY):
            hall.wait(minutes)
            await hall.chores()
        tortoise.finish("WW")
        hall.wait(DAY)
        await hall.chores()
        [letter] = await prizes(tortoise)
        assert ((await tortoise.claim(OpenMail(letter.id))).prize, await prizes(hare)) == ({"gold": 7}, [])


async def test_tasks_and_events_keep_their_terms_until_their_periods_end(database):
    async with Hall(database, events={"race": RACE}) as hall:
        player = await hall.visitor()
        player.finish("WW")
        before = await player.task("daily_wins")
        hall.settings = settle({"tasks": {"daily_wins": {"goal": 99, "prize": {"gold": 1}}}})
        await hall.restart()
        assert await player.task("daily_wins") == before
        player.finish("W")
        [race] = [one for one in (await player.look("events")).events if one.id == "race"]
        assert (race.prizes, race.standings.best) == (({"gold": 7},), 3)
        hall.wait(DAY)
        assert (await player.task("daily_wins")).goal == 99
        assert "race" not in [one.id for one in (await player.look("events")).events]


async def test_no_store_of_dew_shakes_the_tree_more_than_twenty_times_a_day(sqlite):
    async with Hall(sqlite) as hall:
        player = await hall.visitor(dew=10_000)
        for number in range(20):
            if number:
                await player.claim(WaterTree((await player.look("tree")).watered, 48))
            await player.claim(ShakeTree(number))
        assert await player.denial(WaterTree((await player.look("tree")).watered, 48)) == "needs_no_water"
        hall.wait(11 * 60)
        assert await player.denial(ShakeTree(20)) == "not_ready"
        hall.wait(60)
        assert (await player.claim(ShakeTree(20))).fresh
