"""The page checks each deal by itself, against honest halls and halls that cheat."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser import bettor
from tests.browser.claimant import leave_to_trustee
from tests.browser.guest import PHONE, UNHURRIED, enter
from tests.browser.inspector import UPRIGHT, Inspector
from tests.browser.staged import GAME_NAMES
from tests.processes import HallProcess, kinghall


@pytest.fixture
def open_liar(tmp_path, launch):
    halls = []

    def start(lie):
        command = [sys.executable, "-m", "tests.fair.liars", lie]
        halls.append(HallProcess(tmp_path / lie, command=command, launch=launch))
        halls[-1].start()
        return halls[-1]

    yield start
    for hall in halls:
        hall.kill()


def sit(guest, game):
    guest.choose(GAME_NAMES[game]).click()
    guest.wait_until(lambda: guest.notices("dealt"))


def see_it_through(guest, game):
    sit(guest, game)
    if game == "zhajinhua":
        bettor.use(guest, "弃牌")
    elif game == "doudizhu":
        guest.bid_and_trust()
    else:
        leave_to_trustee(guest)


def alarm(guest):
    return guest.page.get_by_role("dialog", name="验牌不符")


def book(guest):
    return guest.page.evaluate("JSON.parse(localStorage['kinghall.deals'] ?? '{}')")


def test_an_honest_deal_earns_the_seal_and_its_downloaded_record_verifies(open_hall, open_page):
    hall = open_hall()
    for game in ("doudizhu", "paodekuai"):
        guest = enter(open_page, hall)
        see_it_through(guest, game)
        expect(guest.result.locator(".deal-check .seal")).to_have_text("验")
        expect(guest.result).to_contain_text("本机已核验发牌")
    hand = guest.notices("table")[-1]["hand"]
    record = guest.page.evaluate("id => fetch(`/api/hands/${id}/record`).then(reply => reply.text())", hand)
    assert '"verified": true' in kinghall("verify", "-", input=record, check=True).stdout


def test_zha_jin_hua_is_checked_without_its_secret_and_a_hand_that_was_left_is_checked_later(
    open_hall, open_page
):
    hall = open_hall(config=UNHURRIED)
    folder, leaver = guests = bettor.seat_together(hall, open_page, 2)
    for guest in guests:
        bettor.use(guest, "跟注")
    bettor.use(leaver, "看牌")
    expect(bettor.own_cards(leaver)).to_have_count(3)
    leaver.page.goto("about:blank")
    bettor.use(folder, "弃牌")
    folder.wait_until(lambda: book(folder).get("sealed"))
    opening = folder.notices("ended")[0]["opening"]
    assert (len(opening["cards"]), "secret" in opening) == (3, False)
    leaver.page.goto("/")
    leaver.wait_until(lambda: book(leaver).get("sealed"))
    assert [book(guest)["failed"] for guest in guests] == [0, 0]


@pytest.mark.parametrize(
    ("lie", "game", "warning"),
    [
        ("swap_a_card", "doudizhu", "你看到的牌"),
        ("swap_a_card", "zhajinhua", "你看到的牌"),
        ("commit_to_a_card_twice", "zhajinhua", "不是同一副"),
        ("change_the_header", "paodekuai", "不是同一副"),
    ],
)
def test_a_hall_that_cheats_is_denounced(open_liar, open_page, lie, game, warning):
    guest = enter(open_page, open_liar(lie), **PHONE)
    see_it_through(guest, game)
    expect(alarm(guest)).to_contain_text(warning)
    assert (book(guest)["sealed"], guest.page.locator(".deal-check .seal").count()) == (0, 0)
    if game == "doudizhu":
        assert Inspector(guest.page).survey("denounced", [UPRIGHT]) == []


def test_a_deal_that_left_the_pages_nonce_out_gets_no_seal_and_is_counted(open_liar, open_page):
    guest = enter(open_page, open_liar("drop_the_nonces"))
    see_it_through(guest, "paodekuai")
    expect(guest.result).to_contain_text("本机没有参与洗牌 · 已验 0 局，未能验 1 局")
    assert guest.page.locator(".deal-check .seal, .deal-alarm").count() == 0
