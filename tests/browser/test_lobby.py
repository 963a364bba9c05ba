"""A guest's first minute, and the ways in and out of a table."""

from playwright.sync_api import expect

from tests.browser.guest import UNHURRIED, enter


def test_a_guest_is_the_same_player_on_coming_back_and_keeps_their_language(open_hall, open_page):
    guest = enter(open_page, open_hall())
    expect(guest.page.get_by_role("dialog")).to_have_count(0)
    name = guest.page.locator(".me b").inner_text()
    guest.press("设置")
    guest.press("English")
    context, address = guest.page.context, guest.page.url
    guest.page.close()

    page = context.new_page()
    page.goto(address)
    expect(page.locator(".me b, .me .gold")).to_have_text([name, "10,000", "0"])
    expect(page.get_by_role("button", name="Quick start")).to_be_visible()
    expect(page).to_have_title("Kinghall")


def test_the_lobby_counts_people_and_a_waiting_guest_may_let_bots_in(open_hall, open_page):
    hall = open_hall(config=UNHURRIED)
    watcher, guest = enter(open_page, hall), enter(open_page, hall)
    lowest = watcher.choose("斗地主")
    expect(lowest).to_contain_text("0 人在玩")
    guest.sit_down(people_only=True)
    expect(guest.page.get_by_text("已有 1 / 3 人")).to_be_visible()
    expect(lowest).to_contain_text("1 人在玩")
    guest.press("只等真人")
    expect(guest.cards).to_have_count(17)
    expect(lowest).to_contain_text("1 人在玩")


def test_an_arena_beyond_a_guests_gold_says_what_it_needs(open_hall, open_page):
    guest = enter(open_page, open_hall())
    guest.choose("斗地主")
    guest.page.get_by_role("button", name="一代宗师").click()
    expect(guest.page.get_by_role("alert")).to_contain_text("金币不足")


def test_a_visitor_from_a_crowded_network_is_told_so_and_the_page_waits_its_turn(open_hall, open_page):
    hall = open_hall(config="[caps]\nguests_per_network = 1")
    expect(enter(open_page, hall).button("快速开始")).to_be_visible()
    asked = []

    def watch(page):
        page.clock.install()
        page.on("request", lambda request: asked.append(request.method))

    late = enter(open_page, hall, watch)
    expect(late.page.get_by_role("dialog")).to_contain_text("新玩家太多")
    late.page.clock.run_for(1_500)
    late.page.evaluate("fetch('/healthz')")  # after any request that those moments brought
    assert asked.count("POST") == 1


def test_a_double_tap_on_quick_start_takes_one_seat(open_hall, open_page):
    guest = enter(open_page, open_hall(config=UNHURRIED))
    guest.button("快速开始").evaluate("button => { button.click(); button.click(); }")
    guest.wait_until(guest.offers)
    assert [request["t"] for request in guest.sent].count("join") == 2
    tables = guest.notices("table")
    assert len({table["id"] for table in tables}) == 1
    assert sorted(sitter["bot"] for sitter in tables[-1]["sitters"]) == [False, True, True]


def test_back_asks_before_leaving_a_hand_and_the_lobby_leads_back_to_it(open_hall, open_page):
    hall = open_hall(config=UNHURRIED)
    guest, *others = [enter(open_page, hall) for _ in range(3)]
    for each in (guest, *others):
        each.sit_down(people_only=True)
    expect(guest.cards).to_have_count(17)
    held = guest.hand()

    guest.page.evaluate("history.back()")
    expect(guest.page.get_by_role("dialog")).to_contain_text("输赢照算")
    guest.page.keyboard.press("Escape")
    expect(guest.page.get_by_role("dialog")).to_have_count(0)
    guest.press("离开牌桌")
    guest.press("离开")
    guest.press("回到牌局")
    expect(guest.cards).to_have_count(17)
    assert guest.hand() == held


def test_a_browser_that_denies_storage_still_has_its_share_in_the_deal(open_hall, open_page):
    deny = """for (const area of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, area, {get() { throw new DOMException("denied", "SecurityError"); }});"""
    guest = enter(open_page, open_hall(config=UNHURRIED), lambda page: page.add_init_script(deny))
    guest.sit_down()
    guest.wait_until(guest.offers)
    assert "reveal" in [request["t"] for request in guest.sent]
    assert guest.notices("refused") == []
