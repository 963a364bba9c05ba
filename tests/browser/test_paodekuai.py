"""Pao De Kuai, from the lobby to the result sheet."""

from playwright.sync_api import expect

from tests.browser.guest import UNHURRIED, Guest, enter
from tests.browser.secrecy import cards_in, leaks


def sit_down(guest: Guest) -> None:
    guest.choose("跑得快")
    guest.press("只等真人")
    guest.press("快速开始")


def turns(guest: Guest) -> list[dict]:
    return [
        event for notice in guest.notices("moved") for event in notice["events"] if event["e"] == "played"
    ]


def next_to_choose(guests: list[Guest]) -> Guest | None:
    """None once the hand is over. A seat that cannot beat the play is offered no hint, and is left alone."""
    guests[0].wait_until(lambda: guests[0].notices("ended") or any(guest.may_play() for guest in guests))
    return next((guest for guest in guests if guest.may_play()), None)


def test_three_guests_play_a_hand_in_which_the_table_passes_for_them(open_hall, open_page):
    hall = open_hall(config=UNHURRIED)
    guests = [enter(open_page, hall) for _ in range(3)]
    for guest in guests:
        sit_down(guest)
    for guest in guests:
        expect(guest.cards).to_have_count(16)
    dealt = [guest.hand() for guest in guests]
    assert "3s" in next_to_choose(guests).hand()

    passes_seen, tried_to_pass = 0, False
    while guest := next_to_choose(guests):
        if turns(guest) and not turns(guest)[-1]["cards"]:
            expect(guest.page.locator(".left .saying")).to_have_text("要不起")
            passes_seen += 1
        if "不出" in guest.offers() and not tried_to_pass:
            guest.press("不出")
            expect(guest.page.get_by_text("要得起就必须出")).to_be_visible()
            tried_to_pass = True
        held = len(guest.hand())
        guest.press("提示")
        guest.press("出牌")
        expect(guest.cards).not_to_have_count(held)
    assert passes_seen

    for guest, hand in zip(guests, dealt, strict=True):
        expect(guest.result).to_contain_text("最先出完")
        [table], [ended] = guest.notices("table"), guest.notices("ended")
        net = ended["sheet"]["net"][table["seat"]]
        expect(guest.result.locator(".own .net")).to_contain_text(f"{abs(net):,}")
        expect(guest.result.locator(".account .fan")).to_have_count(2)
        assert not [request for request in guest.sent if request.get("action") == "pass"]
        assert len(cards_in(guest.heard)) == 48  # so the search for leaks does see cards
        assert leaks(guest.heard, hand) == set()
