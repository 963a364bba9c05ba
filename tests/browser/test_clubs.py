"""A family's evening in its club, as its members see it."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.guest import PHONE, UNHURRIED, enter, play_until
from tests.browser.inspector import SIDEWAYS, TELEVISION, TV, UPRIGHT, Inspector, in_english
from tests.browser.test_rooms import leave_to_trustees, open_room

ON_A_PHONE = [UPRIGHT, in_english(UPRIGHT), SIDEWAYS]
MARKUP = "<b>八点</b>开打"


def found_club(owner, *ticks):
    for name in ("亲友圈", "创建亲友圈", *ticks):
        owner.press(name)
    owner.page.get_by_label("亲友圈名称").fill("老李家")
    owner.press("确定")
    expect(owner.page.get_by_role("heading", name="老李家")).to_be_visible()
    return owner.page.url.partition("club=")[2]


def take_name(guest, name):
    guest.page.get_by_label("你的名字").fill(name)
    guest.press("就叫这个")
    expect(guest.page.get_by_role("dialog")).to_have_count(0)


def press_in(guest, name):
    guest.page.get_by_role("button", name=name).last.click()


def test_a_family_founds_a_club_plays_twice_and_finds_it_all_kept(open_hall, open_page):
    hall, faults = open_hall(config=UNHURRIED), []
    owner = enter(open_page, hall, asks_name=True, **PHONE)

    def survey(guest, screen):
        faults.extend(
            Inspector(guest.page).survey(f"club-{screen}", ON_A_PHONE if guest is not tv else [TELEVISION])
        )

    tv = None
    number = found_club(owner, "加入要经管理员同意")
    owner.press("设置")
    owner.page.get_by_label("公告").fill(MARKUP)
    survey(owner, "settings")
    owner.press("确定")
    for name in ("开一桌", "1"):
        owner.press(name)
    survey(owner, "new-table")
    for name in ("存为常用", "确定"):
        owner.press(name)

    aunt = enter(open_page, hall, path=f"/?club={number}", asks_name=True, **PHONE)
    aunt.press("加入")
    expect(aunt.page.get_by_text("已经申请")).to_be_visible()
    survey(aunt, "door")
    tv = enter(open_page, hall, **TV)
    for name in ("亲友圈", "加入亲友圈"):
        tv.press(name)
    for digit in number:
        tv.page.get_by_role("button", name=digit, exact=True).last.click()
    for name in ("确定", "加入"):
        tv.press(name)
    expect(tv.page.get_by_text("已经申请")).to_be_visible()
    press_in(owner, "成员")
    expect(owner.page.get_by_text("申请加入")).to_have_count(2)
    survey(owner, "members")
    press_in(owner, "同意")
    take_name(owner, "老李")
    press_in(owner, "同意")
    aunt.page.get_by_label("你的名字").wait_for()
    survey(aunt, "naming")
    take_name(aunt, "二姑")
    expect(aunt.page.locator(".match-notice")).to_have_text(MARKUP)
    tv.page.locator(".match-notice").wait_for()
    tv.press("回大厅")

    owner.press("牌桌")
    owner.press("开桌 斗地主")
    expect(aunt.page.get_by_text("一缺二")).to_be_visible()
    survey(aunt, "tables")
    aunt.press("入座 斗地主")
    expect(tv.page.get_by_text("老李家：斗地主二缺一")).to_be_visible()
    tv.press("加入")
    family = [owner, aunt, tv]
    for step in ("准备", "再来一场"):
        for guest in family:
            guest.press(step)
        for guest in family:
            guest.page.locator(".hand-count").wait_for()
        play_until(lambda: any(guest.may_play() for guest in family), *family)
        leave_to_trustees(*family)
    survey(owner, "rematch")
    sheets = [
        next(one["sheet"] for one in owner.notices("match") if one["phase"] == "over" and one["round"] == at)
        for at in (0, 1)
    ]
    total = sum(sheet[0][0] for sheet in sheets)

    owner.press("回大厅")
    owner.page.reload()
    owner.press("排行")
    own = owner.page.locator(".match-list .own")
    expect(own).to_contain_text("2 局")
    expect(own.locator(".match-points")).to_have_text(
        f"{total:+}".replace("-", "\N{MINUS SIGN}") if total else "0"
    )
    survey(owner, "standings")
    with owner.page.expect_download() as download:
        owner.press("导出表格")
    assert f'"老李",{total},2,' in Path(download.value.path()).read_text("utf-8-sig")
    owner.press("图片")
    expect(owner.page.get_by_alt_text("成绩单")).to_be_visible()
    owner.press("关闭")
    owner.press("交手 老李")
    expect(owner.page.get_by_role("dialog")).to_contain_text("二姑")
    survey(owner, "rivals")
    owner.page.go_back()
    owner.press("战绩")
    expect(owner.page.locator(".club-sheet")).to_have_count(2)
    press_in(owner, "每局")
    survey(owner, "sheets")
    owner.press("回放 1")
    owner.page.locator(".replay [data-seat]").first.wait_for()
    owner.press("退出回放")
    expect(owner.button("回放 1")).to_be_visible()
    tv.press("回大厅")
    tv.press("亲友圈")
    tv.button("老李家").wait_for()
    survey(tv, "mine")
    tv.press("老李家")
    tv.page.locator(".match-notice").wait_for()
    survey(tv, "tables")
    assert not faults, "\n".join(faults)


def test_a_room_with_no_clock_is_paused_and_a_watcher_stands_in(open_hall, open_page):
    hall = open_hall()
    owner = enter(open_page, hall, **PHONE)
    code = open_room(owner, "象棋", "不限时", "30 分钟")
    rival, watcher = (enter(open_page, hall, path=f"/?room={code}", **PHONE) for _ in range(2))
    rival.button("准备").or_(rival.page.get_by_text("观战").first).first.wait_for()
    watcher.page.locator(".room-code").wait_for()
    if not rival.button("准备").count():
        rival, watcher = watcher, rival
    for guest in (owner, rival):
        guest.press("准备")
    expect(owner.page.locator(".chess-clock")).to_have_text(["∞", "∞"])
    expect(owner.page.locator(".hand-count")).to_contain_text("29:")

    owner.page.locator(".hand-count").click()
    owner.press("暂停")
    expect(rival.page.get_by_text("叫了暂停")).to_be_visible()
    rival.page.reload()
    rival.press("继续打")
    expect(owner.page.get_by_text("叫了暂停")).to_have_count(0)

    rival.page.locator(".hand-count").click()
    for name in ("退出房间", "离开"):
        rival.press(name)
    watcher.press("可替补")
    press_in(watcher, "下一局起")
    watcher.wait_until(
        lambda: any(one["joined_at"] is not None for one in watcher.notices("match")[-1]["contenders"])
    )
