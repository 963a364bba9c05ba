"""What the look promises: a short lobby, cards that can be read, an ending worth seeing, and 长辈模式."""

import pytest
from playwright.sync_api import expect

from tests.browser import walk
from tests.browser.conftest import HOST
from tests.browser.guest import PHONE, POINTS, UNHURRIED, Guest, become_landlord, enter, play_out
from tests.browser.inspector import SIDEWAYS, TELEVISION, TV, UPRIGHT, Inspector, View

MOST_CONTROLS = 16
DESKTOP = View(1280, 720)

_HIDDEN_INDEXES = """() => [...document.querySelectorAll("[data-card]")].filter(button => {
  const card = button.querySelector(".card");
  return [...card.querySelectorAll(".card-index, .card-brush, path:not(.card-emblem)")].some(mark => {
    const {left, right, top, bottom} = mark.getBoundingClientRect();
    const foot = mark.matches("path") ? bottom - 1 : (top + bottom) / 2;
    return [left + 2, right - 2].some(x => !button.contains(document.elementFromPoint(x, foot)));
  });
}).map(button => button.dataset.card)"""
_SLICED_FIGURES = """() => {
  const cards = [...document.querySelectorAll(".table .card:not(.back)")];
  return cards.filter((card, at) => {
    const [figure, a] = [card.querySelector(".card-emblem"), card.getBoundingClientRect()];
    return getComputedStyle(figure).display !== "none" && cards.slice(at + 1).some(over => {
      const b = over.getBoundingClientRect();
      return b.left < a.right - 1 && b.right > a.left + 1 && b.top < a.bottom - 1 && b.bottom > a.top + 1;
    });
  }).map(card => card.textContent);
}"""
_SIZES = """() => ({
  card: document.querySelector("[data-card] .card").getBoundingClientRect().width,
  name: parseFloat(getComputedStyle(document.querySelector(".seat-name")).fontSize),
})"""


def doors(guest: Guest) -> list[str]:
    return guest.page.locator(".door.game .door-name").all_inner_texts()


@pytest.mark.parametrize("options", [PHONE, TV], ids=["phone", "tv"])
def test_the_lobby_has_few_controls_and_room_for_twelve_games(open_hall, open_page, options):
    guest = enter(open_page, open_hall(), **options)
    guest.button("快速开始").wait_for()
    assert guest.page.locator("button, a, input").count() <= MOST_CONTROLS
    guest.press("更多")
    guest.page.locator(".all-games").evaluate(
        "all => { while (all.children.length < 12) all.append(all.firstChild.cloneNode(true)); }"
    )
    inspector = Inspector(guest.page)
    guest.page.locator(".all-games .picture").evaluate_all("all => all.forEach(it => it.remove())")
    assert not inspector.survey("twelve-games", [TELEVISION] if options is TV else [UPRIGHT, SIDEWAYS])


def test_quick_start_names_and_starts_the_chosen_game_and_the_last_played_come_first(open_hall, open_page):
    guest = enter(open_page, open_hall(config=UNHURRIED))
    expect(guest.button("快速开始")).to_contain_text("斗地主")
    guest.choose("象棋")
    guest.press("返回")
    expect(guest.button("快速开始")).to_contain_text("象棋")
    for step in ("快速开始", "认输", walk.sees(".dialog .choices"), "认输", walk.RESULT):
        walk.take(guest, step)
    assert guest.notices("table")[-1]["game"] == "xiangqi"
    expect(guest.result.get_by_role("img", name="惜败")).to_be_visible()
    rival = next(one["name"] for one in guest.notices("table")[-1]["sitters"] if one["bot"])
    expect(guest.result.locator(".purse")).to_contain_text(f"{rival}赢家")
    for step in ("回大厅", walk.door("掼蛋"), "快速开始", walk.sees("[data-card]"), "托管", "回大厅"):
        walk.take(guest, step)
    guest.page.reload()
    expect(guest.button("快速开始")).to_contain_text("掼蛋")
    assert doors(guest)[:3] == ["掼蛋", "象棋", "斗地主"]


@pytest.mark.parametrize("elder", [False, True], ids=["usual", "elder"])
def test_a_raised_card_hides_no_index_and_a_covered_one_shows_no_figure(open_hall, open_page, elder):
    guest = enter(open_page, open_hall(config=POINTS), **PHONE)
    if elder:
        for step in walk.ELDER_MODE:
            walk.take(guest, step)
    become_landlord(guest)
    inspector = Inspector(guest.page)
    for card in guest.hand()[1::2]:
        guest.card(card).press("Enter")
    assert len(guest.raised()) >= 8
    for view in (UPRIGHT, SIDEWAYS, DESKTOP):
        inspector.show(view)
        assert guest.page.evaluate(_HIDDEN_INDEXES) == [], view
        assert guest.page.evaluate(_SLICED_FIGURES) == [], view


def test_elder_mode_enlarges_and_slows_and_is_remembered(open_hall, open_page):
    guest = enter(open_page, open_hall(config=UNHURRIED), **PHONE)
    guest.sit_down()
    guest.wait_until(guest.offers)
    usual = guest.page.evaluate(_SIZES)
    for step in walk.ELDER_MODE:
        walk.take(guest, step)
    guest.page.reload()
    guest.wait_until(guest.offers)
    larger = guest.page.evaluate(_SIZES)
    assert all(larger[what] > usual[what] * 1.05 for what in usual), (usual, larger)
    assert guest.page.evaluate("getComputedStyle(document.body).getPropertyValue('--pace')") == "1.6"


def test_a_winners_purse_ends_at_their_gold(open_hall, open_page):
    guest = enter(open_page, open_hall(config=UNHURRIED), reduced_motion="no-preference")
    guest.sit_down()
    gold = 10_000
    while True:
        play_out(guest)
        sheet, seat = guest.notices("ended")[-1]["sheet"], guest.notices("table")[-1]["seat"]
        change = sheet["net"][seat] - sheet["fee"]
        gold += change
        if sheet["places"][seat] == 1:
            break
        guest.press("再来一局")
        guest.result.wait_for(state="hidden")
    expect(guest.result.get_by_role("img", name="胜", exact=True)).to_be_visible()
    expect(guest.result.locator(".takings > b")).to_have_text(f"+{change:,}")
    expect(guest.result.locator(".purse .gold")).to_have_text(f"{gold:,}")


def test_the_seal_explains_itself_and_shows_the_hands_commitment(open_hall, open_page):
    guest = enter(open_page, open_hall(config=UNHURRIED))
    guest.sit_down()
    guest.wait_until(guest.offers)
    guest.press("公平发牌")
    promise, commitment = guest.page.get_by_role("dialog").locator("p").all_inner_texts()
    assert promise.count("。") == 2
    assert f'"{commitment.split()[-1]}"' in guest.notices("table")[-1]["header"]


def test_a_browser_whose_workers_have_no_canvas_still_gets_its_pictures(open_hall, open_page):
    """As in Safari 14."""

    def without_canvas(route):
        script = route.fetch(url=route.request.url.replace(HOST, "127.0.0.1")).text()
        route.fulfill(content_type="text/javascript", body=f"self.OffscreenCanvas = undefined;{script}")

    def prepare(page):
        page.context.route("**/painter-*.js", without_canvas)

    guest = enter(open_page, open_hall(), prepare, **PHONE)
    Inspector(guest.page).show(UPRIGHT)
    assert guest.page.locator(".scenery canvas").evaluate("it => it.getContext('2d') !== null")
