"""Zha Jin Hua, and a table that lives on between hands."""

import json

from playwright.sync_api import expect

from tests.browser.bettor import (
    await_turn,
    cards_sent,
    control,
    dealt_to,
    name_of,
    own_cards,
    seat_together,
    table_of,
    use,
)
from tests.browser.guest import PHONE, UNHURRIED, Guest, enter
from tests.browser.secrecy import cards_in


def join_bots(hall, open_page) -> Guest:
    guest = enter(open_page, hall, **PHONE)
    guest.choose("炸金花").click()
    await_turn(guest)
    return guest


def test_five_people_use_every_control_and_nobody_is_sent_a_secret_card(open_hall, open_page):
    guests = seat_together(open_hall(pace=2, config=UNHURRIED), open_page, 5)
    dealer, raiser, stander, quitter, challenger = guests
    seats = {guest: table_of(guest)["seat"] for guest in guests}
    expect(dealer.page.locator(".south .role")).to_have_text("庄")
    expect(control(dealer, "跟注")).to_be_focused()
    expect(dealer.page.locator(".wagers button")).to_have_text(
        [
            "弃牌 输 10",
            "跟到底 每轮 10",
            "看牌 第2轮起",
            "全押 第3轮起",
            "比牌 第3轮起",
            "加注 20 起",
            "跟注 10",
        ]
    )

    use(quitter, "弃牌")  # blind, and out of turn
    use(stander, "跟到底")
    use(dealer, "跟注")
    use(raiser, "加注")
    raiser.press("单注加到 50，付 50")
    use(challenger, "跟注")
    expect(quitter.page.locator(".pot")).to_contain_text("210第 2 / 20 轮 · 单注 50")
    assert [cards_in(guest.heard) for guest in guests] == [set()] * 5

    use(raiser, "看牌")  # out of turn
    expect(own_cards(raiser)).to_have_count(3)
    expect(control(raiser, "跟注")).to_have_text("跟注 100")
    expect(dealer.page.locator(".is-looked")).to_contain_text(name_of(raiser))
    for guest in (dealer, raiser, challenger, dealer, raiser):
        use(guest, "跟注")
    use(challenger, "比牌")
    challenger.press(f"和{name_of(dealer)}比牌")
    beaten = quitter.page.locator(".is-beaten .seat-name").inner_text()
    [survivor] = [guest for guest in (dealer, challenger) if name_of(guest) != beaten]

    # Round 4. The raiser goes all in just before the seat that is calling by itself.
    if survivor is dealer:
        use(dealer, "跟注")
    use(raiser, "全押")
    expect(raiser.button("取消")).to_be_focused()
    raiser.page.get_by_role("button", name="确认全押").click()
    expect(stander.page.get_by_role("alert")).to_contain_text("跟到底已取消")
    expect(control(stander, "跟到底")).to_have_attribute("aria-pressed", "false")
    use(stander, "全押")
    stander.page.get_by_role("button", name="确认全押").click()
    use(survivor, "弃牌")

    expect(quitter.result).to_contain_text("全押开牌")
    expect(quitter.result.locator(".own svg.card")).to_have_count(3)
    expect(quitter.result.get_by_text("未亮牌")).to_have_count(2)
    expect(quitter.result.get_by_role("timer")).to_contain_text("秒后开下一局")
    quitter.press("离桌")
    expect(quitter.button("快速开始")).to_be_visible()
    for guest in guests:
        guest.wait_until(lambda guest=guest: guest.notices("ended"))
    hands = {guest: dealt_to(guest, seats[guest]) for guest in guests}
    assert len(set().union(*hands.values())) == 15
    for guest in guests:
        known = {guest, raiser, stander} | ({dealer, challenger} if guest in (dealer, challenger) else set())
        during, in_all = cards_sent(guest)
        assert during == (hands[raiser] if guest is raiser else set())
        assert in_all == set().union(*(hands[one] for one in known))
        assert guest.notices("refused") == []
        assert bool(guest.notices("switches")) == (guest is stander)


def test_a_newcomer_watches_and_then_takes_a_bots_seat(open_hall, open_page):
    hall = open_hall(config=UNHURRIED)
    host, newcomer = join_bots(hall, open_page), enter(open_page, hall, **PHONE)
    newcomer.choose("炸金花").click()
    expect(newcomer.page.get_by_text("下一局入座")).to_be_visible()
    expect(newcomer.page.get_by_text("机器人")).to_have_count(4)
    expect(newcomer.page.locator(".wagers")).to_have_count(0)
    assert cards_in(newcomer.heard) == set()

    use(host, "弃牌")
    expect(newcomer.page.locator(".south .seat-name")).to_have_text(name_of(newcomer))
    expect(newcomer.page.get_by_text("机器人")).to_have_count(3)
    table = table_of(newcomer)
    assert table["id"] == table_of(host)["id"]
    assert json.loads(table["header"])["pledges"][table["seat"]] is not None

    host.press("上局 −10")
    expect(host.result.locator(".own")).to_contain_text("弃牌")
    expect(host.result.locator(".own svg.card")).to_have_count(3)


def test_leaving_after_this_hand_shows_and_can_be_undone(open_hall, open_page):
    guest = join_bots(open_hall(config=UNHURRIED), open_page)
    marker = guest.page.locator(".heading").get_by_role("button", name="打完这局离桌")

    def ask_to_leave():
        guest.press("离开牌桌")
        guest.page.get_by_role("dialog").get_by_role("button", name="打完这局离桌").click()
        expect(marker).to_be_visible()

    ask_to_leave()
    marker.click()
    use(guest, "弃牌")
    expect(guest.button("上局 −10")).to_be_visible()
    await_turn(guest)
    ask_to_leave()
    use(guest, "弃牌")
    expect(guest.button("快速开始")).to_be_visible()
    expect(guest.page.locator(".me")).to_contain_text("9,976")


def test_a_timeout_folds_and_two_in_a_row_lead_to_the_lobby(open_hall, open_page):
    guest = enter(open_page, open_hall(config="turn_seconds = {zhajinhua = 1}"), **PHONE)
    guest.choose("炸金花").click()
    expect(guest.page.get_by_role("alert")).to_contain_text("连续两局")
    expect(guest.page.locator(".me")).to_contain_text("9,976")
    first = guest.notices("table")[0]
    assert any({"e": "folded", "seat": first["seat"]} in moved["events"] for moved in guest.notices("moved"))


def test_a_reload_keeps_the_cards_and_the_switches_and_pledges_again(open_hall, open_page):
    first, second = seat_together(open_hall(pace=1, config=UNHURRIED), open_page, 2)
    use(first, "跟注")
    use(second, "跟注")
    use(second, "看牌")
    use(second, "跟到底")
    expect(own_cards(second)).to_have_count(3)
    held = second.page.locator(".south .fan").get_attribute("aria-label")
    second.wait_until(lambda: second.notices("switches"))
    for guest in (first, second):
        guest.page.reload()
    expect(second.page.locator(".south .fan")).to_have_attribute("aria-label", held)
    await_turn(first)
    assert cards_in(first.heard) == set()
    assert "ready" in [request["t"] for request in first.sent]
    expect(control(second, "跟到底")).to_have_attribute("aria-pressed", "true")


def test_a_double_tap_stops_at_the_next_screen(open_hall, open_page):
    guest = join_bots(open_hall(config=UNHURRIED), open_page)
    guest.press("离开牌桌")
    box = guest.button("现在离开").bounding_box()
    guest.page.mouse.click(box["x"] + 20, box["y"] + 20)
    start = guest.page.locator(".quick-start").bounding_box()
    guest.page.mouse.move(start["x"] + 20, start["y"] + 20)
    guest.page.mouse.down(click_count=2)
    guest.page.mouse.up(click_count=2)
    guest.press("设置")
    assert [request["t"] for request in guest.sent].count("join") == 1


def test_the_rules_open_from_the_lobby_and_from_the_table(open_hall, open_page):
    guest = enter(open_page, open_hall(config=UNHURRIED), **PHONE)

    def read_rules():
        guest.press("规则")
        expect(guest.page.get_by_role("dialog").get_by_role("figure").first).to_contain_text("豹子")
        guest.press("关闭")

    arena = guest.choose("炸金花")
    read_rules()
    arena.click()
    await_turn(guest)
    read_rules()
