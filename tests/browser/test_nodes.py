"""Two pages on two nodes, at one table."""

import pytest
from playwright.sync_api import expect

from tests.browser.guest import PHONE, enter
from tests.cluster import nodes

pytestmark = pytest.mark.further("PostgreSQL, Valkey and nginx")

DIAL_FIRST = """
window.dialled = [];
WebSocket = class extends WebSocket {
  constructor(url) {
    super(dialled.length ? url : `${url}&node=NAME`);
    dialled.push(this);
  }
};
"""
NOTE_BANNERS = """() => new MutationObserver(() => {
  window.sawBanner ||= document.querySelector(".banner") !== null;
}).observe(document.body, {childList: true, subtree: true})"""


def play_a_game(open_page, addresses):
    """Returns each page's sockets: whether each is still open."""
    guests = [
        enter(
            open_page,
            address,
            lambda page, n=n: page.add_init_script(DIAL_FIRST.replace("NAME", f"n{n}")),
            **PHONE,
        )
        for n, address in enumerate(addresses)
    ]
    for guest in guests:
        arena = guest.choose("五子棋")
        guest.press("只等真人")
        guest.page.evaluate(NOTE_BANNERS)
        arena.click()
    for guest in guests:
        guest.wait_until(lambda guest=guest: guest.notices("dealt"))
        assert None not in guest.notices("dealt")[0]["nonces"]
    guests[0].page.wait_for_timeout(1_500)  # until the session that was left behind has ended
    guests[0].press("认输")
    guests[0].page.locator(".dialog .choices").get_by_role("button", name="认输").click()
    for guest in guests:
        expect(guest.result).to_be_visible()
        assert not guest.page.evaluate("window.sawBanner")
        assert not guest.notices("presence")
    return sorted(one.page.evaluate("dialled.map(it => it.readyState === WebSocket.OPEN)") for one in guests)


def test_a_socket_moves_unseen_to_its_tables_node_or_stays_if_it_cannot_be_reached(open_page, tmp_path):
    with nodes.running(tmp_path, size=2, is_named=True) as cluster, cluster.proxy() as proxy:
        assert play_a_game(open_page, [proxy, proxy]) == [[False, True], [True]]
        assert play_a_game(open_page, cluster.nodes) == [[True], [True, False]]
