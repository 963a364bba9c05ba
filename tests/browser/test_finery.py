"""一键领取, what gold buys, and things thrown at a table."""

from playwright.sync_api import expect

from tests.browser.claimant import (
    UNDOUBLED,
    close,
    door,
    dot,
    expect_gold,
    expect_prize,
    line,
    open_welfare,
    take_newcomer_gift,
    visit,
)
from tests.browser.guest import PHONE, UNHURRIED, enter
from tests.browser.inspector import SIDEWAYS, TV, UPRIGHT, Inspector
from tests.browser.remote import Remote

NO_CHANCE = """
[tree]
drops = [{weight = 1, prize = {gold = 100}}]
[packs]
shares = 1
"""


def test_one_tap_collects_all_and_a_screen_closes_to_the_door_it_came_through(open_hall, open_page):
    guest = enter(open_page, open_hall(config=UNDOUBLED + NO_CHANCE), **PHONE)
    expect(dot(guest, "福利")).to_be_visible()
    open_welfare(guest)
    expect(guest.page.get_by_text("有 5 份奖励等你领")).to_be_visible()
    guest.press("一键领取")
    expect_prize(guest, "金币 3,800")
    expect_gold(guest, 13_800)
    expect(dot(guest, "福利")).to_have_count(0)
    door(guest, "签到").click()
    expect(guest.page.get_by_role("dialog")).to_contain_text("今天已签到")
    guest.press("关闭")
    expect(guest.page.get_by_role("dialog", name="福利")).to_contain_text("都领完了")
    expect(door(guest, "签到")).to_be_focused()


def test_a_figure_and_a_table_are_bought_with_gold_and_worn(open_hall, open_page):
    guest = enter(open_page, open_hall(config="starting_gold = 40_000"))
    shop = visit(guest, "商城")
    for shelf, name in (("头像", "飞霜"), ("牌桌", "翡翠")):
        guest.press(shelf)
        shop.get_by_role("button", name=name).click()
        guest.press("确定")
        expect_prize(guest, name)
    expect_gold(guest, 7_000)
    visit(guest, "道具")
    guest.press("装扮")
    expect(line(guest, "翡翠")).to_contain_text("使用中")
    guest.press("换上")
    expect(line(guest, "飞霜")).to_contain_text("使用中")
    guest.press("换下")
    expect(line(guest, "翡翠")).not_to_contain_text("使用中")
    guest.page.reload()
    guest.wait_until(lambda: len(guest.notices("welcome")) == 2)
    assert guest.notices("welcome")[-1]["avatar"] == 13


def test_a_thrown_thing_lands_on_its_seat_for_all_who_have_not_hidden_them(open_hall, open_page):
    # That is more than the lowest arena takes to the table, so some is left to buy eggs with.
    hall = open_hall(config="starting_gold = 25_000\n" + UNHURRIED)
    thrower, target = enter(open_page, hall, **TV), enter(open_page, hall, reduced_motion="no-preference")
    hider = enter(open_page, hall, **PHONE)
    take_newcomer_gift(thrower)
    close(thrower)
    remote = Remote(thrower)
    for guest in (thrower, target, hider):
        guest.sit_down(people_only=True)
    for guest in (thrower, target, hider):
        expect(guest.cards.first).to_be_visible()
        # Where each lands is noted as it happens, since it soon goes.
        guest.page.evaluate("""() => {
          window.landings = {};
          new MutationObserver(() => document.querySelectorAll(".thrown.landed").forEach((thing) => {
            const [x, y] = [parseFloat(thing.style.left), parseFloat(thing.style.top)];
            const under = [...document.querySelectorAll("[data-seat]")].find((seat) => {
              const box = seat.getBoundingClientRect();
              return box.left < x && x < box.right && box.top < y && y < box.bottom;
            });
            landings[thing.getAttribute("aria-label")] = Number(under?.dataset.seat);
          })).observe(document.body, {subtree: true, childList: true, attributes: true});
        }""")
    hider.press("聊天")
    hider.press("屏蔽互动")
    assert not Inspector(hider.page).survey("chat", [UPRIGHT, SIDEWAYS])

    names = [guest.notices("welcome")[0]["name"] for guest in (thrower, target)]
    remote.press("聊天")
    remote.press("送花 ×5")
    remote.press(names[1])
    thrower.press("聊天")
    expect(thrower.button("送花 ×4")).to_be_visible()
    thrower.press("扔鸡蛋 ×0")
    thrower.press("兑换")
    thrower.press(names[1])

    seat = target.notices("table")[-1]["seat"]
    told = {"{}给{}送了一朵花".format(*names): seat, "{}朝{}扔了一个鸡蛋".format(*names): seat}
    for guest in (thrower, target):
        guest.wait_until(lambda guest=guest: guest.page.evaluate("Object.keys(landings).length") == 2)
        assert guest.page.evaluate("landings") == told
    hider.wait_until(lambda: len(hider.notices("thrown")) == 2)
    assert hider.page.evaluate("landings") == {}
    expect(target.page.locator(".thrown")).to_have_count(0)
