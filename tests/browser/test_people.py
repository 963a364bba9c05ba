"""Accounts, friends, the boards and replays."""

import json

from playwright.sync_api import expect

from tests.browser.guest import PHONE, UNHURRIED, Guest, enter, play_out
from tests.processes import kinghall


def open_page_of(guest: Guest, name: str) -> None:
    guest.open_records()
    guest.page.locator(".people-tabs").get_by_role("button", name=name).click()


def fill_in(guest: Guest, form: str, **fields: str) -> None:
    guest.press(form)
    for label, text in fields.items():
        guest.page.get_by_label(label, exact=True).fill(text)
    guest.press("确定")


def test_an_account_is_added_used_on_another_device_and_befriended(open_hall, open_page):
    hall = open_hall()
    home, away = (enter(open_page, hall, **PHONE) for _ in range(2))
    name = home.page.locator(".me b").first.inner_text()
    away.press("英雄榜")
    away.press("财富榜")
    away.page.locator(".people-row:not(.own)").click()
    away.press("加好友")
    expect(away.button("撤回申请")).to_be_visible()
    open_page_of(home, "好友")
    home.press("同意")
    expect(home.page.get_by_text("在线")).to_be_visible()

    home.press("账号")
    fill_in(home, "设置账号", 用户名="云中客", 新密码="correct horse")
    expect(home.page.locator(".address")).to_contain_text("-")
    home.press("已记好")
    away.page.reload()
    open_page_of(away, "账号")
    fill_in(away, "密码登录", 用户名="云中客", 密码="wrong")
    expect(away.page.get_by_role("alert")).to_contain_text("不对")
    away.page.get_by_label("密码", exact=True).fill("correct horse")
    away.press("确定")
    expect(away.page.locator(".me")).to_contain_text(name)


def test_a_hand_is_replayed_shared_and_downloaded(open_hall, open_page):
    hall = open_hall(config=UNHURRIED)
    guest = enter(open_page, hall, **PHONE)
    guest.sit_down()
    play_out(guest)
    dealt, net = guest.notices("dealt")[-1]["view"]["hand"], guest.notices("ended")[-1]["sheet"]["net"]
    guest.press("回大厅")
    guest.open_records()
    guest.page.locator(".past-hand").first.click()
    seek = guest.page.get_by_label("进度")
    expect(guest.cards).to_have_count(17)
    guest.press("下一步")
    expect(seek).to_have_value("1")
    guest.press("播放")
    expect(seek).not_to_have_value("1")
    seek.fill(seek.get_attribute("max"))
    shown = guest.page.locator(".seat .ended")
    expect(shown).to_have_text([f"{gain:+,}".replace("-", "−") for gain in net])
    expect(guest.button("播放")).to_be_visible()
    seek.fill("0")
    expect(guest.cards).to_have_count(17)
    assert sorted(guest.hand()) == sorted(dealt)

    guest.press("分享")
    link = guest.page.locator(".replay-link").inner_text()
    with guest.page.expect_download() as download:
        guest.press("下载牌谱")
    assert json.loads(kinghall("replay", download.value.path(), check=True).stdout) == {"net": net}
    friend = enter(open_page, hall, path=link, **PHONE)
    expect(friend.cards).to_have_count(17)
    assert sorted(friend.hand()) == sorted(dealt)
    friend.press("退出回放")
    expect(friend.button("快速开始")).to_be_visible()
