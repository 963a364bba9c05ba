"""Whole hands, from the lobby to the result sheet."""

import hashlib
import json
import re

from playwright.sync_api import expect

from tests.browser.guest import PHONE, UNHURRIED, Guest, enter, play_out, play_until
from tests.browser.page_scripts import REAL_NONCES
from tests.browser.secrecy import cards_in, leaks

POINTS_AND_DOUBLING = UNHURRIED + '[arenas.doudizhu.wanderer]\nrules = {bidding = "points", doubling = true}'


def seat_three(hall, open_page, **options) -> list[Guest]:
    guests = [enter(open_page, hall, **options) for _ in range(3)]
    for guest in guests:
        guest.sit_down(people_only=True)
    for guest in guests:
        expect(guest.cards).to_have_count(17)
    return guests


def whose_turn(guests: list[Guest]) -> Guest:
    guests[0].wait_until(lambda: any(guest.offers() for guest in guests))
    return next(guest for guest in guests if guest.offers())


def test_three_guests_play_a_hand_and_one_reloads_in_the_middle(open_hall, open_page):
    hall = open_hall(config=UNHURRIED)
    guests = seat_three(hall, open_page, prepare=lambda page: page.context.add_init_script(REAL_NONCES))
    dealt = [guest.hand() for guest in guests]
    assert len({card for hand in dealt for card in hand}) == 51
    for guest in guests:
        expect(guest.page.get_by_text("机器人")).to_have_count(0)
        table = guest.notices("table")[0]
        [nonce] = [request["nonce"] for request in guest.sent if request["t"] == "reveal"]
        pledge = json.loads(table["header"])["pledges"][table["seat"]]
        assert hashlib.sha256(bytes.fromhex(nonce)).hexdigest() == pledge

    play_until(lambda: any(0 < len(guest.hand()) < 17 for guest in guests), *guests)
    reloader = next(guest for guest in guests if len(guest.hand()) < 17)
    whose_turn(guests)
    held = reloader.hand()
    reloader.page.reload()
    expect(reloader.cards).to_have_count(len(held))
    assert reloader.hand() == held
    first, *_, last = reloader.notices("table")
    assert (last["hand"], last["seat"]) == (first["hand"], first["seat"])

    play_out(*guests)
    sheet = reloader.notices("ended")[-1]["sheet"]
    assert sum(sheet["net"]) == 0
    for guest, hand in zip(guests, dealt, strict=True):
        net = sheet["net"][guest.notices("table")[0]["seat"]]
        expect(guest.result.locator(".own .net")).to_have_text(f"{net:+,}".replace("-", "−"))
        expect(guest.result.get_by_role("img", name="胜" if net > 0 else "惜败", exact=True)).to_be_visible()
        assert len(cards_in(guest.heard)) == 54  # so the search for leaks does see cards
        assert leaks(guest.heard, hand) == set()


def test_a_guest_plays_two_marked_bots_on_a_phone_and_then_again(open_hall, open_page):
    hall = open_hall(config=UNHURRIED)
    guest = enter(open_page, hall, reduced_motion="no-preference", unspared=True, **PHONE)
    guest.button("快速开始").tap()
    expect(guest.page.get_by_text("机器人", exact=True)).to_have_count(2)
    expect(guest.button("公平发牌")).to_be_visible()
    play_out(guest, press=lambda name: guest.button(name).tap())
    table, sheet = guest.notices("table")[-1], guest.notices("ended")[-1]["sheet"]
    expect(guest.result).to_contain_text(re.compile("底分.*每位农民"))
    expect(guest.button("再来一局")).to_be_focused()

    guest.page.reload()
    guest.button("再来一局").tap()
    guest.wait_until(guest.offers)
    assert guest.notices("table")[-1]["hand"] != table["hand"]
    expect(guest.cards).to_have_count(17)
    assert guest.notices("welcome")[-1]["gold"] == 10_000 + sheet["net"][table["seat"]] - sheet["fee"]


def test_when_all_pass_the_table_deals_again_with_fresh_nonces(open_hall, open_page):
    guests = seat_three(open_hall(pace=2, config=UNHURRIED), open_page)
    for _ in range(3):
        guest = whose_turn(guests)
        guest.press("不叫")
    expect(guest.page.get_by_text("重新发牌")).to_be_visible()
    guest.wait_until(lambda: len(guest.notices("dealt")) == 2)
    assert whose_turn(guests).offers() == ["不叫", "叫地主"]
    assert len({request["nonce"] for request in guest.sent if request["t"] == "reveal"}) == 2


def test_points_are_bid_and_doubles_reach_the_result_sheet(open_hall, open_page):
    guests = seat_three(open_hall(config=POINTS_AND_DOUBLING), open_page)
    for offers, word in [
        (["不叫", "1分", "2分", "3分"], "1分"),
        (["不叫", "2分", "3分"], "不叫"),
        (["不叫", "2分", "3分"], "2分"),
    ]:
        landlord = whose_turn(guests)
        assert landlord.offers() == offers
        landlord.press(word)
    expect(landlord.cards).to_have_count(20)
    expect(landlord.page.locator("[data-card].fresh")).to_have_count(3)
    for guest in guests:
        guest.press("加倍" if guest is landlord else "不加倍")
    expect(guests[0].page.locator(".seat").get_by_text("加倍")).to_have_count(1)
    expect(guests[0].page.locator(".multiplier")).to_have_text("×2")

    for guest in guests:
        guest.press("托管")
    expect(landlord.result).to_contain_text("底分50叫分2")
    expect(landlord.result).to_contain_text("地主加倍2每位农民")


def test_a_hand_in_english_with_the_arrow_keys_and_enter_alone(open_hall, open_page):
    guest = enter(open_page, open_hall(config=UNHURRIED), locale="en-GB")
    page = guest.page

    def steer(name: str) -> None:
        target = guest.button(name)
        for _ in range(12):
            key = target.evaluate(KEY_TOWARD)
            page.keyboard.press(key)
            if key == "Enter":
                return
        raise AssertionError(f"the arrow keys did not reach {name}")

    steer("Settings")
    expect(page.get_by_role("dialog")).to_contain_text("Language")
    steer("Close")
    expect(guest.button("Settings")).to_be_focused()
    steer("Quick start")

    guest.wait_until(guest.offers)
    expect(guest.cards).to_have_count(17)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("[data-card]:focus")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Enter")
    play_out(guest, press=steer)
    expect(guest.result).to_contain_text("Each peasant")
    steer("Lobby")
    steer("Heroes")
    steer("My rank")
    expect(page.get_by_role("dialog")).to_contain_text("Hands1")


# What someone looking at the screen would press next.
KEY_TOWARD = """target => {
  if (target === document.activeElement) return "Enter";
  const [from, to] = [document.activeElement, target].map(button => button.getBoundingClientRect());
  if (to.bottom <= from.top) return "ArrowUp";
  if (to.top >= from.bottom) return "ArrowDown";
  return to.left < from.left ? "ArrowLeft" : "ArrowRight";
}"""
