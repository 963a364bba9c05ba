"""The commands of `run.py` that are for people working on Kinghall."""

import os
import shlex
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import watchfiles

from tools import browser, client, cluster, wire_types
from tools.environment import BIN
from tools.shell import ROOT, run
from tools.windows import package

QUICK_TESTS = [
    f"tests/{name}" for name in ("runtime", "table", "matchmaking", "sessions", "wallet", "config")
]
_ON_BOTH_CORES = ["--numprocesses=2", "--dist=worksteal"]


def test(arguments: list[str]) -> None:
    """Every check, then every test. With arguments, only pytest, which is given them."""
    client.build()
    if not arguments:
        _check_both()
        browser.provide()
    _pytest(arguments or _ON_BOTH_CORES)


def quick(_arguments: list[str]) -> None:
    """Every check, and the tests that need no process, browser or further program."""
    _check_both()
    _pytest([*_ON_BOTH_CORES, "-m", "not (further or real_time or soak)", *QUICK_TESTS])


def _pytest(arguments: list[str]) -> None:
    # The tests start hundreds of halls, and each would otherwise compile every library again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    run(sys.executable, "-m", "pytest", *arguments)


def _check_both() -> None:
    with ThreadPoolExecutor() as both:
        for checks in [both.submit(_check_server), both.submit(_check_client)]:
            checks.result()


def _check_server() -> None:
    run(BIN / "ruff", "check")
    run(BIN / "ruff", "format", "--check")
    run(BIN / "mypy")
    run(BIN / "lint-imports")


def _check_client() -> None:
    wire_types.generate()
    run(sys.executable, "-m", "tests.games.client_fixtures")
    client.npm("run", "check")
    client.npm("test")


def dev(arguments: list[str]) -> None:
    """Restart on any change. An open page then finds that it is outdated, and reloads itself."""
    wire_types.generate()
    serve = [sys.executable, str(ROOT / "run.py"), "serve", *arguments]
    watchfiles.run_process(
        ROOT / "src",
        client.CLIENT,
        target=" ".join(f'"{word}"' for word in serve) if os.name == "nt" else shlex.join(serve),
        target_type="command",
        watch_filter=watchfiles.DefaultFilter(ignore_paths=[client.STATIC, client.CLIENT / "fixtures"]),
    )


def types(_arguments: list[str]) -> None:
    wire_types.generate()


COMMANDS: dict[str, Callable[[list[str]], None]] = {
    "test": test,
    "quick": quick,
    "dev": dev,
    "types": types,
    "cluster": cluster.run,
    "package": package.main,
}
