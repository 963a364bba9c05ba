from collections import Counter
from functools import partial

import pytest

from kinghall.rewards import statement
from kinghall.rewards.bag import Rename, UseItem, WearBack
from kinghall.rewards.chest import OpenChest
from kinghall.rewards.inbox import OpenMail
from kinghall.rewards.login import TakeNewcomerGift
from kinghall.rewards.shop import Buy
from kinghall.rewards.tasks import FinishTask
from kinghall.rewards.tree import ShakeTree, WaterTree
from tests.rewards.visitor import Hall, Visitor
from tests.sim.stage import play_out


async def test_a_real_hand_advances_tasks_and_the_chest_and_shows_on_the_statement(database):
    async with Hall(database, pace=0, seed=1) as hall:
        [page] = await hall.table(1)
        await play_out([page])
        player, net = Visitor(hall, page.player_id, ""), page.sheet.net[page.table.seat]
        assert [(await player.task(name)).done for name in ("daily_hands", "daily_wins")] == [1, net > 0]
        assert (await player.look("chest")).hands == 1
        settled, staked, *redealt, welcome = (await player.look("statement")).movements
        assert (settled.reason, settled.hand.net, settled.hand.fee) == ("settle", net, 10)
        assert (staked.reason, welcome.reason) == ("stake", "welcome")
        # Nobody bid for this seed's first deal, which cost nothing.
        assert [movement.reason for movement in redealt] == ["settle", "stake"]
        assert (redealt[0].hand.fee, sum(movement.amounts["gold"] for movement in redealt)) == (0, 0)


async def test_the_statement_pages_add_up_to_what_the_player_has(database):
    async with Hall(database) as hall:
        player, totals, before = await hall.visitor(ingot=999), Counter(), None
        await player.claim(TakeNewcomerGift())
        for number in range(60):
            await player.claim(Buy("counter", number, 2))
        while True:
            page = await player.look(partial(statement.look, before=before))
            for movement in page.movements:
                totals.update(movement.amounts)
                assert movement.reason != "buy" or (movement.title, len(movement.amounts)) == ("记牌器", 2)
            if (before := page.before) is None:
                break
        summary = await player.summary()
        assert totals == {"gold": summary.gold, **summary.bag}


async def test_a_task_counts_only_its_own_game_and_pays_only_when_done(database):
    async with Hall(database) as hall:
        player = await hall.visitor()
        player.finish("LL", bombs=2)
        player.finish("L", game="paodekuai", bombs=9)
        task = await player.task("doudizhu_weekly")
        assert (task.done, await player.denial(FinishTask(task.id, task.start_ms))) == (4, "not_ready")
        player.finish("L", bombs=2)
        assert (await player.claim(FinishTask(task.id, task.start_ms))).prize == task.prize


async def test_a_hand_followed_late_does_not_disturb_the_next_day(sqlite):
    async with Hall(sqlite) as hall:
        player = await hall.visitor()
        for time in ("2026-01-06 00:00", "2026-01-05 23:59", "2026-01-06 00:01"):
            hall.set_time(time)
            player.finish("W")
        assert (await player.task("daily_wins")).done == 2


async def test_chests_come_for_losses_too_up_to_the_days_limit_and_keep(database):
    async with Hall(database, chest={"hands": 3, "per_day": 2}) as hall:
        player = await hall.visitor()
        player.finish("LL")
        assert await player.denial(OpenChest(0)) == "not_ready"
        player.finish("L" * 20)
        hall.wait(24 * 60)
        player.finish("LLL")
        assert (await player.look("chest")).ready == 3
        assert await player.denial(OpenChest(1)) == "not_ready"


async def test_the_tree_grows_with_dew_and_ripens_with_time(database):
    async with Hall(database) as hall:
        player, rules = await hall.visitor(dew=15), hall.settings.rewards.tree
        await player.claim(ShakeTree(0))
        assert await player.denial(WaterTree(0, 999)) == "too_few"
        await player.claim(WaterTree(0, 15))
        assert (await player.look("tree")).stage == 2
        hall.wait(rules.stages[0].ripen_minutes - 15 * rules.minutes_per_dew - 1)
        assert await player.denial(ShakeTree(1)) == "not_ready"
        hall.wait(1)
        assert (await player.claim(ShakeTree(1))).fresh


async def test_the_tree_drops_by_the_odds_that_it_shows(sqlite):
    drops = [{"weight": 3, "prize": {"gold": 100}}, {"weight": 1, "prize": {"ingot": 1}}]
    stages = [{"dew": 0, "ripen_minutes": 24 * 60, "gold_percent": 150}]
    async with Hall(sqlite, tree={"drops": drops, "stages": stages}) as hall:
        player = await hall.visitor(dew=1)
        assert [drop.prize for drop in (await player.look("tree")).drops] == [{"gold": 150}, {"ingot": 1}]
        assert await player.denial(WaterTree(0, 1)) == "needs_no_water"
        for number in range(400):
            await player.claim(ShakeTree(number))
            hall.wait(24 * 60)
        assert player.has("ingot") == pytest.approx(100, abs=26)
        assert player.has("gold") == 10_000 + 150 * (400 - player.has("ingot"))


async def test_a_double_card_and_the_golden_hour_double_gold_and_do_not_stack(database):
    async with Hall(database, chest={"prize": {"gold": 100, "dew": 1}}) as hall:
        player = await hall.visitor(double=1)
        player.finish("L" * 12)
        hall.set_time("2026-01-05 19:30")
        await player.claim(UseItem("double", 0))
        paid = []
        for number, time in enumerate(("19:31", "20:15", "20:59:59", "21:00")):
            hall.set_time(f"2026-01-05 {time}")
            paid.append((await player.claim(OpenChest(number))).prize)
        assert paid == [{"gold": gold, "dew": 1} for gold in (200, 200, 200, 100)]


async def test_the_special_bundle_is_sold_once_ever_at_the_price_shown(database):
    async with Hall(database) as hall:
        player = await hall.visitor(ingot=5)
        assert await player.denial(Buy("special", 0, 6)) == "too_few"
        player.own(ingot=99)
        assert await player.denial(Buy("special", 0, 5)) == "expired"
        await player.claim(Buy("special", 0, 6))
        hall.wait(400 * 24 * 60)
        assert (await player.denial(Buy("special", 1, 6)), player.has("ingot")) == ("sold_out", 93)


async def test_counters_add_their_time_and_only_an_owned_back_is_worn(database):
    async with Hall(database) as hall:
        player = await hall.visitor(counter=2, back_plum=1)
        for number in range(2):
            await player.claim(UseItem("counter", number))
        assert await player.denial(UseItem("counter", 2)) == "too_few"
        assert await player.denial(WearBack("back_dragon")) == "too_few"
        await player.claim(WearBack("back_plum"))
        summary = await player.summary()
        assert (summary.counter_until_ms - summary.now_ms, summary.card_back) == (48 * 3_600_000, "back_plum")


@pytest.mark.parametrize("name", ["<b>侠</b>", "'); --", "👨‍👩‍👧‍👦" * 10, "Zoë 🇨🇳"])
async def test_a_new_name_is_kept_as_typed_and_shown_at_the_table(database, name):
    async with Hall(database, pace=0) as hall:
        player = await hall.visitor(rename=2)
        await player.claim(Rename(f" {name}\n", 0))
        assert await player.denial(Rename(name, 1)) == "same_name"
        page = await hall.tab(player.player_id)
        page.join()
        await play_out([page])
        assert page.table.sitters[page.table.seat].name == name


async def test_a_bad_name_costs_no_card(database):
    async with Hall(database) as hall:
        player = await hall.visitor(rename=1)
        for name in (
            "",
            "  ",
            "侠" * 11,
            "a\0b",
            "a\u202eb",
            "\u3164",
            "\u200d",
            "\u0301",
            "a" + "\u0332" * 9,
        ):
            assert await player.denial(Rename(name, 0)) == "bad_name"


async def test_a_race_mails_its_prizes_once_to_players_who_are_away(database):
    async with Hall(database) as hall:
        first, second, streaky, nobody = players = [await hall.visitor() for _ in range(4)]
        for player, results in zip(players, ("WWWWL", "LWWWW", "WWLWWLWW", "L"), strict=True):
            player.finish(results)
            hall.wait(1)
        race = next(event for event in (await second.look("events")).events if event.standings)
        assert [(leader.best, leader.mine) for leader in race.standings.leaders] == [
            (4, False),
            (4, True),
            (2, False),
        ]
        await hall.chores()
        assert (await first.look("mail")).mail == ()
        hall.set_time("2026-02-01 12:00")
        for _ in range(2):
            await hall.restart()
            await hall.chores()
        assert ["mail" in (await player.summary()).dots for player in (first, streaky, nobody)] == [
            True,
            False,
            False,
        ]
        [letter] = (await second.look("mail")).mail
        assert await nobody.denial(OpenMail(letter.id)) == "expired"
        assert (letter.content.place, (await second.claim(OpenMail(letter.id))).prize) == (2, race.prizes[1])
        assert "mail" not in (await second.summary()).dots


async def test_a_notice_shows_only_while_it_runs(sqlite):
    notices = {"closing": {"title": "今晚维护", "when": {"on": ["2026-01-06"], "hours": 24}}}
    async with Hall(sqlite, notices=notices) as hall:
        player, shown = await hall.visitor(), []
        for _ in range(3):
            shown.append(len((await player.look("mail")).mail))
            hall.wait(24 * 60)
        assert shown == [0, 1, 0]
