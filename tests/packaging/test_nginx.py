"""The shipped example, with only its ports and its certificate's folder changed."""

import asyncio
import socket
import ssl
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests import servers
from tests.sockets import Guest
from tools.servers import Proxy

EXAMPLE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
AROUND = """daemon off; pid nginx.pid; error_log stderr; events {}
http { access_log off; client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
scgi_temp_path .; %s }"""


class Example(Proxy):
    def __init__(self, folder, changes):
        super().__init__(folder, "", [])
        text = EXAMPLE.read_text()
        for shipped, ours in changes.items():
            assert shipped in text
            text = text.replace(shipped, ours)
        (folder / "nginx.conf").write_text(AROUND % text)


def certify(folder):
    files = ("-keyout", "privkey.pem", "-out", "fullchain.pem")
    subject = ("-subj", "/CN=hall", "-addext", "subjectAltName=IP:127.0.0.1")
    key = ("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes")
    subprocess.run(
        ["openssl", "req", "-x509", *key, *subject, *files], cwd=folder, check=True, capture_output=True
    )
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


@pytest.mark.further("nginx")
@pytest.mark.real_time
async def test_a_hand_is_played_through_nginx_over_tls(open_hall, tmp_path):
    hall = open_hall(config='trusted_proxies = ["127.0.0.1"]')
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
        plain, secure = one.getsockname()[1], other.getsockname()[1]
    changes = {
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "127.0.0.1:8888": f"127.0.0.1:{hall.port}",
        "/etc/letsencrypt/live/hall.example.com": str(tmp_path),
    }
    trust = certify(tmp_path)
    with servers.running(Example, changes):
        async with Guest(SimpleNamespace(url=f"https://127.0.0.1:{secure}"), ssl=trust) as guest:
            assert {cookie["secure"] for cookie in guest.http.cookie_jar} == {True}
            await guest.sit()
            while not await guest.take_turn():  # noqa: ASYNC110
                await asyncio.sleep(0.02)
            await guest.have_played_out()
            assert len((await (await guest.http.get("/api/hands")).json())["hands"]) == 1
            moved = await guest.http.get(f"http://127.0.0.1:{plain}/tv", allow_redirects=False)
            assert moved.headers["Location"] == "https://127.0.0.1/tv"
