"""What gold buys: figures and card backs to keep, and tables and effects for some days."""

import pytest

from kinghall.players import erasure, guests
from kinghall.rewards.rentals import WearRental
from kinghall.rewards.shop import Buy
from kinghall.wallet import ledger
from kinghall.world import DeniedError
from tests.rewards.visitor import Hall, Visitor
from tests.sim.stage import play_out

DAY_MINUTES = 24 * 60


async def buying(player, name):
    offer = await player.offer(name)
    return Buy(name, offer.number, offer.price)


async def worn(player):
    summary = await player.summary()
    return summary.table, summary.effect


async def test_a_rented_table_goes_on_at_once_is_paid_once_and_lapses(database):
    async with Hall(database) as hall:
        player = await hall.visitor()
        purchase = await buying(player, "table_jade")
        assert [(await player.claim(purchase)).fresh for _ in range(2)] == [True, False]
        assert (await worn(player), player.has("gold")) == (("jade", None), 7_000)
        legs = hall.read(lambda db: ledger.legs_of(db, f"buy:{player.player_id}:table_jade:0"))
        assert [(leg.account, leg.amount) for leg in legs if leg.asset == "gold"] == [
            ("player", -3_000),
            ("sink", 3_000),
        ]
        hall.wait(7 * DAY_MINUTES - 1)
        summary = await player.summary()
        assert (summary.table, summary.stale_ms - summary.now_ms) == ("jade", 60_000)
        hall.wait(1)
        assert await worn(player) == (None, None)
        assert await player.denial(WearRental("table_jade", on=True)) == "too_few"


async def test_renting_again_adds_days_and_one_of_each_kind_is_worn(sqlite):
    async with Hall(sqlite) as hall:
        player = await hall.visitor(gold=100_000)
        for name in ("table_jade", "table_jade", "effect_petals", "table_night"):
            await player.claim(await buying(player, name))
        assert await worn(player) == ("night", "petals")
        await player.claim(WearRental("table_night", on=False))
        assert await worn(player) == (None, "petals")
        hall.wait(13 * DAY_MINUTES)
        await player.claim(WearRental("table_jade", on=True))
        assert await worn(player) == ("jade", None)


async def test_days_that_were_given_wait_until_they_are_put_on(sqlite):
    async with Hall(sqlite) as hall:
        player = await hall.visitor(effect_ingots=2)
        hall.wait(30 * DAY_MINUTES)
        assert await worn(player) == (None, None)
        for _ in range(2):
            await player.claim(WearRental("effect_ingots", on=True))
        ends_ms = hall.world.clock.now_ms() + 2 * DAY_MINUTES * 60_000
        assert ((await player.look("bag")).rented, player.has("effect_ingots")) == (
            {"effect_ingots": ends_ms},
            0,
        )


async def test_a_figure_is_worn_only_by_its_owner_who_is_not_sold_a_second(sqlite):
    async with Hall(sqlite) as hall:
        player = await hall.visitor(gold=100_000)

        def choose(avatar):
            hall.write(lambda db: guests.choose_avatar(db, player.player_id, avatar))
            return hall.read(lambda db: guests.find(db, player.player_id)).persona.avatar

        await player.claim(await buying(player, "figure_frost"))
        assert choose(13) == 13
        for unowned in (12, 14, 15):
            with pytest.raises(DeniedError):
                choose(unowned)
        assert await player.denial(await buying(player, "figure_frost")) == "sold_out"


@pytest.mark.parametrize(("gold", "denial"), [(2_999, "too_few"), (3_000, "keep_gold"), (4_099, "keep_gold")])
async def test_a_buyer_keeps_enough_to_sit_down(sqlite, gold, denial):
    async with Hall(sqlite) as hall:
        player = await hall.visitor(gold=gold)
        assert await player.denial(await buying(player, "table_jade")) == denial
        player.own(gold=4_100)
        await player.claim(await buying(player, "table_jade"))
        assert not (await player.look("quiz")).offered


async def test_gold_on_a_table_buys_nothing(sqlite):
    async with Hall(sqlite) as hall:
        page, *_ = pages = await hall.table()
        player = Visitor(hall, page.player_id, page.network)
        assert await player.denial(await buying(player, "throw_egg")) == "gold_at_table"
        await play_out(pages)
        assert (await player.claim(await buying(player, "throw_egg"))).prize == {"egg": 10}


async def test_finery_is_in_a_players_copy_and_goes_when_they_do(sqlite):
    async with Hall(sqlite) as hall:
        player = await hall.visitor(gold=100_000)
        for name in ("figure_frost", "table_jade"):
            await player.claim(await buying(player, name))

        def kept():
            copy = hall.read(lambda db: erasure.copy(db, player.player_id))
            return {row["asset"] for row in copy["balances"]} | {row["name"] for row in copy["progress"]}

        assert kept() >= {"figure_frost", "rented table_jade", "worn table_jade"}
        hall.write(lambda db: erasure.erase(db, player.player_id, 0))
        assert kept() == set()
