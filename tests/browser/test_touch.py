"""Each game on a phone, either way up, with a finger alone."""

import pytest
from playwright.sync_api import expect

from tests.browser import bettor
from tests.browser.guest import PHONE, UNHURRIED, Guest, enter, play_out, play_until
from tests.browser.inspector import SIDEWAYS, UPRIGHT
from tests.browser.walk import CONFIG

either_way_up = pytest.mark.parametrize("view", [UPRIGHT, SIDEWAYS], ids=str)


def sit_down(open_page, hall, view, game: str) -> Guest:
    guest = enter(open_page, hall, **{**PHONE, "viewport": view.size})
    guest.choose(game, lambda door: door.tap()).tap()
    return guest


@either_way_up
@pytest.mark.parametrize("game", ["斗地主", "跑得快"])
def test_a_shedding_game_is_played_to_its_result(open_hall, open_page, game, view):
    guest = sit_down(open_page, open_hall(config=CONFIG), view, game)

    def tap(name: str) -> None:
        guest.button(name).tap()

    def may_choose() -> bool:
        if guest.result.count():  # the bots went out first
            tap("再来一局")
        return guest.may_play()

    play_until(may_choose, guest, press=tap)
    for card in (guest.cards.first, guest.cards.last):
        card.tap()
        expect(card).to_have_attribute("aria-pressed", "true")
    play_out(guest, press=tap)
    tap("回大厅")
    expect(guest.button("快速开始")).to_be_visible()
    assert any(request.get("action", "").startswith("play ") for request in guest.sent)


@either_way_up
def test_guandan_is_played_to_its_result(open_hall, open_page, view):
    guest = sit_down(open_page, open_hall(config=CONFIG), view, "掼蛋")
    readings = guest.page.locator(".readings button")

    def tap(name: str) -> None:
        guest.button(name).tap()
        if readings.count():
            readings.first.tap()

    play_out(guest, press=tap)
    expect(guest.result).to_contain_text("头游")
    assert any(request.get("action", "").startswith("play ") for request in guest.sent)
    assert not guest.notices("refused")


@either_way_up
def test_zha_jin_hua_is_played_to_its_result(open_hall, open_page, view):
    guest = sit_down(open_page, open_hall(pace=0.5, config=UNHURRIED), view, "炸金花")
    bettor.bet_to_a_result(guest, lambda button: button.tap())
    assert guest.notices("ended")


@pytest.mark.parametrize("game", ["斗地主", "掼蛋", "升级", "四川麻将", "象棋", "五子棋"])
def test_the_tap_after_a_brisk_swipe_is_not_lost(open_hall, open_page, game):
    guest = sit_down(open_page, open_hall(config=UNHURRIED), UPRIGHT, game)
    pieces = guest.page.locator("[data-card], [data-point]")
    pieces.nth(12).wait_for()
    knob = guest.button("设置").bounding_box()
    guest.swipe(pieces.nth(0), pieces.nth(7))
    guest.page.touchscreen.tap(knob["x"] + knob["width"] / 2, knob["y"] + knob["height"] / 2)
    expect(guest.page.get_by_role("dialog", name="设置")).to_be_visible()
