"""What a screen says of a hand, in every game and however the hand ended."""

import base64
import json

import pytest
from playwright.sync_api import expect

from kinghall.store.folder import SECRET_NAME
from tests.browser import walk
from tests.browser.guest import PHONE, UNHURRIED, Guest, enter
from tests.browser.inspector import SIDEWAYS, TELEVISION, TV, UPRIGHT, Inspector, View, in_english
from tests.browser.test_people import open_page_of
from tests.browser.test_rooms import open_room
from tests.browser.test_xiangqi import await_turn, point, seat_red_and_black
from tests.sockets import notice_in

PHONE_VIEWS = [UPRIGHT, in_english(UPRIGHT), in_english(SIDEWAYS), SIDEWAYS]
TV_VIEWS = [TELEVISION, in_english(TELEVISION)]
on_each_device = pytest.mark.parametrize(
    ("options", "views"), [(PHONE, PHONE_VIEWS), (TV, TV_VIEWS)], ids=["phone", "tv"]
)
AS_THE_APP = "window.saved = []; window.kinghallApp = {save: (...file) => saved.push(file)}"


def play(red: Guest, black: Guest, moves: str) -> None:
    for ply, move in enumerate(moves.split()):
        await_turn(mover := black if ply % 2 else red)
        point(mover, move[:2]).click()
        point(mover, move[2:]).click()


def test_both_sides_are_told_who_must_change_before_a_repetition_is_ruled(open_hall, open_page):
    hall = open_hall()
    phone, tv = enter(open_page, hall, **PHONE), enter(open_page, hall, **TV)
    red, black = seat_red_and_black([phone, tv], lambda button: button.click())
    play(
        red, black, "a0a1 b7b5 a1h1 b5d5 h1d1 d5f5"
    )  # red's chariot goes after a cannon that nothing protects
    play(red, black, "d1f1 f5d5 f1d1 d5f5 " * 2)
    for guest in (phone, tv):
        expect(guest.page.locator(".caution")).to_have_text("红方长捉，再不变招就判负")
    faults = Inspector(phone.page).survey("xiangqi-caution", PHONE_VIEWS)
    assert not faults + Inspector(tv.page).survey("xiangqi-caution", TV_VIEWS)
    play(red, black, "d1f1 f5d5 f1d1")
    expect(black.result).to_contain_text("长捉判负")
    expect(black.result.locator(".total")).to_have_text("本局 +200 − 桌费 40 = 金币合计 +160")
    expect(red.result.locator(".total")).to_have_text("本局 −200 − 桌费 40 = 金币合计 −240")
    red.press("回大厅")
    expect(red.page.locator(".me .gold").first).to_contain_text("9,760")


def saved(guest: Guest, button: str) -> tuple[str, bytes]:
    guest.press(button)
    name, _, content = guest.page.wait_for_function("() => saved.pop()").json_value()
    return name, base64.b64decode(content)


def test_a_replay_outlasts_a_reload_and_gives_the_app_whole_files(open_hall, open_page):
    hall = open_hall()
    guests = [
        enter(open_page, hall, lambda page: page.add_init_script(AS_THE_APP), **PHONE) for _ in range(2)
    ]
    red, black = seat_red_and_black(guests, lambda button: button.click())
    play(red, black, "h2e2 h9g7")
    await_turn(red)
    for step in ("认输", walk.sees(".dialog .choices"), "认输", "回大厅", Guest.open_records, ".past-hand"):
        walk.take(red, step)
    expect(red.page.get_by_label("进度")).to_have_value("0")
    red.page.reload()
    red.press("棋谱")
    name, pgn = saved(red, "下载棋谱")
    assert (name[-4:], pgn.decode().endswith("1. H2-E2 {炮二平五} H9-G7 {马8进7}\n0-1\n")) == (".pgn", True)
    red.press("关闭")

    red.press("分享")
    link = red.page.locator(".replay-link").inner_text()
    red.page.evaluate("addEventListener('copy', () => { window.copied = document.activeElement.value; })")
    red.press("复制链接")
    assert red.page.evaluate("copied") == link
    assert json.loads(saved(red, "下载牌谱")[1])["actions"][-1] == [0, "resign"]

    black.press("回大厅")
    black.page.goto(link)
    expect(black.page.get_by_label("进度")).to_be_visible()
    black.page.reload()
    black.press("退出回放")
    black.page.wait_for_function("() => history.state === null && location.search === ''")
    black.page.reload()
    open_page_of(black, "账号")
    assert saved(black, "导出数据")[0] == "kinghall-my-data.jsonl"


def test_a_dissolved_hand_offers_no_replay_and_is_not_counted_as_unchecked(open_hall, open_page):
    hall = open_hall(config=UNHURRIED)
    owner = enter(open_page, hall, lambda page: page.add_init_script(AS_THE_APP), **PHONE)
    friend = enter(open_page, hall, path=f"/?room={open_room(owner)}", **PHONE)
    friend.press("准备")
    for name in ("加机器人", "准备"):
        owner.press(name)
    owner.cards.first.wait_for()
    for name in ("1/4 局", "申请解散"):
        owner.press(name)
    friend.press("同意")
    owner.press("保存图片")
    assert saved(owner, "下载图片")[1].startswith(b"\x89PNG")
    for name in ("关闭", "回大厅", "英雄榜", "战绩"):
        owner.press(name)
    expect(row := owner.page.locator(".past-hand", has_text="作废")).to_be_disabled()
    expect(row).not_to_contain_text("回放")
    owner.page.wait_for_function("() => localStorage['kinghall.deals-pending'] === '[]'")
    assert owner.page.evaluate("JSON.parse(localStorage['kinghall.deals'] ?? '{}').unfinished") in (None, 0)


@on_each_device
def test_the_lobby_has_room_for_an_unfinished_hand(open_hall, open_page, options, views):
    def with_a_hand_unfinished(socket) -> None:
        def hand_on(frame) -> None:
            notice = notice_in(frame)
            socket.send(json.dumps(notice | {"unfinished": True}) if notice["t"] == "lobby" else frame)

        socket.connect_to_server().on_message(hand_on)

    guest = enter(
        open_page, open_hall(), lambda page: page.route_web_socket("**", with_a_hand_unfinished), **options
    )
    expect(guest.button("回到牌局")).to_contain_text("你还有一局没打完")
    assert not Inspector(guest.page).survey("unfinished", views)


_BENEATH = """selector => {
  const over = document.querySelector(selector), a = over.getBoundingClientRect();
  return [...document.querySelectorAll("button, .seat, [role=timer]")].filter(it => {
    const b = it.getBoundingClientRect();
    return a.left < b.right - 1 && a.right > b.left + 1 && a.top < b.bottom - 1 && a.bottom > b.top + 1;
  }).map(it => it.ariaLabel ?? it.textContent);
}"""


def beneath(guest: Guest, selector: str, views: list[View]) -> list[str]:
    inspector, found = Inspector(guest.page), []
    for view in views:
        inspector.show(view)
        found += [f"{name} at {view}" for name in guest.page.evaluate(_BENEATH, selector)]
    inspector.speak("zh-CN")
    return found


@on_each_device
@pytest.mark.parametrize("game", ["象棋", "斗地主", "炸金花", "跑得快", "掼蛋"])
def test_the_connection_banner_covers_nothing_at_a_table(open_hall, open_page, game, options, views):
    hall = open_hall(config=UNHURRIED)
    guest = enter(open_page, hall, **options)
    for step in (walk.door(game), "初入江湖", walk.sees("[data-card], .three, .man")):
        walk.take(guest, step)
    # The inspector asks for every face, which it could not fetch later.
    guest.page.evaluate("Promise.all([...document.fonts].map((face) => face.load())).then(() => {})")
    hall.kill()
    expect(guest.page.locator(".banner")).to_be_visible()
    assert not beneath(guest, ".banner", views)
    assert not Inspector(guest.page).survey(f"banner-{game}", views[-1:])


def test_a_tournament_bills_what_its_field_would_be_paid(open_hall, open_page):
    guest = enter(open_page, open_hall(), **PHONE)
    guest.press("比武")
    bill = guest.page.locator(".billings li", has_text="九人淘汰赛")
    expect(bill.locator(".billed-prize")).to_contain_text(["333", "166", "66"])
    expect(bill).to_contain_text("满 9 人时第一名得 3,000")
    assert not Inspector(guest.page).survey("prizes", PHONE_VIEWS)


@pytest.mark.parametrize(
    ("game", "steps"),
    [("掼蛋", [walk.sees("[data-card]"), "托管"]), ("象棋", ["认输", walk.sees(".dialog .choices"), "认输"])],
    ids=["guandan", "xiangqi"],
)
def test_the_console_shows_a_hand_with_no_card_that_was_not_played(open_hall, open_page, game, steps):
    hall = open_hall(config=UNHURRIED)
    guest = enter(open_page, hall, **PHONE)
    for step in (walk.door(game), "初入江湖", *steps, walk.RESULT):
        walk.take(guest, step)
    host = Guest(open_page(hall, "/admin", **PHONE))
    host.page.get_by_label("管理密码").fill((hall.data / SECRET_NAME).read_text())
    host.press("进入")
    expect(host.page.get_by_text("没有待处理的举报")).to_be_visible()
    host.page.goto(f"/admin#/hands/{guest.notices('table')[-1]['hand']}")
    events = [event for notice in guest.notices("moved") for event in notice["events"]]
    expect(host.page.locator(".deal li")).to_have_count(len(guest.notices("table")[-1]["sitters"]))
    expect(host.page.locator(".move .slot")).to_have_count(sum(len(one.get("cards", ())) for one in events))
    names = [event["ply"]["name"] for event in events if "ply" in event]
    expect(host.page.locator(".move")).to_contain_text([*names, "认输"] if game == "象棋" else [])
