"""Finds what is cut off, covered, faint or closed to a screen reader on the screen that a page shows."""

import base64
import os
import time
from dataclasses import dataclass, replace
from pathlib import Path

from playwright.sync_api import Page

from tests.browser.guest import PATIENCE_S
from tests.browser.lettering import unbrushed

INSPECTION = Path(__file__).with_name("inspection.js").read_text()
PICTURES = os.environ.get("KINGHALL_PICTURES")
AXE = Path(__file__).parents[2] / "client/node_modules/axe-core/axe.min.js"
SIDES = ("top", "right", "bottom", "left")

# The console and the door scroll like any document, where the hall fits its stage.
_IS_DOCUMENT = '!document.querySelector("meta[name=build]")'
_TOO_WIDE = 'document.documentElement.scrollWidth > innerWidth ? ["it scrolls sideways"] : []'
_SETTLED = """needsPaint => {
  window.letPaint?.(needsPaint);
  const fits = it => it && Math.abs(Math.log(it.width / it.height * innerHeight / innerWidth)) < 0.06;
  const painted = [...document.querySelectorAll(".scenery")].every(it => fits(it.querySelector("canvas")))
    && [...document.querySelectorAll(".picture, .surface")].every(it => it.style.backgroundImage);
  const turned = document.documentElement.classList.contains("upright") === innerHeight > innerWidth;
  return (painted || !needsPaint) && (turned || IS_DOCUMENT) && document.fonts.status === "loaded";
}""".replace("IS_DOCUMENT", _IS_DOCUMENT)
_SPEAK = """language => {
  localStorage["kinghall.language"] = JSON.stringify(language);
  dispatchEvent(new StorageEvent("storage"));
  return new Promise(requestAnimationFrame);
}"""
_RUN_AXE = """async () => (await axe.run({resultTypes: ["violations"], preload: false})).violations
  .filter(({impact}) => impact === "serious" || impact === "critical")
  .flatMap(({id, nodes}) => nodes.map(({html}) => `axe ${id}: ${html.slice(0, 90)}`))"""
_HAVE_MOVED = """lines => {
  const places = all => all.map(({box}) => [box.left, box.top]).join();
  return places(lines) !== places(inspection.lettering());
}"""
_FILL_TEXT = "colour => { document.body.style.webkitTextFillColor = colour; }"


@dataclass(frozen=True)
class View:
    width: int
    height: int
    language: str = "zh-CN"
    # Top, right, bottom and left, as `notches` that the browser reports or `overscan` that it does not.
    notches: tuple[int, ...] = ()
    overscan: tuple[int, ...] = ()
    # Axe, contrast and the painting that it needs take most of the time.
    layout_only: bool = False

    @property
    def margins(self) -> list[int]:
        return list(self.notches or self.overscan or (0, 0, 0, 0))

    @property
    def size(self) -> dict:
        return {"width": self.width, "height": self.height}

    def __str__(self) -> str:
        return f"{self.width}x{self.height}-{self.language}"


UPRIGHT, SIDEWAYS = View(360, 640), View(740, 360)
TELEVISION = View(1920, 1080, overscan=(54, 96, 54, 96))
# Laid out in full, and drawn at half size to spare the machine.
TV = {"path": "/tv", "viewport": TELEVISION.size, "device_scale_factor": 0.5}


def in_english(view: View) -> View:
    return replace(view, language="en", layout_only=True)


class Inspector:
    def __init__(self, page: Page):
        self.page = page
        self.devtools = page.context.new_cdp_session(page)
        self._notches: tuple[int, ...] = ()

    def show(self, view: View) -> None:
        if view.notches != self._notches:
            self._notches = view.notches
            insets = dict(zip(SIDES, view.notches, strict=False))
            self.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        self.page.set_viewport_size(view.size)
        self.speak(view.language)
        give_up = time.monotonic() + PATIENCE_S
        while not self.page.evaluate(_SETTLED, bool(PICTURES) or not view.layout_only):
            assert time.monotonic() < give_up, "the scenery was never painted"
            self.page.wait_for_timeout(20)

    def speak(self, language: str) -> None:
        """As a change of language in another tab would."""
        self.page.evaluate(_SPEAK, language)

    def faults(self, view: View) -> list[str]:
        if self.page.evaluate(_IS_DOCUMENT):
            return self.page.evaluate(_TOO_WIDE) + ([] if view.layout_only else self._axe())
        # Evaluated, not added as scripts, so that the page keeps its CSP.
        self.page.evaluate(INSPECTION)
        layout = self.page.evaluate("margins => inspection.layoutFaults(margins)", view.margins)
        return (
            layout if view.layout_only else layout + unbrushed(self.page) + self._faint_text() + self._axe()
        )

    def survey(self, screen: str, views: list[View]) -> list[str]:
        """The faults of the present screen in each view. The page is left in Chinese, for the next step."""
        faults = []
        for view in views:
            self.show(view)
            faults += [f"{screen} at {view}: {fault}" for fault in self.faults(view)]
            if PICTURES:
                self.page.screenshot(path=f"{PICTURES}/{view}/{screen}.jpg")
        self.speak("zh-CN")
        self.page.evaluate("window.letPaint?.(false)")
        return faults

    def _axe(self) -> list[str]:
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text() + ";0")
        return self.page.evaluate(_RUN_AXE)

    def _faint_text(self) -> list[str]:
        """Axe cannot judge text over a canvas or a masked stroke, so this reads the pixels."""
        lines = self.page.evaluate_handle("inspection.lettering()")
        self.page.evaluate(_FILL_TEXT, "transparent")
        picture = base64.b64encode(self.page.screenshot(type="jpeg", quality=90)).decode()
        self.page.evaluate(_FILL_TEXT, "")
        faint = lines.evaluate("(lines, picture) => inspection.faintText(lines, picture)", picture)
        # Where a bot's move has shifted the words meanwhile, the picture is not of them.
        return self._faint_text() if faint and lines.evaluate(_HAVE_MOVED) else faint
