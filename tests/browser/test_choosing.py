"""Raising cards, and what the table says about them."""

import pytest
from playwright.sync_api import expect

from tests.browser.guest import PHONE, POINTS, become_landlord, enter
from tests.browser.staged import crowned, played, stage

INDEX = {"x": 10, "y": 20}  # the corner of a card that always shows
HAND = "3s 3h 3c 4s 4h 4c 5s 6s 7s 8s 9s Ts Th Js Qs Ks Kh"
KITTY = "2s Ah B"
THUMB_PX = 29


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
    expect(page.get_by_role("alert")).to_have_text("这几张牌不能一起出")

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


def raises(guest, cards: str) -> None:
    guest.wait_until(lambda: len(guest.raised()) == len(cards.split()))
    assert sorted(guest.raised()) == sorted(cards.split())


@pytest.mark.parametrize(("width", "height"), [(360, 640), (740, 360)])
def test_each_of_twenty_cards_shows_a_thumbs_width_and_a_finger_drags_out_a_run(
    hall, open_page, width, height
):
    table = stage(open_page, hall, hand=HAND, **PHONE | {"viewport": {"width": width, "height": height}})
    guest, page = table.guest, table.guest.page
    table.tell(crowned(0, KITTY), turn=0)
    expect(guest.cards).to_have_count(20)
    strips = guest.cards.evaluate_all("""(cards) => cards.map((card) => {
      const { top, height } = card.getBoundingClientRect();
      const hit = (x) => document.elementFromPoint(x, top + height / 2)?.closest("[data-card]");
      return Array.from({ length: innerWidth }, (_, x) => hit(x)).filter((one) => one === card).length;
    })""")
    assert min(strips) >= THUMB_PX

    guest.swipe(*map(guest.card, ("Js", "9s", "7s")))
    raises(guest, "7s 8s 9s Ts Js")
    expect(page.locator(".play-name")).to_have_text("顺子")
    page.touchscreen.tap(width / 2, height * 0.3)
    raises(guest, "")


def test_a_pair_is_completed_ahead_of_the_turn_and_a_deliberate_choice_is_left_alone(hall, open_page):
    table = stage(open_page, hall, hand=HAND)
    guest = table.guest
    table.tell(crowned(1, KITTY), played(1, "9h 9c"), turn=2)
    expect(guest.page.locator(".right .pile")).to_be_visible()
    guest.card("Kh").click(position=INDEX)
    raises(guest, "Ks Kh")
    table.tell(played(2), turn=0)
    expect(guest.page.locator(".left .saying")).to_have_text("不出")
    expect(guest.page.locator(".play-name")).to_have_text("对子")
    guest.card("Kh").click(position=INDEX)
    raises(guest, "Ks")
    expect(guest.page.locator(".controls .unlit")).to_have_text("出牌")


def test_h_cycles_the_hints_the_right_button_plays_and_p_passes(hall, open_page):
    table = stage(open_page, hall, hand=HAND)
    guest, page = table.guest, table.guest.page
    expect(page.locator(".key-legend")).to_have_text("空格出牌H提示P不出S理牌", use_inner_text=True)
    table.tell(crowned(2, KITTY), played(2, "9h 9c"), turn=0)
    guest.wait_until(guest.may_play)
    hints = []
    for _ in range(3):
        page.keyboard.press("h")
        hints.append(guest.raised())
    assert sorted(hints[:2]) == [["Ks", "Kh"], ["Ts", "Th"]]
    assert hints[2] == hints[0]
    page.mouse.click(640, 200, button="right")
    expect(guest.cards).to_have_count(15)
    guest.wait_until(lambda: table.actions)

    table.tell(played(0, " ".join(hints[0])), played(1), played(2, "2h 2c"), turn=0)
    expect(page.locator(".stuck")).to_have_text("要不起")
    assert guest.offers() == ["不出"]
    page.keyboard.press("p")
    guest.wait_until(lambda: len(table.actions) == 2)
    assert table.actions == [f"play {' '.join(hints[0])}", "pass"]


def test_the_bottom_cards_are_marked_until_the_lead_and_the_hand_sorts_both_ways(hall, open_page):
    table = stage(open_page, hall, hand=HAND)
    guest, page = table.guest, table.guest.page
    table.tell(crowned(0, KITTY), turn=0)
    marked = page.locator(".fresh")
    expect(marked).to_have_count(3)
    assert marked.evaluate_all("cards => cards.map(card => card.dataset.card)") == ["B", "2s", "Ah"]
    by_rank = guest.hand()
    page.keyboard.press("s")
    assert "".join(card[0] for card in guest.hand()) == "444333KKTTB2AQJ98765"
    guest.press("理牌：按张数")
    assert guest.hand() == by_rank
    table.tell(played(0, "5s"), turn=1)
    expect(marked).to_have_count(0)


def test_a_seat_with_two_cards_raises_the_alarm_and_the_multiplier_says_what_made_it(hall, open_page):
    table = stage(open_page, hall, hand=HAND)
    page = table.guest.page
    passes = played(2), played(0)
    run = played(1, "5h 5c 6h 6c 7h 7c 8h 8c 9h 9c Tc Td Jh Jc")
    table.tell(crowned(1, KITTY), run, *passes, played(1, "2s 2h 2c 2d"), turn=2)
    expect(page.locator(".right .alarm")).to_contain_text("报双")
    expect(page.locator(".multiplier")).to_have_text("×2")
    expect(page.locator(".stakes-factors")).to_have_text("炸弹 ×2")


def test_zha_jin_hua_has_a_key_for_each_control(hall, open_page):
    table = stage(open_page, hall, "zhajinhua")
    guest, page = table.guest, table.guest.page
    expect(page.locator(".key-legend")).to_contain_text("C跟注", use_inner_text=True)
    page.keyboard.press("l")
    expect(page.get_by_role("alert")).to_have_text("第 2 轮起才可以")
    table.tell({"e": "round", "round": 3}, turn=0)
    expect(page.get_by_role("timer")).to_be_visible()
    for key, question in (("r", "把单注加到"), ("v", "选一位对手比牌"), ("a", "全押后不能再弃牌")):
        page.keyboard.press(key)
        expect(page.get_by_role("dialog")).to_contain_text(question)
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)
    for key in "lcf":
        page.keyboard.press(key)
    guest.wait_until(lambda: len(table.actions) == 3)
    assert table.actions == ["look", "call", "fold"]
