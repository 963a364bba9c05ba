"""Short games of Gomoku, by touch, by mouse and by remote."""

from playwright.sync_api import Locator, expect

from tests.browser.guest import PHONE, enter
from tests.browser.inspector import SIDEWAYS, TELEVISION, TV, UPRIGHT, Inspector, in_english
from tests.browser.remote import Remote
from tests.browser.test_room_manners import begin
from tests.browser.test_rooms import open_room
from tests.browser.test_xiangqi import await_turn, drag, point


def stones(guest):
    return guest.page.locator(".laid")


def by_seat(guests):
    return sorted(guests, key=lambda guest: guest.notices("table")[-1]["seat"])


def place(guest, *names):
    for name in names:
        await_turn(guest)
        point(guest, name).tap()
        expect(point(guest, name)).to_have_attribute("aria-pressed", "true")
        point(guest, name).tap()
        expect(point(guest, name)).not_to_have_attribute("aria-label", name)


def test_two_phones_swap_meet_a_forbidden_point_and_play_to_five(open_hall, open_page):
    hall = open_hall(config='[arenas.gomoku.wanderer]\nrules = {rule = "renju", opening = "swap2"}')
    guests = [enter(open_page, hall, **PHONE) for _ in range(2)]
    for guest in guests:
        lowest = guest.choose("五子棋", Locator.tap)
        guest.button("只等真人").tap()
        lowest.tap()
    for guest in guests:
        expect(point(guest, "h8")).to_be_enabled()
    opener, other = by_seat(guests)
    inspector, views = Inspector(other.page), [in_english(SIDEWAYS), UPRIGHT]

    # One touch, or touches on two points, place nothing.
    await_turn(opener)
    point(opener, "c3").tap()
    drag(opener, "c4f8")
    expect(point(opener, "f8")).to_have_attribute("aria-pressed", "true")
    expect(stones(opener)).to_have_count(0)
    opener.button("落子 F8").tap()
    place(opener, "a1", "g8")
    expect(other.button("执黑")).to_be_visible()
    faults = inspector.survey("gomoku-choosing", views)
    other.button("执黑").tap()
    white, black = opener, other

    for guest, name in zip([white, black] * 3, ["a3", "h9", "a5", "h10", "a7"], strict=False):
        place(guest, name)
    await_turn(black)
    black.page.reload()
    expect(point(black, "h8")).to_have_attribute("aria-label", "h8 禁手")
    point(black, "h8").tap()
    expect(black.page.get_by_text("这里是禁手")).to_be_visible()
    point(black, "e8").tap()
    faults += Inspector(black.page).survey("gomoku-aiming", [UPRIGHT])
    black.button("落子 E8").tap()
    for guest, name in zip([white, black] * 2, ["a9", "d8", "c8", "h8"], strict=True):
        place(guest, name)
    expect(white.page.locator(".in-five")).to_have_count(5)
    expect(black.result).to_contain_text("棋高一着")
    expect(white.result).to_contain_text("五子连珠 · 共 13 手")
    assert not faults


def test_friends_take_a_stone_back(open_hall, open_page):
    owner = enter(open_page, hall := open_hall(), **PHONE)
    guests = [owner, enter(open_page, hall, path=f"/?room={open_room(owner, '五子棋')}", **PHONE)]
    begin(*guests)
    black, white = by_seat(guests)
    white.button("悔棋").tap()
    expect(white.page.get_by_text("你还没有走棋")).to_be_visible()
    place(black, "h8")
    place(white, "h9")
    white.button("悔棋").tap()
    expect(black.button("同意")).to_be_visible()
    assert not Inspector(black.page).survey("gomoku-asked", [in_english(SIDEWAYS)])
    black.button("同意").tap()
    expect(stones(white)).to_have_count(1)
    await_turn(white)


def test_a_remote_plays_a_bot_and_resigns(open_hall, open_page):
    guest = enter(open_page, open_hall(), **TV)
    remote = Remote(guest)
    guest.choose("五子棋", remote.press)
    remote.key("Enter")
    await_turn(guest)
    seat = guest.notices("table")[-1]["seat"]
    remote.press(point(guest, "f10"))
    remote.back()  # drops the aim, and does not leave
    expect(point(guest, "f10")).to_have_attribute("aria-pressed", "false")
    remote.key("Enter")
    expect(stones(guest)).to_have_count(seat)
    assert not Inspector(guest.page).survey("gomoku-aiming", [TELEVISION])
    remote.key("Enter")
    expect(stones(guest)).to_have_count(2 + seat)
    remote.press("认输")
    remote.press(guest.page.get_by_role("dialog").get_by_role("button", name="认输"))
    expect(guest.result).to_contain_text("棋差一着")
    remote.press("回大厅")
    expect(guest.button("快速开始")).to_be_visible()


def test_a_mouse_spars_with_one_click_and_the_stones_can_be_numbered(open_hall, open_page):
    guest = enter(open_page, open_hall(), viewport=SIDEWAYS.size)
    guest.press("练功")
    guest.page.locator(".door", has_text="陪练").click()
    guest.page.get_by_role("dialog").get_by_role("button", name="五子棋").click()
    guest.press("开始")
    point(guest, "h8").click()
    expect(stones(guest)).to_have_count(2)
    guest.press("棋谱")
    guest.press("棋子上显示手数")
    expect(guest.page.locator(".latest .stone")).to_have_attribute("data-number", "2")
