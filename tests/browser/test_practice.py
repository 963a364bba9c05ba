"""练功, by touch and by remote."""

import re

import pytest
from playwright.sync_api import expect

from kinghall.games.registry import GAMES
from tests.browser.guest import PHONE, UNHURRIED, Guest, enter, play_until
from tests.browser.inspector import SIDEWAYS, TELEVISION, TV, UPRIGHT, Inspector, in_english
from tests.browser.remote import Remote
from tests.games.xiangqi.test_importing import PGN

PHONE_VIEWS = [UPRIGHT, in_english(UPRIGHT), SIDEWAYS]
DOORS = {"doudizhu": "斗地主残局", "sichuan": "麻将何切", "xiangqi": "象棋杀法", "gomoku": "五子连攻"}


def presses_for(guest, action):
    """What a player presses to do this, each found when its time comes."""
    page, (verb, _, what) = guest.page, action.partition(" ")
    if verb == "move":
        points = re.findall(r"[a-z][0-9]+", what)  # a stone has one, which is pressed twice
        yield from (page.locator(f"[data-point={point}]") for point in (points[0], points[-1]))
    elif verb == "discard":
        yield from [guest.card(what).first] * 2
    elif verb == "pass":
        yield guest.button("不出")
    else:
        for rank in dict.fromkeys(what):
            while page.locator(f"[data-card^='{rank}'][aria-pressed=true]").count() < what.count(rank):
                yield page.locator(f"[data-card^='{rank}'][aria-pressed=false]").first
        yield guest.button("出牌")


@pytest.mark.parametrize("device", ["touch", "remote"])
def test_a_puzzle_of_each_kind_is_solved_and_paid(open_hall, open_page, device):
    guest = enter(open_page, open_hall(), **(PHONE if device == "touch" else TV))
    page, inspector, faults = guest.page, Inspector(guest.page), []
    press = (lambda target: target.tap()) if device == "touch" else Remote(guest).press
    views = PHONE_VIEWS if device == "touch" else [TELEVISION]
    press(guest.button("练功"))
    expect(page.locator(".door.drill").first).to_be_focused()
    for game, name in DOORS.items():
        door = page.locator(".door", has_text=name)
        expect(door).to_contain_text("已过 0 /")
        faults += inspector.survey("dojo", views) if game == "doudizhu" else []
        press(door)
        press(page.get_by_role("button", name="继续"))
        expect(page.locator(".puzzle-note")).to_contain_text("第 1 关")
        faults += inspector.survey(f"puzzle-{game}", views)
        puzzles, actions = GAMES[game].puzzles, []
        while action := puzzles.attempt(puzzles.positions[0], actions).hint:
            with page.expect_response("**/api/puzzles/*"):
                for target in presses_for(guest, action):
                    press(target)
            actions.append(action)
            page.locator(".controls, .puzzle-note.solved, .board:not(.idle)").first.wait_for()
        expect(page.locator(".puzzle-note")).to_have_text("过关 金币 +10下一关")
        faults += inspector.survey(f"solved-{game}", views)
        press(guest.button("下一关"))
        expect(page.locator(".puzzle-note")).to_contain_text("第 2 关")
        page.keyboard.press("Escape")
        expect(door).to_contain_text("已过 1 /")
    page.keyboard.press("Escape")
    expect(page.locator(".me")).to_contain_text(f"10,0{10 * len(DOORS)}")
    assert faults == []


def test_any_two_hands_are_solved_and_a_wrong_lead_is_undone(open_hall, open_page):
    guest = enter(open_page, open_hall(), path="/?practice=studydoudizhu", **PHONE)
    page = guest.page
    for hand, ranks in (("你先出", "335"), ("对手", "4")):
        page.get_by_role("button", name=hand).click()
        for rank in ranks:
            page.locator(f"[data-rank='{rank}']").click()
    faults = Inspector(page).survey("two-hands", PHONE_VIEWS)
    guest.press("求解")
    expect(page.locator(".puzzle-note")).to_contain_text("你能赢")
    guest.card("3s").click()
    guest.press("出牌")
    page.locator(".puzzle-note.failed").get_by_role("button").click()
    guest.press("指点")
    expect(page.locator(".fresh")).to_have_count(2)
    assert faults == []


def test_the_study_opens_a_file_keeps_its_variations_thinks_and_plays_on(open_hall, open_page, tmp_path):
    guest = enter(open_page, open_hall(), path="/?practice=studyxiangqi", **PHONE)
    page, inspector = guest.page, Inspector(guest.page)
    guest.press("打开")
    page.get_by_role("textbox").fill("1. 炮二平五 马8进5")
    guest.press("载入")
    expect(page.get_by_role("dialog")).to_contain_text("棋谱第 1 行有误：第 1 回合黑方的“马8进5”走不了")
    assert inspector.survey("study-file", [UPRIGHT, SIDEWAYS]) == []

    def choose_the_file(text):
        (file := tmp_path / "a.pgn").write_bytes(text.encode("gbk"))
        with page.expect_file_chooser() as asked:
            page.get_by_role("button", name="选择棋谱文件").click()
        asked.value.set_files(file)

    choose_the_file("1. 炮二平五 马8进7 2. 马二进五 车9平8")
    expect(page.get_by_role("dialog")).to_contain_text("“马二进五”走不了")
    expect(page.locator("[type=file]")).to_have_value("")  # or a browser would ignore the same file
    choose_the_file(PGN)
    guest.press("炮二平五")
    expect(page.locator(".answers button")).to_have_text(["马8进7", "炮8平5"])
    guest.press("炮8平5")
    page.reload()
    expect(page.locator(".study-notes")).to_contain_text("顺炮")
    guest.press("高手分析")
    expect(page.locator(".opinion")).to_be_visible()
    for point in ("a0", "a1"):
        page.locator(f"[data-point={point}]").click()
    guest.press("上一步")
    expect(page.locator(".answers button")).to_have_text(["马二进三", "车九进一"])
    expect(page.locator(".opinion")).to_be_visible()
    faults = inspector.survey("study", PHONE_VIEWS)

    guest.press("摆棋")
    guest.press("清空")
    page.locator("[data-point=d5]").click()
    guest.press("完成")
    expect(page.get_by_text("这个局面不合规则")).to_be_visible()
    for point in ("d5", "a5"):
        page.locator(f"[data-point={point}]").click()
    faults += inspector.survey("setting-up", PHONE_VIEWS)
    for name in ("完成", "对弈", "开始", "指点"):
        guest.press(name)
    expect(page.locator(".advice-note")).to_contain_text("车九")
    faults += inspector.survey("sparring-xiangqi", PHONE_VIEWS)
    guest.press("照着走")
    expect(guest.result).to_contain_text("棋高一着")
    assert faults == []


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.deck], ids=lambda game: game.id)
def test_sparring_takes_the_masters_hint_a_reload_and_an_undo(open_hall, open_page, game):
    guest = enter(open_page, open_hall(), path="/?practice=hall", **PHONE)
    page = guest.page
    page.locator(".door", has_text="陪练").click()
    guest.press(game.name.zh)
    guest.press("开始")
    page.locator("[data-seat]").first.wait_for()
    faults = Inspector(page).survey(f"sparring-{game.id}", [UPRIGHT])
    guest.press("指点")
    told = page.locator(".advice-note b").inner_text()
    assert not told.isascii()
    with page.expect_response("**/order"):
        guest.press("照着走")
    page.reload()
    with page.expect_response("**/order"):
        guest.button("退一步").last.click()
    guest.press("指点")
    expect(page.locator(".advice-note b")).to_have_text(told)
    assert faults == []


def test_a_wild_hand_is_laid_open_played_checked_coached_and_played_again(open_hall, open_page):
    guest = enter(
        open_page, open_hall(config=UNHURRIED + "[arenas.doudizhu.wild]\nrules = {clumped = true}"), **PHONE
    )
    page, inspector = guest.page, Inspector(guest.page)
    guest.choose("斗地主")
    faults = inspector.survey("six-arenas", PHONE_VIEWS)
    page.get_by_role("button", name="癞子场").click()
    guest.press("明牌 ×3")
    play_until(guest.may_play, guest)
    expect(page.get_by_label("癞子", exact=True)).to_be_visible()
    faults += inspector.survey("wild", [UPRIGHT, SIDEWAYS])
    dealt = guest.notices("dealt")[-1]["view"]["hand"]

    def press(name):
        guest.press(name)
        if page.locator(".way-to-play").count():
            page.locator(".way-to-play").first.click()

    play_until(guest.result.count, guest, press=press)
    expect(page.locator(".deal-check")).to_have_attribute("data-verdict", "verified")
    assert not guest.notices("refused")
    guest.press("回大厅")
    Guest.open_records(guest)
    page.locator(".past-hand").first.click()
    guest.press("复盘")
    expect(page.locator(".dialog.coach svg")).to_be_visible()
    page.keyboard.press("Escape")
    guest.press("重打这局")
    expect(guest.button("指点")).to_be_visible()
    expect(guest.cards.first).to_be_visible()
    assert set(dealt) <= set(guest.hand())
    assert faults == []
