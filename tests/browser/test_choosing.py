"""Raising cards, and what the table says about them."""

import pytest
from playwright.sync_api import expect

from tests.browser.guest import PHONE, POINTS, become_landlord, enter

INDEX = {"x": 10, "y": 20}  # the corner of a card that always shows


@pytest.fixture
def hall(open_hall):
    return open_hall(config=POINTS)


def test_cards_are_raised_by_tap_and_drag_and_an_unplayable_set_says_why(hall, open_page):
    guest = enter(open_page, hall)
    page = guest.page
    become_landlord(guest)
    hand = guest.hand()
    guest.press("出牌")
    expect(page.get_by_role("alert")).to_have_text("请先选牌")

    # The highest and the lowest of twenty cards are never a pair.
    for card in (hand[0], hand[-1]):
        guest.card(card).click(position=INDEX)
    assert guest.raised() == [hand[0], hand[-1]]
    guest.press("出牌")
    expect(page.get_by_role("alert")).to_have_text("这些牌不成牌型")

    guest.card(hand[3]).hover(position=INDEX)
    page.mouse.down()
    guest.card(hand[0]).hover(position=INDEX)
    page.mouse.up()
    assert guest.raised() == [*hand[1:4], hand[-1]]

    page.keyboard.press("s")
    assert sorted(guest.raised()) == sorted([*hand[1:4], hand[-1]])
    page.mouse.click(640, 300)
    assert guest.raised() == []

    guest.card(hand[-1]).click(position=INDEX)
    expect(page.locator(".play-name")).to_have_text("单张")
    page.keyboard.press("Space")
    expect(guest.cards).to_have_count(19)
    guest.wait_until(lambda: f"play {hand[-1]}" in [request.get("action") for request in guest.sent])


def test_twenty_cards_on_an_upright_phone_can_each_be_tapped(hall, open_page):
    guest = enter(open_page, hall, **PHONE)
    become_landlord(guest)
    boxes = [card.bounding_box() for card in guest.cards.all()]
    assert len({round(box["y"]) for box in boxes}) == 2
    assert all(box["width"] >= 30 and 0 <= box["x"] <= 330 for box in boxes)
    # From the last, so that the upper row is tapped while the whole lower row is raised.
    for box in reversed(boxes):
        guest.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(guest.page.locator("[data-card][aria-pressed=true]")).to_have_count(20)


def test_cards_raised_while_bidding_are_still_raised_when_play_comes(hall, open_page):
    guest = enter(open_page, hall)
    become_landlord(guest, before_bidding=lambda: guest.cards.last.click(position=INDEX))
    assert len(guest.raised()) == 1
