"""Midnight, the week's end, a missed day and an offer's last second."""

from datetime import date

from kinghall.rewards.checkin import CheckIn, MendDay
from kinghall.rewards.login import TakeDailyGift
from kinghall.rewards.shop import Buy
from kinghall.rewards.tasks import FinishTask
from tests.rewards.visitor import Hall


def january(day):
    return date(2026, 1, day)


async def states(player):
    return " ".join(day.state for day in (await player.look("checkin")).days)


async def test_the_day_turns_at_midnight_in_the_halls_zone(database):
    async with Hall(database) as hall:
        player = await hall.visitor()
        hall.set_time("2026-01-05 23:59:59")
        assert await player.denial(TakeDailyGift(january(6))) == "expired"
        await player.claim(CheckIn(january(5)))
        player.finish("W")
        late = await player.summary()
        assert ("checkin" in late.dots, late.stale_ms - late.now_ms) == (False, 1_000)
        hall.set_time("2026-01-06 00:00")
        assert "checkin" in (await player.summary()).dots
        assert await player.denial(TakeDailyGift(january(5))) == "expired"
        assert (await player.claim(TakeDailyGift(january(6)))).prize == hall.settings.rewards.login.daily
        assert [(await player.task(name)).done for name in ("daily_wins", "weekly_wins")] == [0, 1]


async def test_a_day_with_a_clock_change_still_ends_at_midnight(sqlite):
    async with Hall(sqlite, time_zone="America/New_York") as hall:
        hall.set_time("2026-03-08 12:00")
        task = await (await hall.visitor()).task("daily_wins")
        assert task.end_ms - task.start_ms == 23 * 3_600_000


async def test_the_week_ends_on_sunday_night_with_its_tasks_and_its_fair(database):
    async with Hall(database) as hall:
        player = await hall.visitor()
        hall.set_time("2026-01-11 23:59:59")
        player.finish("W" * 20)
        weekly, fair = await player.task("weekly_wins"), await player.task("fair_wins")
        assert {"tasks", "events"} <= set((await player.summary()).dots)
        assert (await player.claim(FinishTask(fair.id, fair.start_ms))).prize == fair.prize
        hall.set_time("2026-01-12 00:00")
        assert await player.denial(FinishTask(weekly.id, weekly.start_ms)) == "expired"
        assert ((await player.task("weekly_wins")).done, await player.task("fair_wins")) == (0, None)
        assert (await player.task("hundred_hands")).done == 20


async def test_a_missed_day_is_mended_with_a_card_and_completes_the_week(database):
    async with Hall(database) as hall:
        player, rules = await hall.visitor(), hall.settings.rewards.checkin
        for day in (5, 7, 8, 9, 10, 11):
            hall.set_time(f"2026-01-{day:02} 09:00")
            assert (await player.claim(CheckIn(january(day)))).prize == rules.days[day - 5]
        assert await states(player) == "signed missed signed signed signed signed signed"
        assert await player.denial(CheckIn(january(6))) == "expired"
        assert await player.denial(MendDay(january(6))) == "too_few"
        player.own(mend=2)
        assert await player.denial(MendDay(january(4))) == "expired"
        assert (await player.claim(MendDay(january(6)))).prize == rules.days[1] | rules.full_week
        assert player.has("mend") == 1
        hall.set_time("2026-01-20 09:00")
        assert await states(player) == "today coming coming coming coming coming coming"


async def test_an_offer_sells_in_its_last_second_and_not_after(database):
    async with Hall(database) as hall:
        quick, slow = await hall.visitor(ingot=99), await hall.visitor(ingot=99)
        assert await quick.offer("weekend_deal") is None
        hall.set_time("2026-01-11 23:59:59")
        offer = await quick.offer("weekend_deal")
        assert offer.end_ms - hall.world.clock.now_ms() == 1_000
        assert (await quick.claim(Buy(offer.id, 0, offer.price))).prize == offer.goods | offer.bonus
        assert await quick.denial(Buy(offer.id, 1, offer.price)) == "sold_out"
        hall.set_time("2026-01-12 00:00")
        assert await slow.denial(Buy(offer.id, 0, offer.price)) == "expired"
        hall.set_time("2026-01-16 18:00")
        assert (await quick.claim(Buy(offer.id, 1, offer.price))).fresh


async def test_the_default_calendar_always_has_an_event_running(sqlite):
    async with Hall(sqlite) as hall:
        calendar, events = hall.settings.calendar, hall.settings.rewards.events.values()
        for hour in range(0, 24 * 400, 5):
            at_ms = hall.world.clock.now_ms() + hour * 3_600_000
            assert any(calendar.running(event.when, at_ms) for event in events)
        screen = await (await hall.visitor()).look("events")
        assert {event.id: len(event.windows) for event in screen.events} == {
            "golden_hour": 14,
            "streak_race": 2,
            "weekend_fair": 2,
        }
