import subprocess
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import page_scripts
from tests.forking import Forker
from tools.browser import provide

PATIENCE_MS = 30_000
# `localhost` counts as secure, and would hide whatever breaks on a plain-HTTP LAN address.
HOST = "hall.test"
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
]

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def launch():
    if sys.platform != "linux":
        yield subprocess.Popen
        return
    with closing(Forker()) as forker:
        yield forker.launch


# Not for the whole session: Playwright holds this thread's event loop while it runs.
@pytest.fixture(scope="package")
def browser():
    try:
        program = provide()
    except SystemExit as advice:
        pytest.fail(str(advice), pytrace=False)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture
def open_page(browser):
    """Opens the hall as a new visitor. A script error or a CSP violation fails the test."""
    contexts, errors = [], []

    def visit(hall, path="/", prepare=None, asks_name=False, unspared=False, **options):
        context = browser.new_context(
            **{"locale": "zh-CN", "base_url": f"http://{HOST}:{hall.port}", **options}
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(page_scripts.REPORT_VIOLATIONS)
        context.add_init_script(page_scripts.SEED_NONCES)
        if not asks_name:
            context.add_init_script(page_scripts.WAS_ASKED_FOR_A_NAME)
        if not unspared:
            context.add_init_script(page_scripts.SPARE_THE_MACHINE)
        context.on("weberror", lambda error: errors.append(str(error.error)))
        page = context.new_page()
        if prepare:
            prepare(page)
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
