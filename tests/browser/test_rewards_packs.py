"""A gift pack, shared with other browsers."""

from playwright.sync_api import expect

from tests.browser.claimant import line, visit
from tests.browser.guest import PHONE, enter

THREE_SHARES = "[packs]\nshares = 3"
NOTE_COPIES = "addEventListener('copy', ({target}) => { window.copied = target.value; })"


def test_friends_race_for_a_pack_by_its_link_and_by_its_code(open_hall, open_page):
    hall = open_hall(config=THREE_SHARES)
    owner = enter(open_page, hall, lambda page: page.add_init_script(NOTE_COPIES), **PHONE)
    visit(owner, "礼包")
    owner.press("领取")
    code = owner.page.locator(".pack-code").inner_text()
    link = owner.page.locator(".pack-link").inner_text()
    owner.wait_until(lambda: owner.page.get_by_alt_text("礼包二维码").evaluate("image => image.naturalWidth"))
    owner.press("复制链接和口令")
    assert link in owner.page.evaluate("window.copied")

    linked = enter(open_page, hall, path=link, **PHONE)
    linked.press("抢")
    expect(line(linked, "我")).to_be_visible()
    assert "gift" not in linked.page.url

    typist = enter(open_page, hall)
    visit(typist, "礼包")
    typist.press("输入口令")
    typist.page.get_by_role("textbox").fill(code[:6].lower())
    typist.press("确定")
    expect(typist.page.get_by_role("alert")).to_contain_text("没有这个礼包")
    for key in code[6:]:
        typist.press(key)
    typist.press("确定")
    typist.press("抢")
    expect(line(typist, "我")).to_be_visible()

    owner.press("抢")
    expect(line(owner, "手气最佳")).to_have_count(1)
    shares = owner.page.locator(".takers .gold").all_inner_texts()
    assert (len(shares), sum(map(int, shares))) == (3, 1_000)


def test_a_link_to_no_pack_says_so(open_hall, open_page):
    guest = enter(open_page, open_hall(), path="/?gift=../x")
    expect(guest.page.get_by_role("dialog")).to_contain_text("没有这个礼包")
