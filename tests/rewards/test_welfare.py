"""一键领取 takes what the single claims would, and nothing that is a choice or has a cost."""

from collections import Counter

from kinghall.rewards import welfare
from kinghall.rewards.gifts import TakeShare
from kinghall.rewards.login import TakeNewcomerGift
from kinghall.rewards.welfare import CollectAll
from tests.rewards.visitor import Hall

NOTICES = {"opening": {"title": "开张", "prize": {"gold": 888}}, "rules": {"title": "须知"}}


async def holdings(player):
    summary = await player.summary()
    return Counter(summary.bag, gold=summary.gold)


async def test_one_claim_takes_all_that_waits_and_gives_the_sum(database):
    async with Hall(database, notices=NOTICES) as hall:
        player = await hall.visitor(dew=2, mend=1, double=1)
        player.finish("WWWLLL")
        before, waiting = await holdings(player), (await player.look("welfare")).waiting
        outcome = await player.claim(CollectAll(0))
        assert await holdings(player) == before + Counter(outcome.prize)
        reasons = Counter(one.reason for one in (await player.look("statement")).movements)
        del reasons["welcome"], reasons["test"]
        assert reasons == Counter(newcomer=1, daily=1, checkin=1, chest=2, task=3, tree=1, gift=1, mail=1)
        assert waiting == reasons.total()
        assert (await player.summary()).dots == ("shop", "mail")
        assert [one.content.title for one in (await player.look("mail")).mail if not one.opened] == ["须知"]
        assert await player.denial(CollectAll(1)) == "not_ready"


async def test_a_repeat_tells_the_same_prize_and_takes_nothing_that_came_since(sqlite):
    async with Hall(sqlite) as hall:
        player = await hall.visitor()
        first = await player.claim(CollectAll(0))
        hall.wait(24 * 60)
        before = await holdings(player)
        again = await player.claim(CollectAll(0))
        assert (again.prize, again.fresh, await holdings(player)) == (first.prize, False, before)
        second = await player.claim(CollectAll(1))
        assert await holdings(player) == before + Counter(second.prize)
        assert (await player.claim(CollectAll(1))).prize == second.prize
        assert [await player.denial(CollectAll(number)) for number in (0, 3)] == ["expired", "expired"]


async def test_what_a_cap_refuses_is_left_whole_and_the_rest_is_paid(database):
    caps = {"newcomer_gifts_per_network": 1, "shares_per_player": 1}
    async with Hall(database, caps=caps) as hall:
        neighbour, player = await hall.visitor("home"), await hall.visitor("home")
        await neighbour.claim(CollectAll(0))
        [pack] = (await neighbour.look("gifts")).packs
        await player.claim(TakeShare(pack.code))
        assert "rename" not in (await player.claim(CollectAll(0))).prize
        assert (await player.summary()).dots[:2] == ("login", "gifts")
        assert [one.mine for one in (await player.look("gifts")).packs] == [False]
        assert await player.denial(CollectAll(1)) == "network_cap"
        hall.wait(1)
        assert (await player.claim(TakeNewcomerGift())).fresh


async def test_a_hoard_of_chests_takes_more_than_one_tap(sqlite, monkeypatch):
    monkeypatch.setattr(welfare, "MOST_CHESTS", 3)
    async with Hall(sqlite, chest={"hands": 1}) as hall:
        player = await hall.visitor()
        player.finish("LLLL")
        for number, left in enumerate((1, 0)):
            await player.claim(CollectAll(number))
            assert (await player.look("chest")).ready == left
