"""A competition, from the organiser's desk, the entrants' phones and the TV."""

from pathlib import Path
from urllib.parse import parse_qs, urlparse

from playwright.sync_api import expect

from kinghall.store import folder
from tests.browser.guest import PHONE, UNHURRIED, Guest, enter
from tests.browser.inspector import PICTURES, SIDEWAYS, TELEVISION, TV, UPRIGHT, Inspector, in_english
from tests.browser.secrecy import cards_in
from tests.browser.test_clubs import found_club, press_in

LIST = "队名,选手1,选手2\r\n一车间,张三,李四\r\n财务科,王五,<i>赵六\r\n"


def confirm(organiser):
    organiser.page.get_by_role("dialog").locator("[type=submit]").click()


def settle(organiser):
    confirm(organiser)
    expect(organiser.page.get_by_role("dialog")).to_have_count(0)


def picture(guest, name):
    if PICTURES:
        guest.page.screenshot(path=f"{PICTURES}/desk/{name}.jpg")


def test_the_host_runs_a_guandan_round_from_a_list_to_the_stage(open_hall, open_page):
    hall = open_hall(config=UNHURRIED)
    host = Guest(open_page(hall, "/admin#/competitions", reduced_motion="reduce"))
    host.page.locator("[type=password]").fill((hall.data / folder.SECRET_NAME).read_text())
    host.page.keyboard.press("Enter")
    host.press("新建赛事")
    for label, value in (("赛事名称", "工会杯"), ("瑞士轮的轮数", "1"), ("第 1 名", "888")):
        host.page.get_by_label(label).fill(value)
    host.page.get_by_label("每轮局数").fill("1")
    picture(host, "making")
    settle(host)
    host.press("导入名单")
    host.page.get_by_label("上传表格").set_input_files(
        {"name": "名单.csv", "mimeType": "text/csv", "buffer": LIST.encode("gbk")}
    )
    expect(host.page.locator(".read-list li")).to_have_text(
        ["一车间 · 张三 / 李四", "财务科 · 王五 / <i>赵六"]
    )
    settle(host)
    host.press("参赛条")
    expect(host.page.locator(".slips img")).to_have_count(4)
    picture(host, "slips")
    links = [
        parse_qs(urlparse(one.get_attribute("src")).query)["path"][0]
        for one in host.page.locator(".slips img").all()
    ]
    cup = host.page.url.rpartition("/")[2]
    tv = enter(open_page, hall, **TV | {"path": f"/tv?stage={cup}"})
    expect(tv.page.get_by_text("扫码报名、签到")).to_be_visible()
    faults = Inspector(tv.page).survey("stage-entry", [TELEVISION])

    players = [enter(open_page, hall, path=link, **PHONE) for link in links]
    for player in players[:3]:
        player.press("签到")
    players[3].button("签到").wait_for()
    faults += Inspector(players[3].page).survey("competition-entry", [UPRIGHT, in_english(UPRIGHT), SIDEWAYS])
    assert "slip" not in players[0].page.url
    host.press("名单")
    expect(host.button("只看未到的（1）")).to_be_visible()
    picture(host, "entries")
    host.press("代为签到")
    expect(host.page.get_by_text("已签到 2 家")).to_be_visible()
    players[3].press("回大厅")
    host.press("编排第 1 轮")
    host.press("开始第 1 轮")
    expect(host.page.get_by_text("<i>赵六未到")).to_be_visible()
    picture(host, "round")
    expect(players[0].page.get_by_text("到齐就发牌")).to_be_visible()
    expect(players[3].page.get_by_text("你在 1 号桌")).to_be_visible()
    players[3].press("加入")
    expect(players[0].cards).to_have_count(27)

    tv.page.locator(".stage-window [data-seat]").first.wait_for()
    assert not cards_in([one["view"] for one in tv.notices("table") + tv.notices("dealt")])
    host.press("暂停")
    expect(players[1].page.get_by_text("裁判暂停了比赛")).to_be_visible()
    host.press("继续比赛")
    for player in players[:3]:
        player.press("托管")
    players[3].wait_until(players[3].offers)
    if PICTURES:
        tv.page.screenshot(path=f"{PICTURES}/desk/stage.jpg")
    players[3].press("托管")

    host.button("结束赛事").wait_for()
    host.press("裁决")
    host.press("改成绩")
    for label, value in (("一车间", "2"), ("财务科", "-2"), ("原因", "记错了")):
        host.page.get_by_role("dialog").get_by_label(label).fill(value)
    settle(host)
    host.press("结束赛事")
    settle(host)
    with host.page.expect_download() as download:
        host.page.get_by_role("link", name="导出").click()
    assert '1,1,"一车间","张三","李四",2,2,0,1,0' in Path(download.value.path()).read_text("utf-8-sig")
    host.page.emulate_media(media="print")
    expect(host.page.get_by_role("button")).to_have_count(0)
    expect(host.page.locator(".board")).to_contain_text("级差分")
    picture(host, "printed")

    expect(players[0].page.get_by_text("你获得第 1 名")).to_be_visible()
    faults += Inspector(players[0].page).survey("competition-over", [UPRIGHT, in_english(UPRIGHT), SIDEWAYS])
    players[0].press("回大厅")
    expect(players[0].page.locator(".me")).to_contain_text("张三10,888")
    expect(tv.page.locator(".stage-side tbody tr").first).to_contain_text("一车间")
    assert not faults, "\n".join(faults)


def test_a_clubs_admin_opens_one_that_members_enter_by_themselves(open_hall, open_page):
    hall = open_hall()
    admin = enter(open_page, hall, **PHONE)
    number = found_club(admin)
    for name in ("赛事", "举办和管理赛事", "新建赛事"):
        admin.press(name)
    expect(admin.page.get_by_label("第 1 名")).to_have_count(0)
    admin.page.get_by_label("赛事名称").fill("春节象棋赛")
    admin.page.get_by_label("项目").select_option(label="象棋 (个人)")
    admin.page.get_by_label("赛制").select_option(label="循环赛")
    settle(admin)

    member = enter(open_page, hall, path=f"/?club={number}", **PHONE)
    for name in ("加入", "赛事", "查看 春节象棋赛", "报名"):
        member.press(name)
    member.page.get_by_label("你的姓名").fill("三叔")
    press_in(member, "确定")
    member.press("签到")
    expect(admin.page.locator(".entrant")).to_contain_text("三叔 已到")
    admin.press("加一家机器人")
    expect(admin.page.get_by_text("已签到 2 家")).to_be_visible()
    admin.press("编排第 1 轮")
    admin.press("开始第 1 轮")
    expect(member.page.locator(".chess-clock")).to_have_count(2)
    picture(admin, "on-a-phone")
    assert admin.page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    admin.page.get_by_role("link", name="回亲友圈").click()
    expect(admin.page.get_by_role("heading", name="老李家")).to_be_visible()
