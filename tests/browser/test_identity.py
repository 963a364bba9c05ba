"""A player never loses who they are."""

from playwright.sync_api import expect

from tests.browser.claimant import visit
from tests.browser.guest import PHONE, Guest, enter
from tests.browser.test_people import fill_in, open_page_of

ANN = {"用户名": "云中客", "新密码": "correct horse"}


def name_of(guest: Guest) -> str:
    return guest.page.locator(".me b").first.inner_text()


def lose_one_reply(guest: Guest, path: str) -> None:
    def lose(route):
        headers = route.request.all_headers() | {"host": route.request.url.split("/")[2]}
        assert route.fetch(url=route.request.url.replace("hall.test", "127.0.0.1"), headers=headers).ok
        route.abort()

    guest.page.route(f"**/api/{path}", lose, times=1)


def take_gift(guest: Guest) -> None:
    expect(guest.button("快速开始")).to_be_visible()
    guest.page.evaluate("""() => fetch("/api/claim", {method: "POST", body: '{"t": "TakeNewcomerGift"}'})""")
    guest.page.reload()


def test_a_page_that_is_signed_out_from_elsewhere_says_so_and_signs_in_again(open_hall, open_page):
    hall = open_hall()
    home, away = (enter(open_page, hall, **PHONE) for _ in range(2))
    name = name_of(home)
    open_page_of(home, "账号")
    home.press("设置账号")
    for label, text in ANN.items():
        home.page.get_by_label(label, exact=True).fill(text)
    lose_one_reply(home, "account")
    home.press("确定")
    expect(home.page.locator(".address")).to_contain_text("-")
    home.press("已记好")

    open_page_of(away, "账号")
    fill_in(away, "密码登录", 用户名="云中客", 密码="correct horse")
    expect(away.page.locator(".me")).to_contain_text(name)
    open_page_of(away, "账号")
    asked = []
    home.page.on("request", lambda request: asked.append(request.url))
    away.page.locator(".people-row:not(:has(.tag))").get_by_role("button").click()
    expect(away.page.locator(".people-row")).to_have_count(1)
    home.press("在这里继续")
    expect(home.page.get_by_role("dialog", name="已退出登录")).to_contain_text(name)
    with home.page.expect_navigation():
        assert not [url for url in asked if url.endswith("/api/session")]
        fill_in(home, "登录", 用户名="云中客", 密码="correct horse")
    expect(home.page.locator(".me")).to_contain_text(name)


def test_a_page_deletes_no_player_but_the_one_that_it_shows(open_hall, open_page):
    guest = enter(open_page, open_hall(), **PHONE)
    open_page_of(guest, "账号")
    guest.press("注销")
    guest.page.context.clear_cookies()
    guest.page.evaluate('() => fetch("/api/session", {method: "POST"})')  # as another tab would
    guest.press("确定")
    expect(guest.page.get_by_role("dialog", name="已退出登录")).to_be_visible()
    assert guest.page.evaluate('() => fetch("/api/account").then(answer => answer.status)') == 200


def test_a_guest_with_gold_is_asked_first_and_returns_by_their_link(open_hall, open_page):
    hall = open_hall()
    guest = enter(open_page, hall, **PHONE)
    take_gift(guest)
    name = name_of(guest)
    expect(guest.button("英雄榜").locator(".dot")).to_be_visible()
    guest.press("英雄榜")
    expect(guest.button("保存找回码")).to_be_visible()
    guest.press("账号")
    guest.press("忘记密码")
    expect(guest.page.get_by_role("dialog").last).to_contain_text("12,000 金币")
    guest.press("先保存")
    code = guest.page.locator(".address").inner_text()
    guest.press("已记好")
    expect(guest.page.get_by_label("恢复码", exact=True)).to_be_visible()

    moved = enter(open_page, hall, path=f"/#return={code}", **PHONE)
    expect(moved.page.get_by_label("找回码", exact=True)).to_have_value(code)
    moved.press("确定")
    expect(moved.page.locator(".me")).to_contain_text(name)
    expect(moved.page.locator(".me")).to_contain_text("12,000")


def test_a_browser_that_keeps_no_cookie_tries_once_and_is_told_why(open_hall, open_page):
    tries = []

    def drop_cookies(route):
        tries.append(route.request.url)
        route.fulfill(status=204, headers={"Kinghall-Player": "somebody"})

    guest = enter(open_page, open_hall(), lambda page: page.route("**/api/session", drop_cookies))
    expect(guest.page.get_by_role("dialog")).to_contain_text("Cookie")
    assert len(tries) == 1


def test_http_works_in_a_browser_that_has_been_here_by_https(open_hall, open_page):
    guest = enter(open_page, open_hall())
    name_of(guest)
    context = guest.page.context
    secure = [one | {"name": one["name"].removesuffix("_http"), "secure": True} for one in context.cookies()]
    context.clear_cookies()
    context.add_cookies(secure)
    guest.page.reload()
    name = name_of(guest)
    guest.page.reload()
    assert name_of(guest) == name


def test_the_gold_ends_up_true_when_the_reply_to_a_claim_is_lost(open_hall, open_page):
    guest = enter(open_page, open_hall(), **PHONE)
    visit(guest, "登录礼")
    lose_one_reply(guest, "claim")
    guest.page.get_by_role("dialog").get_by_role("button", name="领取").first.click()
    expect(guest.page.locator(".me")).to_contain_text("12,000")


def test_the_fourth_export_is_refused_in_words(open_hall, open_page):
    guest = enter(open_page, open_hall(), **PHONE)
    open_page_of(guest, "账号")
    for _ in range(3):
        with guest.page.expect_download():
            guest.press("导出数据")
    guest.press("导出数据")
    expect(guest.page.get_by_role("alert")).to_contain_text("秒后再试")


def test_a_friend_request_has_a_red_dot_and_parting_asks_first(open_hall, open_page):
    hall = open_hall()
    home, away = (enter(open_page, hall, **PHONE) for _ in range(2))
    name_of(home)
    away.press("英雄榜")
    away.press("财富榜")
    away.page.locator(".people-row:not(.own)").click()
    away.press("加好友")
    dot = home.button("英雄榜").locator(".dot")
    expect(dot).to_be_visible()
    home.press("英雄榜")
    home.press("同意")
    expect(dot).to_have_count(0)
    home.press("删除好友")
    home.press("取消")
    home.press("删除好友")
    home.press("确定")
    expect(home.page.get_by_text("还没有好友")).to_be_visible()
