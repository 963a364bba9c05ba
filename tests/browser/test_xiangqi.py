"""Short games of Xiangqi, by touch and by remote."""

from playwright.sync_api import Locator, expect

from kinghall.games.xiangqi.position import OPENING
from tests.browser.guest import PHONE, enter
from tests.browser.inspector import SIDEWAYS, TELEVISION, TV, UPRIGHT, Inspector
from tests.browser.remote import Remote

DOUBLE_CANNON = ["h2e2", "a9a8", "e2e6", "a8a7", "b2b4", "i9i8", "b4e4"]


def point(guest, name):
    return guest.page.locator(f"[data-point={name}]")


def centre(guest, name):
    box = point(guest, name).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(guest, move):
    guest.swipe(point(guest, move[:2]), point(guest, move[2:]))


def await_turn(guest):
    expect(guest.page.locator(".below .chess-clock.running")).to_be_visible()


def seat_red_and_black(guests, press):
    for guest in guests:
        lowest = guest.choose("象棋", press)
        press(guest.button("只等真人"))
        press(lowest)
    for guest in guests:
        expect(point(guest, "e0")).to_be_enabled()
    return sorted(guests, key=lambda guest: guest.notices("table")[-1]["seat"])


def test_two_phones_play_to_mate_by_tap_and_by_drag(open_hall, open_page):
    hall = open_hall()
    guests = [enter(open_page, hall, **{**PHONE, "viewport": view.size}) for view in (UPRIGHT, SIDEWAYS)]
    red, black = seat_red_and_black(guests, Locator.tap)
    assert centre(red, "e0")["y"] > centre(red, "e9")["y"]
    assert centre(black, "e0")["y"] < centre(black, "e9")["y"]

    point(red, "h2").tap()
    expect(red.page.locator(".point.open, .point.prey")).to_have_count(12)
    point(red, "g3").tap()
    black.button("求和").tap()
    red.button("拒绝").tap()
    expect(black.page.get_by_text("对方没有同意")).to_be_visible()
    for ply, move in enumerate(DOUBLE_CANNON):
        await_turn(black if ply % 2 else red)
        if ply % 2:
            drag(black, move)
        else:
            point(red, move[:2]).tap()
            point(red, move[2:]).tap()
    expect(red.result).to_contain_text("棋高一着")
    expect(black.result).to_contain_text("将死")
    expect(red.result.locator(".own .net")).to_contain_text("+200")

    red.result.get_by_role("button", name="棋谱").tap()
    with red.page.expect_download() as saving:
        red.button("下载棋谱").click()  # a second tap so soon, and so near, would be taken for a double one
    pgn = saving.value.path().read_text(encoding="utf-8")
    assert f'[Result "1-0"]\n[FEN "{OPENING}"]' in pgn
    assert "\n1. H2-E2 {炮二平五} A9-A8 {车1进1}\n" in pgn


def test_a_remote_plays_a_bot_and_resigns(open_hall, open_page):
    guest = enter(open_page, open_hall(), path="/tv", viewport=TELEVISION.size)
    remote = Remote(guest)
    guest.choose("象棋", remote.press)
    remote.key("Enter")
    await_turn(guest)
    seat = guest.notices("table")[-1]["seat"]
    events = [event for notice in guest.notices("moved") for event in notice["events"]]
    move = (events or [guest.notices("dealt")[-1]["view"]])[-1]["choices"].split()[0]
    remote.press(point(guest, move[:2]))
    remote.back()  # puts the piece down, and does not leave
    expect(point(guest, move[:2])).to_have_attribute("aria-pressed", "false")
    remote.key("Enter")
    remote.press(point(guest, move[2:]))
    expect(guest.page.locator(".moves span")).to_have_count(2 + seat)
    remote.press("认输")
    remote.press(guest.page.get_by_role("dialog").get_by_role("button", name="认输"))
    expect(guest.result).to_contain_text("棋差一着")
    remote.press("回大厅")
    expect(guest.button("快速开始")).to_be_visible()


def test_the_river_is_judged_where_no_piece_stands_on_it(open_hall, open_page):
    hall = open_hall()
    red, black = seat_red_and_black([enter(open_page, hall, **TV) for _ in range(2)], Locator.click)
    await_turn(red)
    point(red, "c3").click()
    point(red, "c4").click()
    black.page.locator(".man.moved").wait_for()
    inspector = Inspector(black.page)
    assert not inspector.survey("a-soldier-on-the-bank", [TELEVISION])
    black.page.locator(".river").evaluate("it => { it.style.color = '#aaa'; }")
    assert [fault.split(" of ")[0] for fault in inspector.faults(TELEVISION)] == ["楚河 has a contrast"]
