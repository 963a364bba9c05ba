"""Sichuan Mahjong in real browsers."""

import pytest
from playwright.sync_api import Locator, expect

from tests.browser import meter
from tests.browser.guest import PHONE, UNHURRIED, Guest, enter
from tests.browser.inspector import TV
from tests.browser.remote import Remote
from tests.browser.test_rooms import open_room

HAND_BYTES = 20_000

# What a plain player presses next: the suggestion, any claim, or else the last tile that may go, twice.
_NEXT = """() => {
  if (document.querySelector(".opening .red")) return ".opening .red";
  if (document.querySelector(".claim")) return ".claim >> nth=0";
  if (!document.querySelector(".wind.at-near.lit ~ .clock")) return null;
  return document.querySelector(".rack .dimmed") ? ".rack .dimmed >> nth=-1" : ".rack button >> nth=-1";
}"""


def step(guest: Guest, press) -> str | None:
    wanted = guest.page.evaluate(_NEXT)
    if wanted:
        for _ in range(2 if wanted.startswith(".rack") else 1):
            press(guest.page.locator(wanted))
    return wanted


def play(players: dict[Guest, object], until=None) -> None:
    first = next(iter(players))
    is_done = until or (lambda: all(guest.notices("ended") for guest in players))
    while not is_done():
        first.wait_until(lambda: is_done() or any(step(guest, press) for guest, press in players.items()))


def touch(button: Locator) -> None:
    box = button.bounding_box()
    button.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def events(guest: Guest, kind: str) -> list[dict]:
    return [event for notice in guest.notices("moved") for event in notice["events"] if event["e"] == kind]


def awaits_a_discard(guests: list[Guest]) -> bool:
    """Then no action is on its way, and no claim can take tiles from a hand."""

    def is_answered(guest: Guest) -> bool:
        asked = {request["id"] for request in guest.sent if "action" in request}
        return asked <= {notice.get("ack", notice.get("id")) for notice in guest.heard}

    is_on_turn = any((guest.page.evaluate(_NEXT) or "").startswith(".rack") for guest in guests)
    return is_on_turn and all(map(is_answered, guests))


@pytest.mark.parametrize("mode", ["血战到底", "血流成河"])
def test_four_browsers_play_a_room_by_touch_and_by_remote_across_a_kill(open_hall, open_page, mode):
    hall = open_hall(config=UNHURRIED)
    owner = enter(open_page, hall, **PHONE)
    code = open_room(owner, "四川麻将", mode, "1")
    sideways = PHONE | {"viewport": {"width": 740, "height": 360}}
    guests = [owner, *(enter(open_page, hall, **options) for options in (PHONE, sideways, TV))]
    remote = Remote(guests[-1])
    for guest in guests[1:]:
        for name in ("亲友圈", *code, "加入房间"):
            guest.press(name)
    for guest in guests:
        guest.press("准备")
    players = dict.fromkeys(guests, touch) | {guests[-1]: remote.press}
    play(players, until=lambda: len(events(owner, "discarded")) >= 8 and awaits_a_discard(guests))
    held = [guest.hand() for guest in guests]
    welcomes = [len(guest.notices("table")) for guest in guests]
    hall.kill()
    hall.start()
    for guest, before in zip(guests, welcomes, strict=True):
        guest.wait_until(lambda guest=guest, before=before: len(guest.notices("table")) > before)
    assert all(set(before) <= set(guest.hand()) for guest, before in zip(guests, held, strict=True))
    play(players)
    assert (
        owner.notices("table")[-1]["view"]["options"]["mode"]
        == {"血战到底": "battle", "血流成河": "river"}[mode]
    )
    for guest in guests:
        expect(guest.button("保存图片")).to_be_visible()
    assert len({tuple(guest.notices("ended")[-1]["sheet"]["net"]) for guest in guests}) == 1


def test_a_drag_discards_a_tap_marks_twins_and_a_hand_stays_within_its_bytes(open_hall, open_page):
    with meter.Meter(open_hall(config=UNHURRIED)) as wire:
        guest = enter(open_page, wire, **PHONE)
        lowest = guest.choose("四川麻将")
        wire.take()
        lowest.click()
        expect(guest.page.locator(".rack [aria-pressed=true]")).to_have_count(3)
        play({guest: touch}, until=lambda: events(guest, "voided"))
        guest.press("不碰杠")
        guest.wait_until(lambda: (guest.page.evaluate(_NEXT) or "").startswith(".rack"))
        void, dimmed = events(guest, "named")[0]["suit"], guest.page.locator(".rack .dimmed")
        assert dimmed.count() == sum(tile.endswith(void) for tile in guest.hand())
        going = (dimmed if dimmed.count() else guest.cards).last
        tile, box = going.get_attribute("data-card"), going.bounding_box()
        guest.page.mouse.move(box["x"] + 10, box["y"] + 10)
        guest.page.mouse.down()
        guest.page.mouse.move(box["x"] + 10, box["y"] - 90)
        guest.page.mouse.up()
        guest.wait_until(lambda: guest.sent[-1].get("action") == f"discard {tile}")

        def has_a_twin() -> str | None:
            lying = guest.page.locator(".discards .bone").evaluate_all(
                "all => all.map(it => it.dataset.tile)"
            )
            is_on_turn = (guest.page.evaluate(_NEXT) or "").startswith(".rack")
            return next((one for one in guest.hand() if one in lying), None) if is_on_turn else None

        while not (twin := has_a_twin()):
            step(guest, touch)
        touch(guest.card(twin).first)
        expect(guest.page.locator(".discards .twin").first).to_have_attribute("data-tile", twin)
        guest.press("托管")
        expect(guest.result.locator(".laid-open")).to_have_count(4)
        expect(guest.result.locator("[data-verdict]")).to_have_attribute("data-verdict", "verified")
        assert 3_000 < wire.take(socket_only=True) <= HAND_BYTES
