"""Every reward's screen, and something claimed on each."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.claimant import (
    UNDOUBLED,
    close,
    door,
    dot,
    expect_gold,
    expect_prize,
    leave_to_trustee,
    line,
    open_welfare,
    take_newcomer_gift,
    visit,
)
from tests.browser.guest import PHONE, UNHURRIED, enter

NOTICE = """
[notices.opening]
title = "<i>开张</i>"
body = "欢迎光临"
prize = {gold = 888}
"""
QUICK_PRIZES = """
[chest]
hands = 1
[events.weekend_fair]
when = {on = ["daily"], hours = 24}
[tasks.fair_hands]
goal = 1
"""
RICH = """
[login]
newcomer = {ingot = 100, counter = 1, dew = 3, rename = 1, mend = 1, double = 1}
"""


def test_a_newcomer_collects_the_days_gifts_and_finds_them_on_the_statement(open_hall, open_page):
    guest = enter(open_page, open_hall(config=UNDOUBLED + NOTICE), **PHONE)
    expect(dot(guest, "福利")).to_be_visible()
    expect(guest.page.get_by_role("dialog")).to_have_count(0)
    open_welfare(guest)
    expect(dot(guest, "登录礼")).to_be_visible()
    take_newcomer_gift(guest)
    guest.press("领取")
    expect_prize(guest, "金币 500")
    expect(dot(guest, "登录礼")).to_have_count(0)
    expect(guest.page.locator(".me .ingots")).to_have_text("10")

    expect(visit(guest, "邮件")).to_contain_text("<i>开张</i>")
    guest.press("领取")
    expect_gold(guest, 13_388)

    visit(guest, "商城").get_by_role("button", name="特惠礼包").click()
    guest.press("取消")
    bundle = guest.page.get_by_role("button", name="特惠礼包")
    bundle.click()
    guest.press("确定")
    expect(bundle).to_contain_text("已兑换")
    expect(guest.page.get_by_role("button", name="今日特惠").get_by_role("timer")).to_be_visible()
    guest.press("牌背")
    guest.page.get_by_role("button", name="金龙").click()
    expect(guest.page.get_by_role("alert")).to_have_text("元宝不够，需要 150")
    expect_gold(guest, 19_388)

    expect(visit(guest, "账单").get_by_role("listitem")).to_have_count(5)
    expect(line(guest, "特惠礼包")).to_contain_text("元宝 −6")
    expect(line(guest, "初始金币")).to_contain_text("+10,000")


def test_tapping_check_in_several_times_before_the_reply_gives_one_reward(open_hall, open_page):
    guest = enter(open_page, open_hall())
    claims = []
    guest.page.on("request", lambda request: request.method == "POST" and claims.append(request.url))
    button = visit(guest, "签到").get_by_role("button", name="签到")
    claims.clear()
    button.evaluate("button => { button.click(); button.click(); button.click(); }")
    expect(line(guest, "第 1 天")).to_contain_text("已签")
    expect_gold(guest, 10_200)
    assert len(claims) == 1


def test_a_missed_day_is_mended_with_a_card(open_hall, open_page):
    hall = open_hall(config=RICH)
    guest = enter(open_page, hall)
    take_newcomer_gift(guest)
    visit(guest, "签到").get_by_role("button", name="签到").click()
    expect_gold(guest, 10_200)
    hall.kill()
    with closing(sqlite3.connect(next(hall.data.glob("*.sqlite3")))) as database, database:
        database.execute("UPDATE progress SET value = value - 1 WHERE name = 'checkin'")
    hall.start()
    guest.page.reload()
    visit(guest, "道具")
    guest.press("去签到")
    guest.press("补签")
    guest.press("确定")
    expect(line(guest, "第 1 天")).to_contain_text("已签")
    expect_gold(guest, 10_400)


def test_the_tree_drops_a_prize_and_grows_when_watered(open_hall, open_page):
    guest = enter(open_page, open_hall(config=UNDOUBLED), unspared=True)
    take_newcomer_gift(guest)
    tree = visit(guest, "神树")
    expect(line(guest, "金币 300")).to_contain_text("25%")
    guest.press("摇一摇")
    expect(tree.get_by_role("timer")).to_have_text(re.compile(r"7:5\d:\d\d"))
    expect(dot(guest, "神树")).to_have_count(0)

    def inked():
        return guest.page.locator(".tree-wood[style*=blob]").evaluate("""async (it) => {
          const image = Object.assign(new Image(), { src: it.style.backgroundImage.slice(5, -2) });
          await image.decode();
          const pen = new OffscreenCanvas(100, 100).getContext("2d");
          pen.drawImage(image, 0, 0, 100, 100);
          return pen.getImageData(0, 0, 100, 100).data.filter(Boolean).length;
        }""")

    sprout = inked()
    guest.press("连浇 3 滴")
    expect(tree).to_contain_text("幼树")
    expect(tree.get_by_role("timer")).to_have_text(re.compile(r"7:2\d:\d\d"))
    guest.wait_until(lambda: inked() > sprout * 1.3)


@pytest.mark.parametrize(
    ("motion", "moves"), [("no-preference", ["tree-grow", "tree-rain"]), ("reduce", ["none", "none"])]
)
def test_dew_falls_and_the_tree_shoots_up_unless_motion_is_unwanted(open_hall, open_page, motion, moves):
    guest = enter(open_page, open_hall(config=UNDOUBLED), reduced_motion=motion, unspared=True)
    take_newcomer_gift(guest)
    expect(visit(guest, "神树").locator(".tree-coins[style*=blob]")).to_be_visible()
    expect(guest.page.locator(".tree-stage b")).to_have_count(0)
    guest.press("连浇 3 滴")
    for part, move in zip((".grown .tree-body", ".grown b"), moves, strict=True):
        expect(guest.page.locator(part).first).to_have_css("animation-name", move)


def test_a_hand_earns_a_chest_an_achievement_and_a_festivals_task(open_hall, open_page):
    guest = enter(open_page, open_hall(config=UNDOUBLED + QUICK_PRIZES))
    guest.choose("跑得快").click()
    leave_to_trustee(guest)
    guest.press("回大厅")
    open_welfare(guest)
    expect(dot(guest, "对局礼")).to_be_visible()
    visit(guest, "对局礼").get_by_role("button", name="开箱").click()
    expect_prize(guest, "金币 100")

    visit(guest, "活动")
    line(guest, "赶庙会").get_by_role("button").click()
    expect_prize(guest, "甘露 3")
    expect(line(guest, "我的连胜")).to_be_visible()
    guest.press("活动日历")
    expect(line(guest, "周末庙会")).to_have_count(14)

    visit(guest, "任务")
    line(guest, "初试身手").get_by_role("button").click()
    expect(line(guest, "初试身手")).to_contain_text("已领取")
    guest.press("每日")
    expect(line(guest, "任意对局")).to_contain_text("1 / 5")

    visit(guest, "账单")
    expect(line(guest, "牌局结算")).to_contain_text(re.compile("跑得快.*输赢.*桌费 5"))


def test_every_item_works_and_a_name_stays_text(open_hall, open_page):
    # The device's date is years out, and no countdown minds.
    hall = open_hall(config=UNHURRIED + UNDOUBLED + RICH)
    guest = enter(open_page, hall, lambda page: page.add_init_script("Date.now = () => 4e12"))
    take_newcomer_gift(guest)
    visit(guest, "商城")
    guest.press("牌背")
    guest.page.get_by_role("button", name="云鹤").click()
    guest.press("确定")
    expect_prize(guest, "云鹤")
    visit(guest, "道具")
    for item, state in (
        ("记牌器", "生效中 23:5"),
        ("双倍卡", "生效中 59:"),
    ):
        line(guest, item).get_by_role("button").click()
        expect(line(guest, item)).to_contain_text(state)
    guest.press("装扮")
    line(guest, "云鹤").get_by_role("button").click()
    expect(line(guest, "云鹤")).to_contain_text("使用中")
    guest.page.locator(".tabs").get_by_role("button", name="道具").click()
    line(guest, "改名卡").get_by_role("button").click()
    guest.page.keyboard.type("<b>x</b>")
    guest.press("确定")
    expect(guest.page.locator(".me b")).to_have_text("<b>x</b>")
    expect(guest.page.get_by_text("奖励双倍")).to_be_visible()

    close(guest)
    guest.sit_down()
    guest.wait_until(guest.offers)
    expect(guest.page.locator(".card.back").first).to_have_css("background-image", re.compile("crane"))
    expect(guest.cards.first).to_be_visible()
    held = [card[0] for card in guest.hand()]
    left = [(1 if rank in "RB" else 4) - held.count(rank) for rank in "RB2AKQJT9876543"]
    expect(guest.page.get_by_role("region", name="记牌器").locator("b")).to_have_text(list(map(str, left)))


@pytest.mark.parametrize(
    ("failure", "message"),
    [(lambda route: route.abort(), "网络不通"), (lambda route: route.fulfill(status=429), "操作太快")],
    ids=["offline", "429"],
)
def test_a_failed_claim_says_why_and_can_be_made_again(open_hall, open_page, failure, message):
    guest = enter(open_page, open_hall())
    button = visit(guest, "签到").get_by_role("button", name="签到")
    guest.page.route("**/api/claim", failure, times=1)
    button.click()
    expect(guest.page.get_by_role("alert")).to_contain_text(message)
    button.click()
    expect_gold(guest, 10_200)


def test_a_remote_scrolls_a_long_list_and_back_returns_to_the_door(open_hall, open_page):
    guest = enter(open_page, open_hall(), viewport={"width": 740, "height": 360})
    visit(guest, "活动")
    guest.press("活动日历")
    last = guest.page.locator(".calendar li").last
    expect(last).not_to_be_in_viewport()
    for _ in range(14):
        guest.page.keyboard.press("ArrowDown")
    expect(last).to_be_focused()
    expect(last).to_be_in_viewport()
    guest.page.evaluate("history.back()")
    expect(door(guest, "活动")).to_be_focused()


def test_the_statement_turns_its_pages(open_hall, open_page):
    guest = enter(open_page, open_hall(config="[login]\nnewcomer = {dew = 45}"))
    take_newcomer_gift(guest)
    guest.page.evaluate("""async () => {
      for (let watered = 0; watered < 45; watered++)
        await fetch("/api/claim", {method: "POST", body: JSON.stringify({t: "WaterTree", watered, dew: 1})});
    }""")
    expect(visit(guest, "账单")).to_contain_text("浇灌神树")
    expect(line(guest, "初始金币")).to_have_count(0)
    guest.press("下一页")
    expect(line(guest, "初始金币")).to_be_visible()
    guest.press("上一页")
    expect(guest.button("下一页")).to_be_visible()
