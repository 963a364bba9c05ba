"""Rooms, tournaments and duplicate, as their players see them."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.bettor import await_turn
from tests.browser.guest import PHONE, UNHURRIED, Guest, enter, play_until
from tests.browser.inspector import SIDEWAYS, TELEVISION, TV, UPRIGHT, Inspector, View, in_english
from tests.browser.test_people import fill_in, open_page_of

SHORT_TOURNAMENT = UNHURRIED + "[tournaments.quick]\nplayers = 2\nhands = 1\nprizes = [900, 800, 700]\n"


def open_room(owner: Guest, *choices: str) -> str:
    for name in ("亲友圈", "开房", *choices, "开房"):
        owner.press(name)
    return owner.page.locator(".room-code").inner_text()


def phase(guest: Guest) -> str:
    return guest.notices("match")[-1]["phase"]


def leave_to_trustees(*guests: Guest) -> None:
    """Until the match is over."""

    def is_over() -> bool:
        for guest in guests:
            # In one step, because the hand may end at any moment.
            guest.page.evaluate(
                """() => [...document.querySelectorAll(".heading [aria-pressed=false]")]
                    .find(button => button.textContent === "托管")?.click()"""
            )
        return all(phase(guest) == "over" for guest in guests)

    guests[0].wait_until(is_over)


def test_three_friends_join_by_link_and_play_a_match_across_a_restart(open_hall, open_page):
    hall = open_hall(config=UNHURRIED)
    owner = enter(open_page, hall, **PHONE)
    code = open_room(owner, "2", "抢地主")
    friends = [enter(open_page, hall, path=f"/?room={code}", **PHONE) for _ in range(2)]
    guests = [owner, *friends]
    for guest in guests:
        guest.press("准备")
    assert "room=" not in friends[0].page.url
    expect(owner.button("1/2 局")).to_be_visible()
    owner.wait_until(lambda: any("叫地主" in guest.offers() for guest in guests))
    play_until(lambda: any(guest.may_play() for guest in guests), *guests)
    hands = [guest.hand() for guest in guests]

    hall.kill()
    hall.start()
    owner.wait_until(lambda: all(len(guest.notices("welcome")) == 2 for guest in guests))
    assert [guest.hand() for guest in guests] == hands
    leave_to_trustees(*guests)

    match = owner.notices("match")[-1]
    assert len(match["sheet"]) == 2
    totals = [f"{sum(nets):+}".replace("-", "\N{MINUS SIGN}") for nets in zip(*match["sheet"], strict=True)]
    for guest in guests:
        expect(guest.page.locator(".totals td")).to_have_text(["0" if it == "+0" else it for it in totals])
    owner.press("保存图片")
    with owner.page.expect_download() as download:
        owner.press("下载图片")
    picture = Path(download.value.path()).read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert len(picture) > 10_000
    owner.press("关闭")
    owner.press("回大厅")

    owner.open_records()
    hands_dealt = {notice["hand"] for notice in owner.notices("table")}  # a third, if every trustee passed
    expect(owner.page.locator(".past-hand")).to_have_count(len(hands_dealt))
    owner.page.locator(".past-hand").first.click()
    expect(owner.cards).to_have_count(17)
    seek = owner.page.get_by_label("进度")
    seek.fill(seek.get_attribute("max"))
    expect(owner.page.locator(".gold.ended")).to_contain_text(["分"] * 3)


def test_chat_stays_text_phrases_reach_the_table_and_a_vote_ends_the_match(open_hall, open_page):
    hall = open_hall(config=UNHURRIED)
    owner, friend = enter(open_page, hall, **PHONE), enter(open_page, hall, **PHONE)
    code = open_room(owner)
    for name in ("亲友圈", *code, "加入房间"):
        friend.press(name)
    friend.page.get_by_role("textbox", name="聊天").fill("<b>x</b>")
    friend.press("发送")
    log = owner.page.get_by_role("log")
    expect(log).to_contain_text("<b>x</b>")
    owner.press("房间成员")
    for shown in (0, 1):
        owner.page.get_by_role("button", name="屏蔽").click()
        expect(log.locator("p")).to_have_count(shown)
    for name in ("关闭", "加机器人", "准备"):
        owner.press(name)
    for name in ("准备", "聊天", "别催，让我想一想。"):
        friend.press(name)
    expect(owner.page.locator(".speech", has_text="别催，让我想一想。")).to_be_visible()
    for name in ("1/4 局", "申请解散"):
        owner.press(name)
    friend.press("同意")
    expect(owner.page.get_by_text("提前结束")).to_be_visible()


def test_a_tournament_is_played_to_its_prize(open_hall, open_page):
    hall = open_hall(config=SHORT_TOURNAMENT)
    guests = [enter(open_page, hall, **PHONE) for _ in range(2)]
    for guest in guests:
        guest.press("比武")
        guest.press("报名 九人淘汰赛")
        guest.wait_until(lambda guest=guest: guest.notices("match"))
    leave_to_trustees(*guests)
    for guest in guests:
        match = guest.notices("match")[-1]
        [place] = [one["place"] for one in match["contenders"] if one["number"] == match["me"]]
        prize = 1000 - 100 * place
        expect(guest.page.get_by_text(f"你获得第 {place} 名 · 奖金 {prize} 金币已到账")).to_be_visible()
        guest.press("回大厅")
        expect(guest.page.locator(".me")).to_contain_text(f"{guest.notices('welcome')[0]['gold'] + prize:,}")


def test_a_friend_is_invited_and_removed(open_hall, open_page):
    hall = open_hall()
    owner, friend = (enter(open_page, hall, **PHONE) for _ in range(2))
    friend.press("英雄榜")
    friend.press("财富榜")
    friend.page.locator(".people-row:not(.own)").click()
    friend.press("加好友")
    expect(friend.button("撤回申请")).to_be_visible()
    open_page_of(owner, "好友")
    owner.press("同意")
    expect(owner.page.get_by_text("在线")).to_be_visible()
    owner.press("关闭")
    code, name = open_room(owner), friend.notices("welcome")[0]["name"]
    owner.press("邀请好友")
    owner.press(f"邀请 {name}")
    friend.press("加入")
    expect(friend.page.locator(".room-code")).to_have_text(code)
    for button in ("关闭", "房间成员", f"请出 {name}"):
        owner.press(button)
    expect(friend.page.get_by_role("alert")).to_contain_text("请出了房间")


def test_duplicate_puts_one_try_on_the_board(open_hall, open_page):
    guest = enter(open_page, open_hall(config=UNHURRIED + "[duplicate]\ndeals = 1\nleast_hands = 0"), **PHONE)
    open_page_of(guest, "账号")
    fill_in(guest, "设置账号", 用户名="云中客", 新密码="correct horse")
    for name in ("已记好", "关闭", "比武", "复式", "开始挑战"):
        guest.press(name)
    guest.wait_until(lambda: guest.notices("match"))
    leave_to_trustees(guest)
    for name in ("回大厅", "比武", "复式"):
        guest.press(name)
    expect(guest.page.locator(".duplicate-boards .own")).to_contain_text("50.0%")
    expect(guest.page.get_by_text("今天已经挑战过了")).to_be_visible()


def sit_to_bet(guest: Guest) -> None:
    guest.choose("炸金花").click()
    await_turn(guest)


SCREENS = [
    ("match-buttons", []),
    ("contests", ["比武"]),
    ("duplicate", ["复式"]),
    ("room-code", ["关闭", "亲友圈"]),
    ("new-room", ["开房"]),
    ("room", ["开房", "加机器人"]),
    ("match-table", ["加机器人", "准备", lambda guest: guest.wait_until(guest.offers)]),
    ("phrases", ["聊天"]),
    ("running-scores", ["关闭", "1/4 局"]),
    ("dissolving", ["申请解散"]),
    ("score-sheet", ["解散"]),
    ("score-picture", ["保存图片"]),
    ("tournament", ["关闭", "回大厅", "比武", "报名 九人淘汰赛"]),
]
BETTING_SCREENS = [
    ("betting-options", ["亲友圈", "开房", "炸金花"]),
    ("room-for-five", ["开房", *["加机器人"] * 3]),
    ("betting-match", ["加机器人", "准备", await_turn]),
    ("leaving-soon", ["1/4 局", "申请解散", "解散", "回大厅", sit_to_bet, "离开牌桌", "打完这局离桌"]),
]
PARTNERS_SCREENS = [
    ("room-for-four", ["亲友圈", "开房", "掼蛋", "开房", *["加机器人"] * 2]),
    ("partners-match", ["加机器人", "准备", lambda guest: guest.button("提示").wait_for()]),
]
every_kind_of_match = pytest.mark.parametrize(
    "screens", [SCREENS, BETTING_SCREENS, PARTNERS_SCREENS], ids=["shedding", "betting", "partners"]
)


def walk_through(guest: Guest, screens: list, views: list[View]) -> None:
    inspector, faults = Inspector(guest.page), []
    for name, steps in screens:
        for step in steps:
            heard = len(guest.notices("match"))
            if callable(step):
                step(guest)
            else:
                guest.button(step).first.click()
            if step == "加机器人":
                guest.wait_until(lambda heard=heard: len(guest.notices("match")) > heard)
        guest.page.locator(".toast p").wait_for(state="hidden")
        faults += inspector.survey(name, views)
        views = views[::-1]
    assert not faults, "\n".join(faults)


@every_kind_of_match
def test_the_screens_of_matches_fit_a_phone(open_hall, open_page, screens):
    english = [in_english(UPRIGHT), in_english(SIDEWAYS)]
    walk_through(
        enter(open_page, open_hall(config=UNHURRIED), **PHONE), screens, [UPRIGHT, *english, SIDEWAYS]
    )


@every_kind_of_match
def test_the_screens_of_matches_fit_a_television(open_hall, open_page, screens):
    walk_through(
        enter(open_page, open_hall(config=UNHURRIED), **TV),
        screens,
        [TELEVISION, in_english(TELEVISION)],
    )
