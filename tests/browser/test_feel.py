"""Motion, calls and tips."""

import pytest
from playwright.sync_api import expect

from tests.browser.guest import PHONE, POINTS, become_landlord, enter
from tests.browser.listener import VOICES, await_voices
from tests.browser.staged import crowned, played, stage

MOVING = {"reduced_motion": "no-preference"}
SIDEWAYS = {**PHONE, "viewport": {"width": 740, "height": 360}}
HAND = "3s 3h 3c 4s 4h 4c 5s 6s 7s 8s 9s Ts Th Js Ks B R"
KITTY = "2s 2h Ad"

# Motion is over too soon to be looked for, so the page notes it as it starts.
NOTHING = {"moments": [], "flights": [], "startled": [], "properties": []}
WATCH = """
window.seen = { moments: [], flights: [], startled: [], properties: [] };
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  const place = this.closest(".held, .pile, .heap, .three, .delivery");
  if (this.closest("[data-seat]")) seen.startled.push(this.closest("[data-seat]").dataset.seat);
  if (place) seen.flights.push(`${place.className}${timing.direction === "reverse" ? " away" : ""}`);
  seen.properties.push(...frames.flatMap(Object.keys));
  return animate.call(this, frames, timing);
};
new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes]))
    if (node.matches?.(".moment")) seen.moments.push(`${node.classList[1]} ${node.textContent}`.trim());
}).observe(document, { childList: true, subtree: true });
"""


@pytest.fixture
def hall(open_hall):
    return open_hall(config=POINTS)


def comes_to_be(guest, expression: str, expected) -> None:
    guest.wait_until(lambda: len(guest.page.evaluate(expression)) >= len(expected))
    assert guest.page.evaluate(expression) == expected


def flown(guest, *places: str) -> None:
    guest.wait_until(lambda: set(places) <= set(guest.page.evaluate("seen.flights")))


def test_a_hand_of_dou_dizhu_is_dealt_called_and_has_each_moment_once(hall, open_page):
    table = stage(open_page, hall, hand=HAND, script=WATCH + VOICES, **MOVING)
    await_voices(table.guest)
    guest = table.guest
    flown(guest, "held", "delivery of-cards")
    table.tell({"e": "spoke", "seat": 0, "word": "call"}, crowned(0, KITTY), turn=0)
    table.tell(played(0, "Ts Th"), played(1), played(2), played(0, "Js"), played(1), played(2))
    comes_to_be(guest, "said", ["叫地主", "对十", "要不起", "不要", "一个勾", "不要", "要不起"])
    guest.page.evaluate("said.length = 0")
    table.tell(played(0, "3s 3h 3c 4s 4h 4c"), played(1), played(2))
    comes_to_be(guest, "seen.moments", ["as-geese 飞机"])
    table.tell(played(0, "5s 6s 7s 8s 9s"), played(1), played(2), turn=0)

    for joker in "BR":
        guest.card(joker).dispatch_event("click")
    expect(guest.page.locator(".play-name")).to_have_text("王炸")
    guest.page.keyboard.press("Space")
    # Before the hall has answered.
    comes_to_be(guest, "seen.moments", ["as-geese 飞机", "as-stroke 顺子", "as-sword 王炸"])
    guest.wait_until(lambda: table.actions)
    table.tell(played(0, "B R"), played(1), played(2), played(0, "2s 2h"), played(1), played(2))
    table.tell(played(0, "Ad"), played(1), played(2))
    table.tell(played(0, "Ks"), {"e": "revealed", "hands": [[], ["5h"], ["6h"]]})
    table.end(0, "landlord")
    comes_to_be(guest, "seen.moments.slice(3)", ["as-blossom 春天", "as-gilding"])
    flown(guest, "pile", "delivery of-coins")
    calls = [call for call in guest.page.evaluate("said") if call not in ("不要", "要不起")]
    assert calls == ["飞机", "顺子", "王炸", "对二", "只剩两张了", "一个尖", "只剩一张了", "一个凯", "春天"]
    assert set(guest.page.evaluate("seen.properties")) == {"transform", "opacity", "offset"}


def test_a_bomb_in_pao_de_kuai_splashes_and_taps_go_through_it(hall, open_page):
    held = WATCH + "const later = setTimeout; window.setTimeout = (f, ms) => ms === 2600 || later(f, ms);"
    table = stage(open_page, hall, "paodekuai", "3s 5s 9s 9h 9c 9d", held, **MOVING)
    table.tell(played(2, "8s 8h 8c 8d"), turn=0)
    comes_to_be(table.guest, "seen.moments", ["as-splash 炸弹"])
    assert sorted(table.guest.page.evaluate("seen.startled")) == ["0", "1"]
    table.guest.press("提示")
    expect(table.guest.page.locator(".play-name")).to_have_text("炸弹")
    assert table.guest.page.locator(".as-splash").count() == 1


def test_zha_jin_hua_deals_throws_chips_duels_and_pays_the_winner(hall, open_page):
    table = stage(open_page, hall, "zhajinhua", script=WATCH + VOICES, **MOVING)
    await_voices(table.guest)
    guest = table.guest
    flown(guest, "three", "heap")
    paid = {"e": "paid", "amount": 10, "unit": 10}
    table.tell(paid | {"seat": 1, "bet": "call"}, {"e": "looked", "seat": 2}, {"e": "folded", "seat": 2})
    table.tell(paid | {"seat": 1, "bet": "compare"}, {"e": "compared", "seat": 1, "rival": 0, "loser": 1})
    table.tell(paid | {"seat": 0, "bet": "allin"})
    table.tell({"e": "shown", "seat": 0, "cards": ["As", "Ah", "Ac"]}, {"e": "won", "seats": [0]})
    comes_to_be(guest, "seen.moments", ["as-splash 全押", "as-blossom 豹子"])
    comes_to_be(guest, "said", ["跟注", "看牌", "弃牌", "比牌", "全押", "豹子"])
    flown(guest, "heap taken away")


def test_a_reload_replays_nothing(hall, open_page):
    guest = enter(open_page, hall, lambda page: page.add_init_script(WATCH), **MOVING)
    become_landlord(guest)
    guest.take_turn()
    guest.wait_until(lambda: len(guest.hand()) < 20 and guest.offers())
    flown(guest, "pile")
    guest.page.reload()
    guest.wait_until(guest.offers)
    guest.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert guest.page.evaluate("seen") == NOTHING


def test_with_reduced_motion_a_bomb_is_named_and_called_and_nothing_moves(hall, open_page):
    table = stage(open_page, hall, hand=HAND, script=WATCH + VOICES)
    await_voices(table.guest)
    table.tell(crowned(2, KITTY), played(2, "Qs Qh Qc Qd"), turn=0)
    comes_to_be(table.guest, "said", ["炸弹"])
    expect(table.guest.page.locator(".pile-name")).to_have_text("炸弹")
    assert table.guest.page.evaluate("seen") == NOTHING


def buttons_under_the_tip(page) -> list[str]:
    return page.locator(".tips").evaluate("""(tips) => {
      const tip = tips.getBoundingClientRect();
      return [...document.querySelectorAll("button, .clock, .card")].filter((one) => {
        const box = one.getBoundingClientRect();
        return !tips.contains(one) && box.left < tip.right && tip.left < box.right
          && box.top < tip.bottom && tip.top < box.bottom;
      }).map((one) => one.outerHTML);
    }""")


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS, {}], ids=["upright", "sideways", "desktop"])
def test_tips_cover_no_control_or_card_and_leave_the_focus_alone(hall, open_page, screen):
    for game in ("doudizhu", "zhajinhua"):
        table = stage(open_page, hall, game, "" if game == "zhajinhua" else HAND, **screen)
        page = table.guest.page
        table.tell(*([crowned(2, KITTY), played(2, "Qs Qh")] if game == "doudizhu" else []), turn=0)
        expect(page.get_by_role("timer")).to_be_visible()
        assert buttons_under_the_tip(page) == []
        expect(page.locator(".tips :focus")).to_have_count(0)
        for name in ("设置", "English", "Close"):
            table.guest.press(name)
        assert buttons_under_the_tip(page) == []


def landlord_of_a_first_hand(hall, open_page):
    """Tips end with the first hand, so if a bot bids 3 first, another newcomer tries."""
    while True:
        guest = enter(open_page, hall)
        guest.sit_down()
        guest.wait_until(guest.offers)
        if "3分" in guest.offers():
            guest.press("3分")
            guest.wait_until(guest.may_play)
            return guest
        guest.page.close()


def test_a_remote_reaches_skip_which_ends_the_tips_for_good(hall, open_page):
    guest = landlord_of_a_first_hand(hall, open_page)
    expect(guest.page.locator(".tips")).to_contain_text("选牌")
    guest.button("提示").focus()
    guest.page.keyboard.press("ArrowUp")
    expect(guest.button("跳过")).to_be_focused()
    guest.page.keyboard.press("Enter")
    expect(guest.page.locator(".tips")).to_have_count(0)
    guest.page.reload()
    guest.wait_until(guest.may_play)
    assert guest.page.locator(".tips").count() == 0


def test_tips_end_with_a_games_first_hand_and_come_again_for_another_game(hall, open_page):
    guest = landlord_of_a_first_hand(hall, open_page)
    expect(guest.page.locator(".tips")).to_be_visible()
    guest.press("托管")
    guest.press("再来一局")
    guest.wait_until(guest.offers)
    assert guest.page.locator(".tips").count() == 0
    guest.bid_and_trust()
    guest.press("回大厅")
    guest.choose("炸金花").click()
    expect(guest.page.locator(".tips")).to_contain_text("先不看牌")
