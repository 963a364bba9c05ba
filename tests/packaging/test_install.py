"""Installing as a host would: into a new environment, with neither Node.js nor this checkout on the path."""

import os
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from tests.games.command_line import KINGHALL
from tests.processes import HallProcess
from tools import browser
from tools.shell import ROOT

pytestmark = pytest.mark.timeout(900)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_git_url_builds_a_wheel_whose_command_runs_the_hall_from_any_folder(tmp_path):
    repository, scripts, git = tmp_path / "repository", tmp_path / "venv" / "bin", shutil.which("git")
    for name in run(git, "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split(
        "\0"
    ):
        if (ROOT / name).is_file():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, repository / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*author, "commit", "-m", "test"]):
        run(git, *command, cwd=repository)
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    for program in ("git", "sh", "uname"):
        (scripts / program).symlink_to(shutil.which(program))
    bare = {**os.environ, "PATH": str(scripts)}

    run(scripts / "pip", "wheel", "--no-deps", f"git+{repository.as_uri()}", cwd=tmp_path, env=bare)
    shutil.rmtree(repository)
    [wheel] = tmp_path.glob("kinghall-*.whl")
    run(scripts / "pip", "install", "--no-compile", wheel, env=bare)

    assert not wheel.name.endswith("-any.whl")
    duel = ("arena", "doudizhu", "master", "novice", "--deals", "2")
    scores = [
        run(*command, *duel, env=bare).split("CPU")[0] for command in ([scripts / "kinghall"], KINGHALL)
    ]
    assert scores[0] == scores[1]  # with no `cc` on the path, another compiler built the wheel's kernel

    hall = HallProcess(tmp_path / "elsewhere", command=[scripts / "kinghall"])
    hall.start()
    try:
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        page = opener.open(hall.url).read().decode()
        assert opener.open(hall.url + re.search(r'src="(/assets/[^"]+)"', page)[1]).status == 200
        assert b"SIL OPEN FONT LICENSE" in opener.open(f"{hall.url}/licences.txt").read()
    finally:
        hall.kill()


def test_with_no_way_to_get_a_browser_the_tests_say_what_to_install(monkeypatch):
    monkeypatch.setenv("KINGHALL_BROWSER", str(Path("no", "such", "browser")))
    with pytest.raises(SystemExit, match="apt install chromium"):
        browser.provide()
