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
