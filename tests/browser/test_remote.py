"""The TV version, with the arrows, OK and Back alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import bettor
from tests.browser.claimant import UNDOUBLED, door, expect_prize, line
from tests.browser.guest import POINTS, UNHURRIED, become_landlord, enter, play_out
from tests.browser.inspector import TV
from tests.browser.remote import Remote
from tests.browser.walk import CONFIG

SHELLS_BACK = "!dispatchEvent(new KeyboardEvent('keydown', {key: 'Escape', cancelable: true}))"


def sit_down(remote: Remote, game: str) -> None:
    remote.press(remote.guest.choose(game, remote.press))


@pytest.mark.parametrize("game", ["斗地主", "跑得快"])
def test_a_shedding_game_is_played_to_its_result(open_hall, open_page, game):
    guest = enter(open_page, open_hall(config=CONFIG), **TV)
    remote = Remote(guest)
    sit_down(remote, game)
    play_out(guest, press=remote.press)
    expect(guest.button("再来一局")).to_be_focused()
    remote.back()
    expect(guest.button("快速开始")).to_be_focused()
    assert guest.notices("refused") == []


def test_zha_jin_hua_is_played_to_its_result(open_hall, open_page):
    guest = enter(open_page, open_hall(pace=0.5, config=UNHURRIED), **TV)
    remote = Remote(guest)
    sit_down(remote, "炸金花")
    bettor.bet_to_a_result(guest, remote.press)
    remote.see_focus()
    assert guest.notices("ended")


def test_cards_are_chosen_one_by_one_and_back_lowers_them_before_it_leaves(open_hall, open_page):
    guest = enter(open_page, open_hall(config=POINTS), **TV)
    remote = Remote(guest)
    become_landlord(guest)
    remote.reach(guest.cards.first)
    remote.key("ArrowLeft")
    expect(guest.cards.last).to_be_focused()
    remote.key("Enter")
    remote.back()
    expect(guest.cards.last).to_have_attribute("aria-pressed", "false")
    remote.key("Enter")
    remote.key("ArrowUp")
    expect(guest.button("出牌")).to_be_focused()
    remote.key("ArrowDown")
    expect(guest.cards.last).to_be_focused()
    remote.key("ArrowUp")
    remote.key("Enter")
    expect(guest.cards).to_have_count(19)
    remote.back()
    expect(guest.button("继续打")).to_be_focused()


def test_every_reward_is_opened_used_and_closed(open_hall, open_page):
    guest = enter(open_page, open_hall(config=CONFIG + UNDOUBLED + "[chest]\nhands = 1"), **TV)
    remote, page = Remote(guest), guest.page
    sheet = page.get_by_role("dialog").last
    remote.key("Enter")
    play_out(guest, press=remote.press)
    remote.back()

    def inside(name):
        return sheet.get_by_role("button", name=name).first

    def beside(text):
        return line(guest, text).get_by_role("button")

    newcomer = sheet.get_by_role("region", name="新人见面礼").get_by_role("button")
    for name, buttons, outcome in (
        ("登录礼", [newcomer], "已领取"),
        ("签到", [inside("签到")], "今天已签到"),
        ("对局礼", [inside("开箱")], None),
        ("任务", [inside("成就"), beside("初试身手")], "已领取"),
        ("神树", ["摇一摇"], "距离成熟"),
        ("答题", [], "金币少于"),
        ("礼包", ["领取", "抢"], "已抢 1 /"),
        ("商城", [inside("特惠礼包"), "确定"], "已兑换"),
        ("道具", [beside("记牌器")], "生效中"),
        ("活动", ["活动日历", page.locator(".calendar li").last], "周末庙会"),
        ("邮件", ["领取"], "已领取"),
        ("账单", [line(guest, "初始金币")], "特惠礼包"),
    ):
        if name != "邮件":
            remote.press(door(guest, "福利"))
        remote.press(door(guest, name))
        for button in buttons:
            remote.press(button)
        if outcome:
            expect(sheet).to_contain_text(outcome)
        else:
            expect_prize(guest, "金币 100")
        remote.see_focus()
        while sheet.count():
            remote.back()
        expect(door(guest, name if name == "邮件" else "福利")).to_be_focused()


def test_a_broke_player_answers_the_quiz(open_hall, open_page):
    guest = enter(open_page, open_hall(config="starting_gold = 0"), **TV)
    remote = Remote(guest)
    remote.key("Enter")
    remote.press(guest.page.locator(".answer").last)
    expect(guest.page.locator(".quiz-outcome")).to_contain_text(re.compile("[12],500"))
    expect(guest.button("再来一局")).to_be_focused()


def test_a_tv_stays_a_tv_across_links_and_only_the_lobby_lets_back_close_the_app(open_hall, open_page):
    guest = enter(open_page, open_hall(), **TV)
    remote, page = Remote(guest), guest.page
    remote.press("设置")
    assert [page.evaluate(SHELLS_BACK) for _ in range(2)] == [True, False]
    remote.press("扫码同玩")
    page.keyboard.press("Enter")
    expect(guest.button("直接开玩")).to_be_focused()
    remote.see_focus()
    page.keyboard.press("Escape")
    expect(page).to_have_url(re.compile("/tv$"))
    page.reload()
    Remote(guest).press("扫码登录")
    expect(page.get_by_text("核对码")).to_be_visible()
