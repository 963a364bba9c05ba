"""Guandan by touch and by remote."""

from playwright.sync_api import expect

from tests.browser.guest import PHONE, UNHURRIED, enter
from tests.browser.inspector import TV
from tests.browser.remote import Remote
from tests.browser.staged import Stage, stage

HAND = "3s 3c 3c 4h 4c 5s 6c 7c 8s 8h 8c 8d 8d 9s 9d Th Js Jd Qs Qh Kc Kd As 2s 2h B R"
CLIMBING = {"level": "2", "levels": ["2", "5"], "dues": [[0, 1], [1, 0]]}


def laid(seat, cards="", kind=None, top=""):
    return {"e": "laid", "seat": seat, "cards": cards.split(), "kind": kind, "top": top}


def gave(seat, to, card):
    return {"e": "gave", "seat": seat, "to": to, "card": card}


def test_a_thumb_pays_tribute_arranges_groups_and_chooses_a_wild_reading(open_hall, open_page):
    table = stage(open_page, open_hall(config=UNHURRIED), "guandan", HAND, view=CLIMBING, **PHONE)
    guest, names = table.guest, table.guest.page.locator(".stack-name")
    expect(guest.cards).to_have_count(27)
    assert min(guest.cards.evaluate_all("cards => cards.map(card => card.offsetWidth)")) >= 40

    table.tell(turn=0)
    expect(guest.card("R")).to_have_attribute("aria-pressed", "true")
    guest.button("进贡").tap()
    guest.wait_until(lambda: table.actions == ["give R"])
    table.tell(gave(0, 1, "R"), gave(1, 0, "Td"), turn=0)

    guest.button("理牌").tap()
    expect(names.first).to_have_text("同花顺")
    guest.button("还原").tap()
    expect(names).to_have_count(0)

    for card in ("Qs", "Kc", "Kd", "2h"):  # the first tap takes both queens
        guest.card(card).tap()
    guest.button("组牌").tap()
    expect(names).to_have_text(["三带二"])
    guest.card("Kd").tap()
    guest.button("出牌").tap()
    expect(guest.page.locator(".readings b")).to_have_text(["K 的三带二", "Q 的三带二"])
    guest.page.get_by_text("Q 的三带二").tap()
    guest.wait_until(lambda: table.actions[-1].endswith("= full_house Q"))
    expect(guest.cards).to_have_count(22)
    expect(names).to_have_count(0)


def test_a_remote_plays_in_a_real_hand_whose_deal_is_checked(open_hall, open_page):
    television = {"path": "/tv", "viewport": {"width": 1920, "height": 1080}}
    guest = enter(open_page, open_hall(config=UNHURRIED), **television)
    remote = Remote(guest)
    guest.choose("掼蛋", remote.press)
    remote.key("Enter")
    while guest.wait_until(guest.offers) or not guest.may_play():
        remote.press("不出")

    remote.press("理牌")
    remote.press(guest.page.locator(".stack button:first-child").last)
    assert guest.raised()
    remote.back()
    expect(guest.page.locator("[data-card][aria-pressed=true]")).to_have_count(0)
    remote.press("提示")
    remote.press("出牌")
    if guest.page.locator(".readings").count():
        remote.key("Enter")
    expect(guest.cards).not_to_have_count(27)

    remote.press("托管")
    expect(guest.result).to_contain_text("头游", timeout=60_000)
    expect(guest.result).to_contain_text("验")
    assert not guest.notices("refused")


FLUSHES = "3c 4c 5c 6c 7c 9s Ts Qs Ks 2h 8d 8d R"


def raised(guest, cards):
    chosen = guest.page.locator("[data-card][aria-pressed=true]")
    read = "cards => cards.map(card => card.dataset.card).sort()"
    guest.wait_until(lambda: chosen.evaluate_all(read) == sorted(cards.split()))


def test_a_tap_or_a_key_raises_each_straight_flush_until_none_is_left(open_hall, open_page):
    table = stage(open_page, open_hall(config=UNHURRIED), "guandan", FLUSHES, view={"level": "2"}, **PHONE)
    guest, finder = table.guest, table.guest.button("同花顺")
    table.tell(turn=0)
    finder.tap()
    raised(guest, "3c 4c 5c 6c 7c")
    guest.page.keyboard.press("f")
    raised(guest, "9s Ts 2h Qs Ks")
    table.tell(laid(0, "3c 4c 5c 6c 7c", "flush", "7"))
    expect(guest.cards).to_have_count(8)
    expect(finder).to_be_enabled()
    table.tell(laid(0, "2h", "single", "2"))
    expect(finder).to_be_disabled()
    guest.page.keyboard.press("f")
    expect(guest.page.get_by_text("手里没有同花顺")).to_be_visible()


def test_a_remote_finds_a_straight_flush_and_plays_it(open_hall, open_page):
    table = Stage({"hand": FLUSHES.split(), "level": "2"})
    guest = table.guest = enter(open_page, open_hall(config=UNHURRIED), table.lay, **TV)
    remote = Remote(guest)
    remote.press(guest.choose("掼蛋", remote.press))
    expect(guest.cards).to_have_count(13)
    table.tell(turn=0)
    guest.wait_until(guest.may_play)
    remote.press("同花顺")
    raised(guest, "3c 4c 5c 6c 7c")
    remote.press("出牌")
    guest.wait_until(lambda: table.actions)
    assert table.actions[0].endswith("= flush 7")
