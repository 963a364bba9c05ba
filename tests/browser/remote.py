"""Works a page with a TV remote's six keys, and looks for the focus after every one."""

from collections import Counter

from playwright.sync_api import Locator

from tests.browser.guest import Guest
from tests.browser.inspector import INSPECTION, TELEVISION

MOST_PRESSES = 120

# Names where the focus is, and lists the arrows with the one that points most nearly at the target first.
_BEARINGS = """([target]) => {
  if (!target || target === document.activeElement) return {gone: !target, arrows: []};
  const [from, to] = [document.activeElement, target].map(it => it.getBoundingClientRect());
  const [x, y] = [to.left + to.right - from.left - from.right, to.top + to.bottom - from.top - from.bottom];
  const pull = {ArrowRight: x, ArrowLeft: -x, ArrowDown: y * 4, ArrowUp: -y * 4};
  return {at: `${from.left} ${from.top}`, arrows: Object.keys(pull).sort((a, b) => pull[b] - pull[a])};
}"""
# A screen that is still being fetched has nothing to focus. The focus settles in the task after a render.
_FOCUS_FAULT = """async margins => {
  if (!window.inspection) return "new page";
  for (let frames = 0; frames < 1000 && !document.querySelector("button"); frames++)
    await new Promise(requestAnimationFrame);
  for (let frames = 0; frames < 10 && inspection.focusFault(margins); frames++)
    await new Promise(requestAnimationFrame);
  return inspection.focusFault(margins);
}"""


class Remote:
    def __init__(self, guest: Guest):
        self.guest, self.page = guest, guest.page
        guest.button("快速开始").wait_for()
        self.see_focus()

    def see_focus(self) -> None:
        while (fault := self.page.evaluate(_FOCUS_FAULT, TELEVISION.margins)) == "new page":
            self.page.evaluate(INSPECTION)
        assert fault is None, fault

    def key(self, key: str) -> None:
        assert key in ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Escape")
        self.page.keyboard.press(key)
        self.see_focus()

    def reach(self, target: Locator) -> bool:
        """Heads for the target, and tries another way wherever it has been before. False if it went away."""
        target.wait_for()
        tried = Counter()
        for _ in range(MOST_PRESSES):
            bearings = target.evaluate_all(_BEARINGS)
            if not bearings["arrows"]:
                return not bearings["gone"]
            arrow = min(bearings["arrows"], key=lambda arrow: tried[bearings["at"], arrow])
            tried[bearings["at"], arrow] += 1
            self.key(arrow)
        raise AssertionError(f"the arrows do not lead to {target}")

    def press(self, target: str | Locator) -> None:
        if self.reach(self.guest.button(target) if isinstance(target, str) else target):
            self.key("Enter")

    def back(self) -> None:
        self.key("Escape")
