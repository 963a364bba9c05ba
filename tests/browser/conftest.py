import subprocess
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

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
_REPORT_VIOLATIONS = """
addEventListener('securitypolicyviolation', (event) => {
  throw new Error(`CSP: ${event.violatedDirective} ${event.blockedURI}`);
});
"""
# A page's nonce goes into the shuffle too.
_SEED_NONCES = """
{
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => {
    if (bytes.length !== 32) return draw(bytes);
    try {
      const drawn = (localStorage.noncesDrawn = Number(localStorage.noncesDrawn ?? 0) + 1);
      bytes.fill(0).set([PAGE, drawn >> 8, drawn]);
      return bytes;
    } catch {
      return draw(bytes);
    }
  };
}
"""
# Most tests are not about the guest's name. Those that are pass `asks_name=True`.
_WAS_ASKED_FOR_A_NAME = 'try { localStorage["kinghall.asked-name"] = "true"; } catch {}'

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def launch():
    if sys.platform != "linux":
        yield subprocess.Popen
        return
    with closing(Forker()) as forker:
        yield forker.launch


# Not for the whole session: Playwright holds this thread's event loop while it runs.
@pytest.fixture(scope="module")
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

    def visit(hall, path="/", prepare=None, asks_name=False, **options):
        context = browser.new_context(
            **{"locale": "zh-CN", "base_url": f"http://{HOST}:{hall.port}", **options}
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_REPORT_VIOLATIONS)
        context.add_init_script(_SEED_NONCES.replace("PAGE", str(len(contexts))))
        if not asks_name:
            context.add_init_script(_WAS_ASKED_FOR_A_NAME)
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
