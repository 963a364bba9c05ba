"""Going broke, and the way back to the tables."""

import re

from playwright.sync_api import expect

from tests.browser.claimant import expect_gold, leave_to_trustee
from tests.browser.guest import UNHURRIED, enter

# With a base of 1, no win makes up for the fee.
ONE_HAND_FROM_BROKE = """
starting_gold = 1_000
[arenas.paodekuai.wanderer]
base = 1
fee = 500
[quiz]
free_per_day = 1
wrong = 1
right = 2
"""


def test_a_broke_guest_answers_wrongly_and_sits_down_again(open_hall, open_page):
    hall = open_hall(config="starting_gold = 0\n" + UNHURRIED)
    # The answer never leaves the server, so guests guess until one is wrong.
    for _ in range(15):
        guest = enter(open_page, hall)
        guest.press("快速开始")
        guest.page.locator(".answer").first.click()
        expect(guest.page.get_by_text("正确答案")).to_be_visible()
        if guest.page.get_by_text("你的回答").count():
            break
    expect(guest.page.locator(".quiz-outcome")).to_contain_text(re.compile("答错了.*1,500"))
    expect_gold(guest, 1_500)
    guest.press("再来一局")
    expect(guest.cards).to_have_count(17)


def test_playing_again_without_gold_leads_to_the_quiz_and_then_to_its_wait(open_hall, open_page):
    guest = enter(open_page, open_hall(config=ONE_HAND_FROM_BROKE))
    quiz = guest.page.get_by_role("dialog", name="答题")
    guest.choose("跑得快").click()
    leave_to_trustee(guest)
    guest.press("再来一局")
    quiz.locator(".answer").first.click()
    guest.press("再来一局")
    leave_to_trustee(guest)
    guest.press("再来一局")
    expect(quiz.get_by_role("timer")).to_have_text(re.compile(r"0[0-2]:\d\d"))
    assert {table["game"] for table in guest.notices("table")} == {"paodekuai"}
