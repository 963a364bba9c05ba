"""The oldest browser that the hall supports, and what an older one is told."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.guest import UNHURRIED

WHEELS = ["PyQt5==5.12.3", "PyQtWebEngine==5.12.1"]
CACHE = Path(sys.prefix) / "chromium69"


@pytest.fixture
def qt() -> Path:
    if not (CACHE / "PyQtWebEngine-5.12.1.dist-info").exists():
        if not os.environ.get("CI"):
            pytest.skip("Chromium 69 is a large download for Linux x86-64. Set CI=1 to fetch and test it.")
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--upgrade"]
        subprocess.run([*pip, "--target", CACHE, *WHEELS], check=True)
    return CACHE


@pytest.mark.further("Chromium 69")
@pytest.mark.parametrize(
    ("game", "pace", "pieces", "focus"),
    [
        ("Dou Dizhu", 0, (17, 20), "Play again"),
        ("Pao De Kuai", 0, (16,), "Play again"),
        ("Zha Jin Hua", 0.5, (3,), "Continue"),
        ("Guandan", 0, (27,), "Play again"),
        ("Shengji", 0, range(1, 26), "Play again"),
        ("Xiangqi", 0, (32,), "Play again"),
        ("Gomoku", 0, range(4, 226), "Play again"),
    ],
)
def test_a_hand_is_played_in_chromium_69(qt, open_hall, game, pace, pieces, focus):
    hall = open_hall(pace=pace, config=UNHURRIED)
    address = f"http://127.0.0.1:{hall.port}/"
    run = subprocess.run(
        [sys.executable, "-P", Path(__file__).with_name("old_chromium.py"), address, game],
        env={**os.environ, "PYTHONPATH": str(qt), "QT_QPA_PLATFORM": "offscreen", "LC_ALL": "en_US.UTF-8"},
        capture_output=True,
        text=True,
        timeout=180,
    )
    assert run.stdout, run.stderr
    seen = json.loads(run.stdout.splitlines()[0])
    assert seen["errors"] == []
    assert "stuck_at" not in seen, seen["stuck_at"]
    assert "Chrome/69." in seen["agent"]
    assert seen["pieces"] in pieces
    assert (seen["warned"], seen["focus"]) == (False, focus)


def test_a_browser_below_the_floor_is_told_so(open_hall, open_page):
    page = open_page(open_hall())
    notice = page.get_by_text("浏览器版本太旧")
    expect(notice).to_be_hidden()
    page.add_init_script("delete Array.prototype.flat")
    page.reload()
    expect(notice).to_be_visible()
