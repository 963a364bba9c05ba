"""A host who touches no file."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests import servers
from tests.browser.guest import PHONE, Guest, enter
from tests.browser.inspector import UPRIGHT, Inspector, View
from tests.hosting.tunnels import Caddy, Sshd, Tunnel, free_ports

VIEWS = [UPRIGHT, View(1280, 720, layout_only=True)]


def open_for(host, name, audience):
    page = host.page
    page.get_by_label("棋牌室的名字").fill(name)
    page.get_by_role("radio", name=audience).check()
    page.get_by_label("设置管理密码").fill("correct horse")
    page.get_by_label("再输一遍").fill("correct horse")
    host.press("开张")
    expect(page.locator(".poster h2")).to_have_text(name)


def first_run(open_page, hall):
    return Guest(open_page(hall, re.search(r"/admin#/setup/\w+", hall.output())[0]))


@pytest.mark.further("Caddy and OpenSSH")
def test_from_an_empty_folder_to_a_named_private_hall_with_a_guest_through_a_tunnel(
    open_hall, open_page, tmp_path, monkeypatch
):
    monkeypatch.setenv("SSL_CERT_FILE", str(trusted := tmp_path / "trusted.pem"))
    hall, (outer, inner, ssh_port) = open_hall(), free_ports(3)
    host = first_run(open_page, hall)
    page, inspector = host.page, Inspector(host.page)
    expect(host.button("开张")).to_be_visible()
    faults = inspector.survey("first-run", VIEWS)
    open_for(host, "老李家棋牌室", "家人")
    faults += inspector.survey("poster", VIEWS)

    page.get_by_role("link", name="让外地亲友加入").click()
    with servers.running(Sshd, ssh_port) as sshd:
        page.get_by_role("radio", name="用 SSH").check()
        for label, value in {
            "亲友要访问的域名": f"127.0.0.1:{outer}",
            "SSH 用户名": sshd.user,
            "SSH 端口": ssh_port,
            "隧道端口": inner,
        }.items():
            page.get_by_label(label).fill(str(value))
        host.press("生成配置")
        caddyfile, command = (
            page.locator(f"[data-file={name}]").inner_text() for name in ("Caddyfile", "ssh")
        )
        host.press("启用这个网址并检查")
        expect(page.locator(".finding.bad")).to_contain_text("连不上")
        with (
            servers.running(Caddy, caddyfile, outer, tmp_path / "caddy") as caddy,
            servers.running(Tunnel, command, sshd, inner),
        ):
            shutil.copy(caddy.root, trusted)
            host.press("检查现在的网址")
            expect(page.locator(".finding.good")).to_have_count(4)
            faults += inspector.survey("outside", VIEWS)
            page.get_by_role("link", name="门禁和邀请").click()
            link = page.locator("li", has_text="海报").locator(".link")
            expect(link).to_contain_text(public := f"https://127.0.0.1:{outer}")
            faults += inspector.survey("door-settings", VIEWS)

            afar = {"base_url": public, "ignore_https_errors": True, "service_workers": "block", **PHONE}
            stranger = open_page(hall, **afar)
            expect(stranger.get_by_text("只对受邀的人开放")).to_be_visible()
            faults += Inspector(stranger).survey("door", VIEWS)
            guest = enter(open_page, hall, path=link.inner_text(), **afar)
            expect(guest.page).to_have_title("老李家棋牌室")
            guest.sit_down()
            guest.bid_and_trust()
            expect(guest.result).to_be_visible()

            page.locator("li", has_text="海报").get_by_role("button", name="作废").click()
            host.press("确定")
            expect(guest.page.get_by_text("只对受邀的人开放")).to_be_visible()
    assert faults == []


def test_settings_reach_an_open_lobby_and_the_door_takes_its_password(open_hall, open_page):
    hall = open_hall(config="starting_gold = 12000")
    host, guest = first_run(open_page, hall), enter(open_page, hall, **PHONE)
    page = host.page
    open_for(host, "工会", "所有人")
    page.get_by_role("link", name="基本设置").click()
    expect(page.get_by_label("新玩家的金币（由配置文件决定）")).to_be_disabled()
    for label, text in {
        "棋牌室的名字": "二中教工棋牌之家",
        "印章": "二",
        "欢迎语": "<b>周五</b>晚上见",
    }.items():
        page.get_by_label(label).fill(text)
    page.get_by_role("form", name="招牌").get_by_role("button").click()
    expect(guest.page.locator(".hall-welcome")).to_have_text("<b>周五</b>晚上见")
    expect(guest.page).to_have_title("二中教工棋牌之家")
    page.get_by_role("checkbox", name="斗地主").uncheck()
    page.get_by_role("form", name="开放的游戏和场次").get_by_role("button").click()
    expect(guest.page.locator(".door.game", has_text="斗地主")).to_have_count(0)
    faults = Inspector(guest.page).survey("own-lobby", VIEWS) + Inspector(page).survey("settings", VIEWS)

    page.get_by_role("link", name="备份").click()
    host.press("马上备份")
    with page.expect_download() as saved:
        page.get_by_role("link", name="下载").click()
    faults += Inspector(page).survey("backups", VIEWS)
    page.get_by_role("link", name="门禁和邀请").click()
    page.get_by_label("口令（").fill("芝麻开门八八")
    page.get_by_role("form", name="进门口令").get_by_role("button").click()
    page.get_by_label("只对受邀的人开放").check()
    page.get_by_role("form", name="门禁").get_by_role("button").click()
    guest.page.get_by_label("只对受邀的人开放").fill("芝麻开门八八")
    guest.page.keyboard.press("Enter")
    expect(guest.page.locator(".hall-welcome")).to_be_visible()

    mover = first_run(open_page, open_hall())
    mover.page.get_by_label("从备份恢复").set_input_files(saved.value.path())
    mover.page.get_by_label("管理密码", exact=True).fill("correct horse")
    mover.press("进入")
    expect(mover.page).to_have_title(re.compile("二中教工棋牌之家"))
    assert faults == []
