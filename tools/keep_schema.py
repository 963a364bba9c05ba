"""Keeps a small database as a test: `python -m tools.keep_schema [COMMIT]`, or of the working tree.

That version's own hall makes it. A guest plays one hand out, and the hall is killed in the next.
"""

import asyncio
import io
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path

import aiohttp

from tools.kernels import LIBRARY, compile_into

ROOT = Path(__file__).parents[1]
KEPT = ROOT / "tests" / "store" / "kept"
STATIC = "kinghall/web/static"


def keep(commit: str | None) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        data = Path(scratch) / "data"
        source = checked_out(commit, Path(scratch)) if commit else ROOT / "src"
        command = [sys.executable, "-m", "kinghall", "serve", "--host=127.0.0.1", "--port=0", "--pace=0"]
        environment = os.environ | {"PYTHONPATH": str(source), "KINGHALL_DATABASE": "", "KINGHALL_BUS": ""}
        environment["PYTHONWARNINGS"] = "ignore"  # about what the kill leaves behind
        with subprocess.Popen(
            [*command, f"--data={data}"], env=environment, stdout=subprocess.PIPE, encoding="utf-8"
        ) as hall:
            try:
                assert hall.stdout is not None
                asyncio.run(asyncio.wait_for(_play(hall.stdout.readline().split()[-1]), 60))
            finally:
                hall.kill()
        with closing(sqlite3.connect(data / "hall.sqlite3")) as database:
            [version] = database.execute("SELECT version_num FROM alembic_version").fetchone()
            KEPT.mkdir(exist_ok=True)
            (kept := KEPT / f"v{version}.sql").write_text("\n".join(database.iterdump()) + "\n", "utf-8")
    return kept


def checked_out(commit: str, folder: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder)
    shutil.copytree(ROOT / "src" / STATIC, folder / "src" / STATIC)  # any client will do
    for kernel in (folder / "src").glob("kinghall/games/*/kernel"):
        compile_into(kernel / LIBRARY, kernel, ())
    return folder / "src"


async def _play(url: str) -> None:
    jar = aiohttp.CookieJar(unsafe=True)
    async with aiohttp.ClientSession(url, cookie_jar=jar, headers={"Origin": url}) as http:
        await http.post("/api/session")
        [build] = re.findall(r'name="build" content="(\w+)"', await (await http.get("/")).text())
        socket = await http.ws_connect(f"/ws?v=1&build={build}")
        for wanted in ("dealt", "ended", "dealt"):
            asked = {"t": "join", "pledge": None} if wanted == "dealt" else {"t": "trust", "on": True}
            await socket.send_json(asked)
            while f'"t":"{wanted}"' not in await socket.receive_str():
                pass
        await asyncio.sleep(0.5)  # for the projections of the first hand


if __name__ == "__main__":
    print(keep(sys.argv[1] if sys.argv[1:] else None))
