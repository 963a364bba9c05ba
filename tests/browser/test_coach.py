"""复盘 in a replay."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser import walk
from tests.browser.guest import PHONE, UNHURRIED, enter
from tests.browser.inspector import SIDEWAYS, TELEVISION, TV, UPRIGHT, Inspector, in_english
from tests.browser.remote import Remote

DEVICES = {
    "tv": (TV, [replace(TELEVISION, layout_only=True)]),
    "phone": (PHONE, [in_english(UPRIGHT), SIDEWAYS, UPRIGHT]),
}


@pytest.mark.parametrize("device", ["tv", "phone"])
def test_the_coach_plots_a_hand_and_leads_to_its_costliest_decisions(open_hall, open_page, device):
    options, views = DEVICES[device]
    guest = enter(open_page, open_hall(config=UNHURRIED), **options)
    page, inspector = guest.page, Inspector(guest.page)
    press = Remote(guest).press if device == "tv" else lambda target: target.click()

    guest.sit_down()
    guest.bid_and_trust()
    guest.press("回大厅")
    guest.open_records()
    page.locator(".past-hand").first.click()
    with page.expect_response("**/review") as response:
        press(guest.button("复盘"))
    remarks = response.value.json()["remarks"]
    marked = [remark for remark in remarks if remark["marked"]]
    expect(page.locator(".coach-plot circle")).to_have_count(len(remarks))
    expect(page.locator(".coach-mark")).to_have_count(len(marked))
    assert inspector.survey("coach-sheet", views) == []
    shown = (marked or remarks)[0]
    if marked:
        press(page.locator(".coach-mark").first)
    else:
        page.keyboard.press("Escape")
        page.get_by_label("进度").fill(str(shown["step"]))
    expect(page.get_by_label("进度")).to_have_value(str(shown["step"]))
    expect(page.locator(".coach-note")).to_contain_text(f"{int(100 * shown['best']['chance'] + 0.5)}%")
    assert inspector.survey("coach-note", views) == []


@pytest.mark.parametrize(
    ("game", "steps"),
    [
        ("掼蛋", [walk.sees("[data-card]"), "托管"]),
        ("象棋", [walk.sees(".below .running"), ".point[data-point=b2]", ".point[data-point=b9]"]),
    ],
    ids=["guandan", "xiangqi"],
)
def test_the_coach_speaks_of_other_games_in_their_own_words(open_hall, open_page, game, steps):
    guest = enter(open_page, open_hall(config=UNHURRIED), **PHONE)
    resigning = ["认输", walk.sees(".dialog .choices"), "认输"] if game == "象棋" else []
    reviewing = [
        "回大厅",
        lambda one: one.open_records(),
        ".past-hand",
        "复盘",
        walk.sees(".coach-plot circle"),
    ]
    for step in (walk.door(game), "初入江湖", *steps, *resigning, walk.RESULT, *reviewing):
        walk.take(guest, step)
    expect(guest.page.locator(".coach-mark").first).to_contain_text(
        re.compile(r"你 (炮八进七|出|不出).*高手")
    )
    assert Inspector(guest.page).survey(f"coach-{game}", [UPRIGHT]) == []
