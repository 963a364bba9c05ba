"""From a player's report to the host's sanction, and its undo."""

from playwright.sync_api import expect

from kinghall.store.folder import SECRET_NAME
from tests.browser.claimant import close, visit
from tests.browser.guest import PHONE, UNHURRIED, Guest, enter, play_until

MARKUP = "<b>他们</b> 串通"


def decide(host: Guest, action: str, reason: str) -> None:
    host.button(action).first.click()
    host.page.get_by_role("dialog").get_by_role("textbox").fill(reason)
    host.press("确定")
    expect(host.page.get_by_role("dialog")).to_have_count(0)


def test_a_report_reaches_the_queue_and_a_ban_holds_until_it_is_undone(open_hall, open_page):
    hall = open_hall(config=UNHURRIED)
    ann, bob, cat = guests = [enter(open_page, hall, **PHONE) for _ in range(3)]
    host = Guest(open_page(hall, "/admin", **PHONE))
    host.page.get_by_label("管理密码").fill((hall.data / SECRET_NAME).read_text())
    host.press("进入")
    expect(host.page.get_by_text("没有待处理的举报")).to_be_visible()
    name = bob.page.locator(".me b").first.inner_text()
    for guest in guests:
        guest.sit_down(people_only=True)
    play_until(lambda: any(guest.may_play() for guest in guests), *guests)
    host.page.goto(f"/admin#/hands/{ann.notices('table')[-1]['hand']}")
    expect(host.page.get_by_text("它还没打完")).to_be_visible()
    for guest in guests:
        guest.press("托管")
    expect(cat.result).to_be_visible()
    cat.page.close()

    ann.press("举报")
    ann.button(name).last.click()
    ann.press("串通作弊")
    ann.page.get_by_label("补充几句").fill(MARKUP)
    ann.press("确定")
    expect(ann.page.get_by_text("举报已收到")).to_be_visible()

    host.page.get_by_role("link", name="待办").click()
    expect(host.page.locator("blockquote")).to_have_text(MARKUP)
    expect(host.page.locator(".suspect")).to_contain_text(name)
    host.page.get_by_role("link", name="回放").click()
    expect(host.page.locator(".deal .fan")).to_have_count(4)
    assert host.page.get_by_text("底牌").bounding_box()["width"] > 0
    host.press("返回")
    decide(host, "封禁", "故意送分")
    expect(host.page.locator(".suspect")).to_contain_text("封禁中")

    bob.sit_down()
    expect(bob.page.get_by_text("你已被管理员封禁")).to_be_visible()
    host.page.get_by_role("link", name="处罚").click()
    welcomes = len(bob.notices("welcome"))
    decide(host, "撤销", "看错了")
    expect(host.page.get_by_text("没有处罚")).to_be_visible()
    bob.wait_until(lambda: len(bob.notices("welcome")) > welcomes)
    mail = visit(bob, "邮件")
    expect(mail).to_contain_text("故意送分")
    expect(mail).to_contain_text("看错了")
    close(bob)
    bob.heard.clear()
    bob.sit_down()
    bob.wait_until(lambda: bob.notices("waiting"))
    host.page.get_by_role("link", name="操作记录").click()
    expect(host.page.locator(".lines li")).to_contain_text(["撤销封禁", "已撤销"])


def test_the_host_watches_finds_grants_announces_and_exports(open_hall, open_page):
    hall = open_hall()
    ann = enter(open_page, hall, **PHONE)
    name = ann.page.locator(".me b").first.inner_text()
    host = Guest(open_page(hall, "/admin#/find", **PHONE))
    page = host.page
    page.get_by_label("管理密码").fill((hall.data / SECRET_NAME).read_text())
    host.press("进入")
    page.get_by_role("searchbox").fill(name)
    host.press("查找")
    page.get_by_role("link", name=name).click()
    host.press("发放")
    page.get_by_label("数量").fill("888")
    page.get_by_label("原因").fill("补偿")
    host.press("确定")
    expect(page.locator(".statement li").first).to_contain_text("+888")
    with page.expect_download() as saved:
        page.get_by_role("link", name="导出 CSV").click()
    assert '"grant","gold",888' in saved.value.path().read_text("utf-8")

    page.get_by_role("link", name="活动").click()
    host.press("公告")
    page.get_by_label("标题").fill(MARKUP)
    host.press("确定")
    expect(page.locator(".lines li")).to_contain_text(MARKUP)
    expect(visit(ann, "邮件")).to_contain_text(MARKUP)

    page.get_by_role("link", name="金币").click()
    expect(page.get_by_role("row", name="管理员调整")).to_contain_text("888")
    page.get_by_role("link", name="实况").click()
    expect(page.locator(".plot dd").first).to_have_text("1", timeout=15_000)
