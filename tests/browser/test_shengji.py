"""Shengji by touch and by remote."""

from playwright.sync_api import expect

from tests.browser.guest import PHONE, UNHURRIED, enter, play_until
from tests.browser.inspector import SIDEWAYS, TV, UPRIGHT, Inspector
from tests.browser.remote import Remote
from tests.browser.staged import Stage, played
from tests.browser.test_rooms import open_room

DEALT = "2h 3s 3s 6s 6s 7s 7s Ts Ks 4h 5h 9h Jh Ah 2h 3c 4c 5c 5c 8c Ac 3d 9d B R"
KITTY = "2s 4d 6d 7d Td 6c 7c 8h"
BURIED = "3d 4d 6d 7d 9d Td 3c 4c"


def told(kind, cards=None, **fields):
    return {"e": kind, **fields, **({"cards": cards.split()} if cards else {})}


def sit_down(open_hall, open_page):
    """With one card dealt, which is a level card."""
    table = Stage({"hand": ["2h"], "level": "2"})
    guest = table.guest = enter(open_page, open_hall(config=UNHURRIED), table.lay, **PHONE)
    guest.choose("升级").tap()
    expect(guest.cards).to_have_count(1)
    return table, guest


def did(table, action):
    table.guest.wait_until(
        lambda: table.actions and sorted(table.actions[-1].split()) == sorted(action.split())
    )


def raised(guest, cards):
    guest.wait_until(lambda: sorted(guest.raised()) == sorted(cards.split()))


def marked(guest, mark):
    return set(
        guest.page.locator(f"[data-card].{mark}").evaluate_all("all => all.map(it => it.dataset.card)")
    )


def test_a_thumb_bids_in_the_deal_buries_throws_and_follows_a_tractor(open_hall, open_page):
    table, guest = sit_down(open_hall, open_page)
    page, inspector = guest.page, Inspector(guest.page)
    expect(guest.button("亮黑桃")).to_be_disabled()
    guest.button("亮红桃").tap()
    did(table, "bid 2h")
    table.tell(told("bid", "2h", seat=0))
    expect(guest.button("亮红桃")).to_be_disabled()
    table.tell(told("dealing", dealt=25), *(told("drew", card=card) for card in DEALT.split()[1:]), turn=0)
    expect(guest.button("不亮")).to_be_visible()
    guest.button("亮红桃").tap()
    did(table, "bid 2h 2h")

    declared = told("declared", dealer=0, trump="h", turned=None)
    table.tell(told("bid", "2h 2h", seat=0), declared, told("kitty", KITTY), turn=0)
    expect(guest.cards).to_have_count(33)
    assert marked(guest, "trump") == {"R", "B", "2h", "2s", "Ah", "Jh", "9h", "8h", "5h", "4h"}
    assert marked(guest, "scoring") == {"5h", "5c", "Ts", "Ks", "Td"}
    assert inspector.survey("shengji-burying", [SIDEWAYS, UPRIGHT]) == []
    assert min(guest.cards.evaluate_all("cards => cards.map(card => card.offsetWidth)")) >= 30
    for card in BURIED.split():
        guest.card(card).tap()
    expect(page.locator(".burial-count")).to_have_text("8/810 分")
    guest.button("扣底").tap()
    did(table, f"bury {BURIED}")
    expect(guest.cards).to_have_count(25)
    table.tell(told("buried", seat=0), told("bottom", BURIED), turn=0)

    for card in ("Ac", "8c"):
        guest.card(card).tap()
    expect(page.locator(".play-name")).to_have_text("甩牌")
    guest.button("出牌").tap()
    did(table, "play Ac 8c")
    table.tell(told("misthrown", "8c Ac", seat=0, trick=0), played(0, "8c"), played(1, "Kc"), turn=2)
    expect(page.get_by_text("甩牌失败")).to_be_visible()
    expect(guest.card("Ac")).to_be_visible()
    assert inspector.survey("shengji-misthrown", [SIDEWAYS, UPRIGHT]) == []
    table.tell(played(2, "9c"), played(3, "Tc"), told("taken", seat=1, points=20), turn=1)
    expect(page.locator(".score-bar p")).to_have_text("对方得分 20差 60 分上台")

    table.tell(played(1, "Js Js Qs Qs"), played(2, "4s 4s 5s 8s"), played(3, "5s 9s 9s As"), turn=0)
    raised(guest, "6s 6s 7s 7s")
    assert set(guest.hand()) - marked(guest, "barred") == {"6s", "7s"}
    assert inspector.survey("shengji-following", [SIDEWAYS, UPRIGHT]) == []
    guest.card("Ks").tap()
    expect(page.get_by_text("要先跟这门花色的拖拉机和对子")).to_be_visible()
    guest.button("上一轮").tap()
    expect(page.get_by_role("dialog").get_by_role("img", name="梅花K")).to_be_visible()
    page.go_back()
    guest.button("出牌").tap()
    did(table, "play 6s 6s 7s 7s")


def test_a_thumb_plays_in_a_real_hand_through_a_reload(open_hall, open_page):
    guest = enter(open_page, open_hall(config=UNHURRIED), **PHONE)
    guest.choose("升级").tap()
    guest.button("不亮").wait_for()
    hand = guest.hand()
    guest.page.reload()
    expect(guest.cards).to_have_count(25)
    assert sorted(guest.hand()) == sorted(hand)
    play_until(lambda: len(guest.hand()) < 18, guest, press=lambda name: guest.button(name).tap())
    guest.button("托管").tap()
    expect(guest.result).to_contain_text("闲家得")
    expect(guest.result).to_contain_text("验")
    assert not guest.notices("refused")


def test_two_people_play_tricks_together_across_a_restart(open_hall, open_page):
    hall = open_hall(config=UNHURRIED)
    owner = enter(open_page, hall, **PHONE)
    guests = owner, enter(open_page, hall, path=f"/?room={open_room(owner, '升级')}")
    guests[1].button("准备").wait_for()
    for empty_seats in (2, 1):
        expect(owner.button("加机器人")).to_have_count(empty_seats)
        owner.button("加机器人").first.click()
    expect(owner.button("加机器人")).to_have_count(0)
    for guest in guests:
        guest.press("准备")
    play_until(lambda: "出牌" in owner.offers() and len(owner.hand()) < 24, *guests)
    hands = [guest.hand() for guest in guests]

    hall.kill()
    for guest in guests:
        expect(guest.page.get_by_text("正在连接")).to_be_visible()
        guest.heard.clear()
    hall.start()
    owner.wait_until(lambda: all(guest.notices("table") for guest in guests))
    assert [guest.hand() for guest in guests] == hands
    play_until(lambda: all(len(guest.hand()) < len(hands[0]) for guest in guests), *guests)
    for guest in guests:
        guest.press("托管")
    owner.wait_until(lambda: all(guest.notices("ended") for guest in guests))
    assert owner.notices("ended")[0]["sheet"] == guests[1].notices("ended")[0]["sheet"]
    assert not any(guest.notices("refused") for guest in guests)


def test_a_remote_plays_in_a_real_hand_whose_deal_is_checked(open_hall, open_page):
    guest = enter(open_page, open_hall(config=UNHURRIED), **TV)
    remote = Remote(guest)
    remote.press(guest.choose("升级", remote.press))
    play_until(lambda: "出牌" in guest.offers(), guest, press=remote.press)
    card = guest.page.locator("[data-card]:not(.barred)").first
    was_raised = card.get_attribute("aria-pressed")
    remote.press(card)
    expect(card).not_to_have_attribute("aria-pressed", was_raised)
    play_until(lambda: len(guest.hand()) < 22 and guest.may_play(), guest, press=remote.press)
    remote.press("上一轮")
    expect(guest.page.locator(".looked-at figure")).to_have_count(4)
    remote.back()
    remote.press("托管")
    expect(guest.result).to_contain_text("验", timeout=60_000)
    assert not guest.notices("refused")
