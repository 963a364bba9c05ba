"""Every screen on every device. Set KINGHALL_PICTURES to a folder to keep a picture of each."""

from dataclasses import replace

import pytest

from tests.browser import walk
from tests.browser.guest import PHONE, UNHURRIED, Guest, enter
from tests.browser.inspector import SIDEWAYS, TELEVISION, TV, UPRIGHT, Inspector, View, in_english

DEVICES = {
    "phone": (PHONE, [UPRIGHT, in_english(UPRIGHT), in_english(SIDEWAYS), SIDEWAYS]),
    "tv": (TV, [TELEVISION, in_english(TELEVISION)]),
    "tablet-and-notched": (
        PHONE,
        [
            View(768, 1024, layout_only=True),
            View(375, 812, notches=(44, 0, 34, 0), layout_only=True),
            View(812, 375, notches=(0, 44, 21, 44), layout_only=True),
            View(1024, 768, layout_only=True),
        ],
    ),
}
WALKS = {
    "lobby": (walk.CONFIG, walk.LOBBY),
    "tables": (walk.CONFIG, walk.TABLES),
    "guandan": (walk.CONFIG, walk.GUANDAN),
    "shengji": (walk.CONFIG, walk.SHENGJI),
    "sichuan": (walk.CONFIG, walk.SICHUAN),
    "xiangqi": (walk.CONFIG, walk.XIANGQI),
    "gomoku": (walk.CONFIG, walk.GOMOKU),
    "replays": (walk.CONFIG, walk.REPLAYS),
    "broke": ("starting_gold = 0", walk.BROKE),
}
HIGHER_ARENAS = [("小有名气", 120_000), ("名动一方", 700_000), ("一代宗师", 12_345_678)]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("route", WALKS)
def test_every_control_can_be_reached_and_every_word_read(open_hall, open_page, route, device):
    (config, screens), (options, views) = WALKS[route], DEVICES[device]
    if (route, device) == ("lobby", "tv"):
        screens = screens + walk.TV_ONLY
    inspect(enter(open_page, open_hall(config=config), **options), screens, views)


@pytest.mark.parametrize("route", ["lobby", "tables", "guandan"])
def test_elder_mode_leaves_every_control_in_reach(open_hall, open_page, route):
    config, screens = WALKS[route]
    views = [replace(view, layout_only=True) for view in (UPRIGHT, SIDEWAYS)]
    inspect(
        enter(open_page, open_hall(config=config), **PHONE), [("elder", walk.ELDER_MODE), *screens], views
    )


@pytest.mark.parametrize(("arena", "gold"), HIGHER_ARENAS, ids=["summer", "autumn", "winter"])
def test_the_higher_arenas_can_be_read(open_hall, open_page, arena, gold):
    hall = open_hall(config=f"starting_gold = {gold}\n{UNHURRIED}")
    inspect(enter(open_page, hall, **PHONE), walk.in_arena(arena), [UPRIGHT, SIDEWAYS])


def test_a_winner_can_be_read_at_every_seat(open_hall, open_page):
    """In play, chance decides where the word stands."""
    guest = enter(open_page, open_hall(config=UNHURRIED), **PHONE)
    for step in (walk.door("炸金花"), "初入江湖", walk.ON_TURN):
        walk.take(guest, step)
    inspector = Inspector(guest.page)
    for view in (UPRIGHT, SIDEWAYS):
        inspector.show(view)
        for spot in guest.page.locator(".spot").all():
            spot.evaluate(
                "it => { it.classList.add('is-won'); it.querySelector('.state').textContent = '赢家'; }"
            )
        assert not inspector.faults(view)


def inspect(guest: Guest, screens: list, views: list[View]) -> None:
    inspector, faults = Inspector(guest.page), []
    for name, steps in screens:
        for step in steps:
            walk.take(guest, step)
        guest.page.locator(".prize-moment > *, .toast p").first.wait_for(state="hidden")
        faults += inspector.survey(name, views)
        views = views[::-1]  # which saves turning the device back
    assert not faults, "\n".join(faults)


def test_brush_strokes_do_not_blink_when_bitmaps_take_their_place(open_hall, open_page):
    """A masked element is not painted while its mask loads, so the style sheet must find it loaded."""
    page = open_page(open_hall(), **PHONE)
    network, loads = page.context.new_cdp_session(page), {}
    network.on("Network.requestWillBeSent", lambda it: loads.update({it["requestId"]: it}))
    network.on("Network.requestServedFromCache", lambda it: loads.pop(it["requestId"], None))
    network.send("Network.enable")
    page.reload()
    swash = "document.documentElement.style.getPropertyValue('--swash')"
    vector = page.wait_for_function(f"() => {swash}").json_value()
    bitmap = page.wait_for_function(f"vector => {swash} !== vector && {swash}", arg=vector).json_value()
    page.screenshot()
    loaders = [it["initiator"]["type"] for it in loads.values() if bitmap == f'url("{it["request"]["url"]}")']
    assert loaders
    assert "parser" not in loaders


def test_planted_faults_are_found(open_hall, open_page):
    page = open_page(open_hall(), reduced_motion="reduce", **PHONE)
    for selector, style in (
        (".me", "position: fixed; z-index: 9; top: 0; left: 0; width: 100%; height: 30%"),
        (".sign >> nth=0", "position: relative; left: -30vw"),
        (".quick-start", "color: #c66"),
    ):
        page.locator(selector).evaluate("(it, style) => { it.style.cssText = style; }", style)
    page.locator(".door.game").last.evaluate("it => { it.firstChild.hidden = true; }")
    inspector = Inspector(page)
    inspector.show(UPRIGHT)
    found = "\n".join(inspector.faults(UPRIGHT))
    for fault in (
        "设置 is covered by",
        "亲友圈 is cut off",
        "快速开始 has a contrast of",
        "axe button-name",
    ):
        assert fault in found
