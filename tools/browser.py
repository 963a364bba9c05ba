"""A Chromium for the browser tests: one that is installed, Playwright's download, or Debian's package."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

ADVICE = (
    "The browser tests need Chromium or Chrome, and none could be found or fetched. Install one (on Debian: "
    "sudo apt install chromium fonts-noto-cjk), or set KINGHALL_BROWSER to the path of its program."
)
_NAMES = (
    "chromium-headless-shell",  # opens a visitor's window with a sixth of the whole browser's work
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
_DOWNLOAD_SECONDS = 300


def provide() -> str:
    """The browser's program. With no way to get one this stops, and says what to install."""
    if named := os.environ.get("KINGHALL_BROWSER"):
        found = shutil.which(named)
    else:
        found = _installed() or _from_playwright() or _from_debian()
    if found is None:
        raise SystemExit(ADVICE)
    return found


def _installed() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


def _from_playwright() -> str | None:
    with sync_playwright() as playwright:
        program = playwright.chromium.executable_path
    if not Path(program).exists():
        print("Downloading Playwright's Chromium ...", file=sys.stderr, flush=True)
        _succeeds(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")
    # On a bare Linux the download lacks its libraries.
    usable = Path(program).exists() and (os.name == "nt" or _succeeds(program, "--version"))
    return program if usable else None


def _from_debian() -> str | None:
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("apt-get"):
        return None
    print("Installing Debian's Chromium ...", file=sys.stderr, flush=True)
    _succeeds("apt-get", "update")
    _succeeds(
        "apt-get", "install", "-y", "--no-install-recommends", "chromium-headless-shell", "fonts-noto-cjk"
    )
    return _installed()


def _succeeds(*command: str) -> bool:
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    try:
        done = subprocess.run(command, env=env, capture_output=True, timeout=_DOWNLOAD_SECONDS, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0
