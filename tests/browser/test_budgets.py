"""The byte budgets. The timed ones are in bench/budgets.py."""

from urllib.parse import urlsplit

from tests.browser import meter
from tests.browser.conftest import HOST
from tests.browser.guest import PHONE, UNHURRIED, enter, play_out


def test_visits_and_hands_stay_within_their_bytes_and_ask_no_other_host(open_hall, open_page):
    hosts = set()

    def watch(page):
        page.add_init_script(meter.VOICES_OFF)
        page.context.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))

    with meter.Meter(open_hall(config=UNHURRIED)) as wire:
        guest = enter(open_page, wire, watch, unspared=True, **PHONE)
        meter.reach_table(guest)
        assert 50_000 < wire.take() <= meter.FIRST_VISIT_BYTES
        play_out(guest)
        for _ in range(2):
            assert 1_000 < meter.hand_bytes(guest, wire) <= meter.HAND_BYTES
        assert 1_000 < meter.later_visit_bytes(guest, wire) <= meter.LATER_VISIT_BYTES
    assert hosts - {None} == {HOST}
