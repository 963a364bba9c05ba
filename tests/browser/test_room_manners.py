"""A room asks before anything is lost, and shows each person what the others did."""

from playwright.sync_api import expect

from tests.browser.guest import PHONE, UNHURRIED, Guest, enter
from tests.browser.test_rooms import open_room


def chess_room(open_page, hall, people=2) -> list[Guest]:
    owner = enter(open_page, hall, **PHONE)
    code = open_room(owner, "象棋")
    guests = [owner]
    for _ in range(people - 1):
        guests.append(enter(open_page, hall, path=f"/?room={code}", **PHONE))
        expect(guests[-1].page.locator(".room-code")).to_have_text(code)
    return guests


def begin(*guests: Guest) -> None:
    for guest in guests:
        guest.press("准备")
    for guest in guests:
        expect(guest.button("1/4 局")).to_be_visible()


def leave(guest: Guest) -> None:
    guest.page.get_by_role("dialog").get_by_role("button", name="离开").click()


def say(guest: Guest, text: str) -> None:
    guest.page.get_by_role("textbox", name="聊天").fill(text)
    guest.press("发送")


def test_back_asks_before_it_closes_a_waiting_room_or_drops_a_score_sheet(open_hall, open_page):
    [owner] = chess_room(open_page, open_hall(), 1)
    owner.page.keyboard.press("Escape")
    expect(owner.page.get_by_role("dialog")).to_contain_text("房间就会关闭")
    for name in ("留下", "加机器人"):
        owner.press(name)
    begin(owner)
    for name in ("1/4 局", "申请解散"):
        owner.press(name)
    expect(owner.page.get_by_role("dialog", name="解散房间")).to_contain_text("马上解散")
    owner.press("解散")
    expect(owner.page.get_by_text("提前结束")).to_be_visible()
    owner.page.keyboard.press("Escape")
    expect(owner.page.get_by_role("dialog")).to_contain_text("看不到这张成绩单")
    leave(owner)
    expect(owner.button("快速开始")).to_be_visible()


def test_a_line_that_is_too_long_is_kept_to_be_mended(open_hall, open_page):
    [owner] = chess_room(open_page, open_hall(), 1)
    field = owner.page.get_by_role("textbox", name="聊天")
    say(owner, "字" * 61)
    expect(owner.page.get_by_role("alert")).to_contain_text("最多 60 个字")
    expect(field).to_have_value("字" * 61)
    say(owner, "字" * 60)
    expect(field).to_have_value("")


def test_chat_follows_the_speaker_when_colours_swap_and_a_watcher_is_heard(open_hall, open_page):
    owner, friend, watcher = chess_room(open_page, open_hall(config=UNHURRIED), 3)
    begin(owner, friend)
    owner.press("认输")
    owner.page.get_by_role("dialog").get_by_role("button", name="认输").click()
    expect(friend.button("2/4 局")).to_be_visible()
    owner.press("聊天")
    say(owner, "再来")
    speaker = friend.page.locator(".seat", has_text=owner.notices("welcome")[0]["name"])
    expect(speaker.locator(".speech")).to_have_text("再来")

    watcher.press("离开牌桌")
    say(watcher, "好棋")
    expect(friend.page.locator(".match-banner")).to_contain_text("（观战）：好棋")
    watcher.press("回到牌局")
    expect(watcher.button("2/4 局")).to_be_visible()


def test_a_refused_vote_says_who_refused_and_the_proposer_can_still_quit(open_hall, open_page):
    owner, friend = chess_room(open_page, open_hall(config=UNHURRIED))
    begin(owner, friend)
    for name in ("1/4 局", "申请解散"):
        owner.press(name)
    friend.press("拒绝")
    name = friend.notices("welcome")[0]["name"]
    expect(owner.page.get_by_role("alert")).to_contain_text(f"{name}不同意解散")
    for button in ("1/4 局", "退出房间"):
        owner.press(button)
    leave(owner)
    expect(owner.button("快速开始")).to_be_visible()
    expect(friend.button("2/4 局")).to_be_visible()
    expect(friend.page.get_by_text("机器人")).to_be_visible()


def test_a_room_says_whom_it_waits_for(open_hall, open_page):
    owner, friend = chess_room(open_page, open_hall())
    friend.press("准备")
    expect(owner.page.get_by_text("已准备")).to_be_visible()
    friend.page.close()
    expect(owner.page.get_by_text("离线")).to_be_visible()
    owner.press("准备")
    expect(owner.page.get_by_role("timer")).to_contain_text(f"等{friend.notices('welcome')[0]['name']}回来")


def test_a_link_opens_the_new_room_from_the_last_ones_score_sheet(open_hall, open_page):
    hall = open_hall()
    [friend], [owner] = chess_room(open_page, hall, 1), chess_room(open_page, hall, 1)
    friend.press("加机器人")
    begin(friend)
    for name in ("1/4 局", "申请解散", "解散"):
        friend.press(name)
    expect(friend.page.get_by_text("提前结束")).to_be_visible()
    code = owner.page.locator(".room-code").inner_text()
    friend.page.goto(f"/?room={code}")
    expect(friend.page.locator(".room-code")).to_have_text(code)
