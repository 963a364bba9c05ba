"""The zip for Windows, under Wine."""

import asyncio
import re
import zipfile
from types import SimpleNamespace

import pytest

from tests import servers
from tests.hosting.hosts import console
from tests.hosting.tunnels import free_ports
from tests.packaging.wine import Wine, said_by
from tests.sockets import Guest
from tests.web.served import get, post
from tools.windows import package

pytestmark = [pytest.mark.further("Wine"), pytest.mark.real_time, pytest.mark.timeout(900)]

RUN_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Run"


async def opened(windows, *command):
    process, said = windows.open(*command), ""
    async with asyncio.timeout(180):
        while "Ctrl-C" not in (said := said + said_by(process)):
            assert process.poll() is None, said
            await asyncio.sleep(0.1)
    return process


async def test_it_plays_from_a_chinese_folder_and_a_kill_or_a_new_unzip_loses_nothing(tmp_path):
    with servers.running(Wine) as windows:
        package.build(zipped := tmp_path / "kinghall.zip")
        assert zipped.stat().st_size <= 60_000_000
        with zipfile.ZipFile(zipped) as archive:
            archive.extractall(windows.drive / "我的 游戏")
        [local] = windows.drive.glob("users/*/AppData/Local")
        (data := local / "Kinghall").mkdir()
        [port] = free_ports(1)
        (data / "port.txt").write_text(str(port))
        (data / "hall.toml").write_text('local_name = ""\nname = "老李家"', "gbk", newline="\r\n")
        hall, program = SimpleNamespace(url=f"http://127.0.0.1:{port}", data=data), r"C:\我的 游戏\Kinghall"

        briskly = ("--host=127.0.0.1", f"--port={port}", "--pace=0")
        window = await opened(windows, rf"{program}\Kinghall.exe", "serve", *briskly)
        async with Guest(hall) as guest, console(hall) as host:
            page = await (await guest.http.get("/")).text()
            font = next(windows.drive.glob("我的 游戏/**/assets/*.woff2")).name
            for path, kind in ((re.search(r'src="([^"]+)', page)[1], "script"), (f"/assets/{font}", "woff2")):
                assert (await guest.http.get(path)).content_type.endswith(kind)
            assert "already" in windows.run(rf"{program}\Kinghall.exe", "desktop", "--quiet").stdout
            await post(host, "admin/start-with-windows", on=True)
            await guest.sit()
            await guest.have_played_out()
            await guest.send("leave")
            await guest.hear("lobby")
            await guest.sit(game="paodekuai")
            hand = (await guest.look())["hand"]
            assert "Kinghall.exe" in windows.run("reg", "query", RUN_KEY).stdout

            windows.stop()
            window.wait()
            (windows.drive / "我的 游戏").rename(windows.drive / "新版")
            program = r"C:\新版\Kinghall\Kinghall.exe"
            assert windows.run(program, "audit").returncode == 0
            window = await opened(windows, program, "desktop", "--quiet")
            assert "<title>老李家" in await (await guest.http.get("/")).text()
            await guest.dial()
            assert (await guest.hear("table"))["hand"] == hand
            assert len((await get(guest, "hands"))["hands"]) == 1

        saved = windows.run(program, "backup", r"C:\新版\备份.zip", LANGUAGE="zh_CN")
        assert (saved.returncode, "备份.zip" in saved.stdout) == (0, True)
        assert "Traceback" not in said_by(window)
