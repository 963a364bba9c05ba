"""The data and time budgets, in a real browser. Run it on a quiet machine, after `python3 run.py test`:

.venv/bin/python -m bench.budgets [HANDS]
"""

import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser import meter
from tests.browser.conftest import FLAGS, HOST
from tests.browser.guest import PHONE, UNHURRIED, Guest, play_out
from tests.processes import HallProcess
from tools.browser import provide

SLOWDOWN = 4
SLOW_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 200_000}
RUNS = 5
TIMED_HANDS = 2
TAP_GAP_MS = 200

# A tap is timed from the finger's lifting until the page has painted its next frame.
# The lobby is usable at the first frame after 快速开始 exists.
WATCH = """
window.taps = [];
addEventListener("pointerup", (tap) => requestAnimationFrame(() => {
  const afterPaint = new MessageChannel();
  afterPaint.port1.onmessage = () => taps.push(performance.now() - tap.timeStamp);
  afterPaint.port2.postMessage(null);
}), true);
window.usable = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector(".quick-start")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { childList: true, subtree: true }));
"""

# Playwright's own selectors would run on the page's slowed thread, and be counted against it.
FIND = """(names) => {
  const nameOf = (one) => one.ariaLabel ?? one.textContent;
  const button = [...document.querySelectorAll("button")].find((one) => names.includes(nameOf(one)));
  const box = button && button.getBoundingClientRect();
  return button && [nameOf(button), box.left + box.width / 2, box.top + box.height / 2];
}"""


def visitor(browser: Browser, port: int, *, slow_cpu: bool = False, slow_network: bool = False) -> Guest:
    options: dict[str, Any] = {"locale": "zh-CN", "base_url": f"http://{HOST}:{port}", **PHONE}
    context = browser.new_context(**options)
    context.add_init_script(WATCH)
    guest = Guest(context.new_page())
    devtools = context.new_cdp_session(guest.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN if slow_cpu else 1})
    if slow_network:
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
    return guest


def measure_bytes(browser: Browser, hall: HallProcess, hands: int) -> None:
    hosts = set()
    with meter.Meter(hall) as wire:
        guest = visitor(browser, wire.port)
        guest.page.add_init_script(meter.VOICES_OFF)
        guest.page.context.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
        guest.page.goto("/")
        meter.reach_table(guest)
        print(f"first visit to a playable table: {wire.take():,} bytes")
        play_out(guest)
        report("socket traffic for a hand, bytes", [meter.hand_bytes(guest, wire) for _ in range(hands)])
        print(f"a later visit: {meter.later_visit_bytes(guest, wire):,} bytes")
        guest.page.context.close()
    print(f"other hosts asked: {sorted(filter(None, hosts - {HOST}))}")


def measure_times(browser: Browser, hall: HallProcess) -> None:
    usable = []
    for _ in range(RUNS):
        page = visitor(browser, hall.port, slow_cpu=True, slow_network=True).page
        page.goto("/", wait_until="domcontentloaded")
        usable.append(page.evaluate("usable"))
        page.context.close()
    report("lobby usable, ms", usable)
    page = visitor(browser, hall.port, slow_cpu=True).page
    page.goto("/")
    page.wait_for_timeout(3_000)
    for _ in range(TIMED_HANDS):
        play_by_touch(page)
    report("from a tap to its paint, ms", page.evaluate("taps"))


def play_by_touch(page: Page) -> None:
    def tap(*names: str) -> str | None:
        page.wait_for_timeout(TAP_GAP_MS)
        if not (found := page.evaluate(FIND, names)):
            return None
        page.touchscreen.tap(*found[1:])
        return str(found[0])

    while page.evaluate(FIND, ["快速开始", "再来一局"]):
        tap("快速开始", "再来一局")
    while not page.evaluate(FIND, ["再来一局"]):
        if (tap("提示") or tap("叫地主", "不抢", "不出")) == "提示":
            tap("出牌")


def report(what: str, figures: list[Any]) -> None:
    print(
        f"{what}: median {statistics.median(figures):,.0f}, most {max(figures):,.0f}, of {len(figures)}",
        flush=True,
    )


def main(hands: int) -> None:
    program = provide()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        quick, paced = (HallProcess(Path(folder, str(pace)), pace, UNHURRIED) for pace in (0, 0.3))
        for hall in (quick, paced):
            hall.start()
        try:
            if hands:
                measure_bytes(browser, quick, hands)
            measure_times(browser, paced)
        finally:
            for hall in (quick, paced):
                hall.kill()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10)
