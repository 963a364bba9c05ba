from random import Random
from statistics import mean

import pytest

from kinghall.players.networks import network_of
from kinghall.players.sessions import CrowdedError
from kinghall.rewards.gifts import TakePack, TakeShare, split
from kinghall.rewards.login import TakeNewcomerGift
from kinghall.store.schema import network_counts
from tests.rewards.visitor import Hall


async def pack_of(owner):
    return (await owner.claim(TakePack((await owner.look("gifts")).drop_ms))).code


async def test_packs_keep_dropping_and_expire(database):
    async with Hall(database, packs={"every_hours": 6, "lasts_hours": 7}) as hall:
        owner, friend = await hall.visitor(), await hall.visitor()
        code, screen = await pack_of(owner), await owner.look("gifts")
        assert (screen.drop_ms, await owner.denial(TakePack(screen.next_drop_ms))) == (None, "expired")
        hall.wait(6 * 60)
        assert await pack_of(owner) != code
        hall.wait(60)
        assert await friend.denial(TakeShare(code)) == "expired"


async def test_a_code_is_read_as_people_type_it(database):
    async with Hall(database) as hall:
        code, friend = await pack_of(await hall.visitor()), await hall.visitor()
        wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
        for typed in (code.lower().replace("0", "o").replace("1", "l"), f" {code[:4]}-{code[4:]}\n", wide):
            assert (await friend.claim(TakeShare(typed))).code == code
        for typed in ("", "ZZZZZZZZ", "%", "\0"):
            assert await friend.denial(TakeShare(typed)) == "no_such_pack"
        assert len((await friend.look("gifts")).packs[0].taken) == 1


async def test_past_its_cap_on_one_pack_a_network_waits_and_others_do_not(database):
    async with Hall(database, packs={"shares": 8}, caps={"shares_of_a_pack_per_network": 5}) as hall:
        code = await pack_of(await hall.visitor())
        for _ in range(5):
            await (await hall.visitor("farm")).claim(TakeShare(code))
        assert await (await hall.visitor("farm")).denial(TakeShare(code)) == "network_cap"
        assert (await (await hall.visitor()).claim(TakeShare(code))).fresh
        hall.wait(0.5)
        assert (await (await hall.visitor("farm")).claim(TakeShare(code))).fresh
        assert await (await hall.visitor("farm")).denial(TakeShare(code)) == "network_cap"


@pytest.mark.parametrize(
    ("cap", "code"), [("shares_per_player", "daily_cap"), ("shares_per_network", "network_cap")]
)
async def test_shares_are_capped_for_the_day(database, cap, code):
    async with Hall(database, caps={cap: 2}) as hall:
        greedy = await hall.visitor()
        *allowed, extra = [await pack_of(await hall.visitor()) for _ in range(3)]
        for one in allowed:
            await greedy.claim(TakeShare(one))
        assert await greedy.denial(TakeShare(extra)) == code
        hall.wait(13 * 60)
        assert (await greedy.claim(TakeShare(extra))).fresh


async def test_guests_and_their_gifts_are_capped_for_each_network_which_is_then_forgotten(database):
    async with Hall(database, caps={"guests_per_network": 2, "newcomer_gifts_per_network": 1}) as hall:
        first, second = await hall.visitor("farm"), await hall.visitor("farm")
        with pytest.raises(CrowdedError):
            await hall.visitor("farm")
        await first.claim(TakeNewcomerGift())
        assert await second.denial(TakeNewcomerGift()) == "network_cap"
        hall.wait(12 * 60)
        await hall.chores()
        assert hall.read(lambda connection: connection.execute(network_counts.select()).all()) == []
        assert (await second.claim(TakeNewcomerGift())).fresh


def test_no_place_in_the_race_is_better_than_another():
    packs = [split(1_000, 5, Random(seed)) for seed in range(4_000)]
    assert all(sum(pack) == 1_000 and min(pack) >= 1 for pack in packs)
    assert [mean(place) for place in zip(*packs, strict=True)] == pytest.approx([200] * 5, abs=9)
    assert split(3, 3, Random(0)) == [1, 1, 1]


def test_a_household_is_one_network():
    assert network_of("2001:db8:0:1::5") == network_of("2001:db8:0:1:f::9") != network_of("2001:db8:0:2::5")
    assert network_of("::ffff:192.0.2.7") == network_of("192.0.2.7") != network_of("192.0.2.8")
