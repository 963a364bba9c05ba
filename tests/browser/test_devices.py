"""扫码同玩, the download page, the web app, and signing a TV in."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.guest import PHONE, enter

TV = {"viewport": {"width": 1920, "height": 1080}}


def scan(guest):
    """The path in the QR picture. The route's own test checks that the picture holds it."""
    picture = guest.page.locator("img.hall-qr")
    picture.evaluate("picture => picture.decode()")
    return parse_qs(urlsplit(picture.get_attribute("src")).query)["path"][0]


def test_a_phone_signs_a_tv_in_only_by_confirming_and_the_tv_can_sign_out(open_hall, open_page):
    hall = open_hall()
    tv, phone = enter(open_page, hall, path="/tv", **TV), enter(open_page, hall, **PHONE)
    name = phone.page.locator(".me b").first.inner_text()
    tv.press("扫码登录")
    tv.press("退出登录")
    expect(tv.page.get_by_role("alert")).to_contain_text("不能退出")
    link, check = scan(tv), tv.page.get_by_text("核对码").inner_text()

    phone.page.goto(link)
    expect(phone.page.get_by_role("dialog")).to_contain_text(check)
    expect(phone.button("取消")).to_be_focused()
    assert phone.page.url.endswith("/")
    expect(tv.page.get_by_role("dialog")).to_be_visible()
    phone.press("确认登录")
    expect(tv.page.locator(".me")).to_contain_text(name)
    expect(phone.page.get_by_role("dialog")).to_contain_text("已在别处打开")

    stranger = enter(open_page, hall, path=link, **PHONE)
    expect(stranger.page.get_by_role("dialog")).to_contain_text("已失效")
    tv.press("扫码登录")
    tv.press("退出登录")
    expect(tv.page.locator(".me")).not_to_contain_text(name)


def test_playing_together_shows_the_address_and_leads_to_the_downloads(open_hall, open_page):
    hall = open_hall()
    guest = enter(open_page, hall, **PHONE)
    guest.press("扫码同玩")
    expect(guest.page.locator(".address")).to_have_text(f"http://hall.test:{hall.port}")
    assert scan(guest) == "/"
    guest.press("下载应用")
    expect(guest.page.get_by_text("还没有提供安卓安装包")).to_be_visible()
    expect(guest.page.locator(".address")).to_have_text(f"http://hall.test:{hall.port}/tv")

    (hall.data / "android").mkdir()
    (hall.data / "android" / "kinghall.apk").write_bytes(b"an app")
    guest.page.reload()
    with guest.page.expect_download() as download:
        guest.button("安卓版").first.click()
    assert download.value.path().read_bytes() == b"an app"


def test_in_a_secure_context_it_is_an_installable_web_app(open_hall, open_page):
    hall = open_hall()
    page = open_page(hall, base_url=hall.url)  # loopback counts as secure, as HTTPS does
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    hall.kill()
    page.reload()
    expect(page.get_by_text("连不上棋牌室")).to_be_visible()
    hall.start()
    expect(page.get_by_role("button", name="快速开始")).to_be_visible()


def test_a_chosen_avatar_is_kept(open_hall, open_page):
    guest = enter(open_page, open_hall(), **PHONE)
    for figure in ("僧人", "刺客"):
        guest.page.locator(".me").click()
        guest.press(figure)
        expect(guest.button(figure)).to_have_attribute("aria-pressed", "true")
        guest.page.reload()
    guest.wait_until(lambda: guest.notices("welcome")[-1]["avatar"] == 7)
