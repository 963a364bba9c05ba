"""The check that `Inspector` makes of every screen."""

from tests.browser.guest import enter
from tests.browser.lettering import unbrushed

WRITE = """text => document.body.append(
  Object.assign(document.createElement("h2"), { className: "brush", textContent: text })
)"""


def test_a_title_with_a_character_outside_the_brush_font_is_found(open_hall, open_page):
    guest = enter(open_page, open_hall())
    guest.button("快速开始").wait_for()
    guest.page.evaluate(WRITE, "楚河")
    assert unbrushed(guest.page) == []
    guest.page.evaluate(WRITE, "快速鳄鱼")
    assert unbrushed(guest.page) == [f"快速鳄鱼 mixes fonts: the brush has no {one}" for one in "鳄鱼"]
