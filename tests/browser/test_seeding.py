"""The other browser tests rely on this, and would mostly pass by luck without it."""

import pytest

from tests.browser.guest import UNHURRIED, enter


@pytest.fixture
def hall_command(hall_command):
    return lambda number: hall_command(number // 2)


@pytest.fixture
def first_deal(open_hall, open_page):
    def deal():
        guest = enter(open_page, open_hall(config=UNHURRIED))
        guest.sit_down()
        guest.wait_until(lambda: guest.notices("dealt"))
        return guest.notices("dealt")[0]["view"]

    return deal


def test_the_same_seed_deals_the_same_cards_and_another_does_not(first_deal):
    first, again, other = first_deal(), first_deal(), first_deal()
    assert first == again != other
