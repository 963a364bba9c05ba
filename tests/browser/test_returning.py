"""Whatever happens to the page, the network or the hall, the player is back in their seat."""

import pytest
from playwright.sync_api import expect

from tests.browser.bettor import await_turn, control, seat_together, use
from tests.browser.guest import PHONE, POINTS, UNHURRIED, Guest, become_landlord, enter, play_out, play_until
from tests.browser.inspector import SIDEWAYS, UPRIGHT, Inspector
from tests.sockets import notice_in


class Network:
    """Stands between a page and its hall, and loses what it is told to."""

    def __init__(self):
        self.sockets = 0
        self.dead_socket = None
        self.to_lose = None

    def lay(self, page) -> None:
        page.route_web_socket("**/ws?*", self._relay)

    def _relay(self, page_end) -> None:
        self.sockets += 1
        number, hall_end = self.sockets, page_end.connect_to_server()

        def up(message):
            if number != self.dead_socket:
                hall_end.send(message)

        def down(message):
            if notice_in(message)["t"] == self.to_lose:
                self.to_lose = None
            elif number != self.dead_socket:
                page_end.send(message)

        page_end.on_message(up)
        hall_end.on_message(down)


def lead(guest: Guest) -> list[str]:
    """Play the first hint, and give the cards that should be left."""
    guest.press("提示")
    raised = guest.raised()
    left = [card for card in guest.hand() if card not in raised]
    guest.press("出牌")
    return left


def test_a_play_made_into_a_dead_network_is_made_once_when_it_returns(open_hall, open_page):
    network = Network()
    guest = enter(open_page, open_hall(config=POINTS), network.lay)
    become_landlord(guest)
    network.dead_socket = network.sockets
    left = lead(guest)
    assert guest.hand() == left  # at once, though the hall has heard nothing

    guest.wait_until(guest.offers)
    assert network.sockets == network.dead_socket + 1
    assert guest.hand() == left
    guest.page.reload()
    guest.wait_until(guest.offers)
    assert guest.hand() == left


def test_a_lost_notice_is_noticed_and_made_good(open_hall, open_page):
    network = Network()
    guest = enter(open_page, open_hall(config=POINTS), network.lay)
    become_landlord(guest)
    network.to_lose = "moved"
    left = lead(guest)
    guest.wait_until(guest.offers)
    assert {"t": "sync"} in guest.sent
    assert guest.hand() == left


def test_a_hand_goes_on_under_an_open_page_after_the_hall_is_killed(open_hall, open_page):
    hall = open_hall(config=POINTS)
    guest = enter(open_page, hall)
    become_landlord(guest)
    hand = guest.notices("table")[-1]["hand"]
    hall.kill()
    expect(guest.page.get_by_text("正在连接")).to_be_visible()
    left = lead(guest)

    hall.start()
    guest.wait_until(guest.offers)
    expect(guest.page.get_by_text("正在连接")).to_be_hidden()
    assert guest.hand() == left
    play_out(guest)
    assert guest.notices("table")[-1]["hand"] == hand


def test_a_second_tab_takes_the_seat_and_the_first_can_take_it_back(open_hall, open_page):
    first = enter(open_page, open_hall(config=UNHURRIED))
    first.sit_down()
    first.wait_until(first.offers)
    second = Guest(first.page.context.new_page())
    second.page.goto("/")
    expect(first.page.get_by_role("dialog")).to_contain_text("已在别处打开")
    second.wait_until(second.offers)
    assert second.hand() == first.hand()

    first.press("在这里继续")
    expect(second.page.get_by_role("dialog")).to_contain_text("已在别处打开")
    expect(first.page.get_by_role("dialog")).to_have_count(0)
    play_until(lambda: any("ack" in moved for moved in first.notices("moved")), first)


def test_a_page_from_an_older_build_reloads_itself(open_hall, open_page):
    hall = open_hall()
    page = open_page(hall)
    expect(page.get_by_role("main")).to_be_visible()
    build = page.locator("meta[name=build]")
    current = build.get_attribute("content")
    build.evaluate("meta => { meta.content = 'older'; }")
    hall.kill()
    hall.start()
    expect(build).to_have_attribute("content", current)
    expect(page.get_by_role("button", name="快速开始")).to_be_visible()


def test_a_page_that_stays_outdated_asks_instead_of_reloading_for_ever(open_hall, open_page):
    page = open_page(open_hall())
    loads = []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    page.route_web_socket("**/ws?*", lambda socket: socket.close(code=4000))
    page.goto("/?again", wait_until="commit")
    expect(page.get_by_role("dialog")).to_contain_text("大厅已更新")
    assert len(loads) == 2


def test_two_timeouts_bring_the_trustee_until_the_player_takes_over(open_hall, open_page):
    # With a pause for each bot, the hand outlasts the test.
    guest = enter(open_page, open_hall(pace=0.5, config="turn_seconds = {doudizhu = 2}"))
    guest.sit_down()
    expect(guest.page.locator(".clock.late").first).to_be_visible()
    guest.wait_until(lambda: guest.offers() == ["取消托管"])
    expect(guest.page.get_by_text("托管中")).to_be_visible()
    guest.press("取消托管")
    guest.wait_until(lambda: not guest.notices("presence")[-1]["trustee"])
    guest.wait_until(lambda: guest.offers() not in ([], ["取消托管"]))


@pytest.mark.parametrize("switch", ["standing", "stay", "trust"])
def test_a_switch_pressed_while_the_hall_is_out_of_reach_is_sent_when_it_is_back(
    open_hall, open_page, switch
):
    hall = open_hall(config=UNHURRIED)
    guest = enter(open_page, hall, **PHONE)
    if switch == "trust":
        guest.sit_down()
        guest.wait_until(guest.offers)
    else:
        guest.choose("炸金花").click()
        await_turn(guest)
    hall.kill()
    expect(guest.page.get_by_text("正在连接")).to_be_visible()
    if switch == "standing":
        use(guest, "跟到底")
        expect(control(guest, "跟到底")).to_have_attribute("aria-pressed", "true")
    for name in {"stay": ["离开牌桌", "打完这局离桌"], "trust": ["托管"]}.get(switch, []):
        guest.press(name)
    hall.start()
    guest.wait_until(lambda: guest.notices("taken"))
    kind, field = {"standing": ("switches", "standing"), "stay": ("switches", "leaving")}.get(
        switch, ("presence", "trustee")
    )
    assert any(notice[field] for notice in guest.notices(kind))


def test_a_reload_keeps_the_player_in_the_queue_unless_they_had_left_it(open_hall, open_page):
    guest = enter(open_page, open_hall())
    guest.sit_down(people_only=True)
    expect(guest.page.get_by_text("静候对手")).to_be_visible()
    guest.page.reload()
    guest.press("取消")
    guest.page.wait_for_function("() => history.state === null")  # or its step back would cancel the reload
    guest.page.reload()
    guest.press("设置")
    assert [request["t"] for request in guest.sent].count("join") == 2


def test_a_cancel_that_crosses_the_deal_leaves_the_player_in_the_game(open_hall, open_page):
    network = Network()
    guest = enter(open_page, open_hall(config=UNHURRIED), network.lay, **PHONE)
    network.to_lose = "table"
    guest.choose("象棋").click()
    guest.wait_until(lambda: network.to_lose is None)
    guest.press("取消")
    expect(guest.page.get_by_text("这一局已经开始了")).to_be_visible()
    expect(guest.page.locator(".chess-clock").first).to_be_visible()
    assert len(guest.notices("lobby")) == 1


@pytest.mark.parametrize("reloads", [False, True])
def test_someone_who_leaves_in_mid_hand_is_told_what_it_came_to(open_hall, open_page, reloads):
    guest = enter(open_page, open_hall(config=UNHURRIED), **PHONE)
    if reloads:
        guest.page.route("**/outcome", lambda route: route.abort())
    guest.choose("象棋").click()
    expect(guest.page.locator(".below .chess-clock.running")).to_be_visible()  # the queue has the same button
    guest.press("离开牌桌")
    guest.press("离开")
    expect(guest.page.locator(".me")).to_contain_text("9,760")
    if reloads:
        guest.page.unroute("**/outcome")
        guest.page.reload()
    told = guest.page.get_by_text("你离开的那局象棋输了 200，桌费 40")
    expect(told).to_be_visible()
    assert not Inspector(guest.page).survey("missed-result", [UPRIGHT, SIDEWAYS])
    guest.press("关闭")
    expect(told).to_be_hidden()


def test_a_bettor_who_is_out_is_told_the_truth_and_leaves_at_once(open_hall, open_page):
    leaver, *_ = seat_together(open_hall(pace=2, config=UNHURRIED), open_page, 3)
    expect(leaver.page.locator(".own-gold")).to_have_text("金币共 9,988本局带入 3,000")
    leaver.press("离开牌桌")
    expect(leaver.page.get_by_role("dialog")).to_contain_text("现在离开就是弃牌")
    leaver.press("继续打")
    use(leaver, "弃牌")
    leaver.press("离开牌桌")
    expect(leaver.page.get_by_role("dialog")).to_contain_text("你已出局")
    leaver.press("现在离开")
    expect(leaver.page.get_by_role("status")).to_contain_text("炸金花输了 10，桌费 2")
    expect(leaver.page.locator(".me")).to_contain_text("9,988")
    expect(leaver.button("快速开始")).to_be_visible()
