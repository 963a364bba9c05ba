"""让外地亲友加入: each recipe is run as it is written, and the check names what is wrong."""

import re
import shutil
import tomllib

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as OtherSite

from kinghall.config.reading import ConfigError
from kinghall.hosting import outside_check
from kinghall.hosting.recipes import Plan, recipe
from tests import servers
from tests.hosting.hosts import console
from tests.hosting.tunnels import Caddy, Sshd, Tunnel, free_ports
from tests.packaging.test_nginx import AROUND, certify
from tests.web.served import post
from tools.servers import Proxy

pytestmark = pytest.mark.real_time


async def findings(host, **settings):
    assert await post(host, "admin/settings", **settings) == {}
    return [one["code"] for one in (await post(host, "admin/outside/check"))["findings"]]


async def written(host, **plan):
    answer = await post(host, "admin/outside/recipe", **plan)
    settings = {key: answer[key] for key in ("public_url", "trusted_proxies")}
    return {one["name"]: one["text"] for one in answer["files"]}, settings


@pytest.mark.further("Caddy and OpenSSH")
async def test_caddy_and_an_ssh_tunnel_step_by_step(open_hall, tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(trusted := tmp_path / "trusted.pem"))
    hall, (outer, inner, ssh_port) = open_hall(config="private = true"), free_ports(3)
    async with console(hall) as host:
        with servers.running(Sshd, ssh_port) as sshd:
            plan = {"url": f"127.0.0.1:{outer}", "user": sshd.user, "ssh_port": ssh_port}
            files, settings = await written(host, way="ssh", tunnel_port=inner, **plan)
            assert await findings(host, **settings) == ["refused"]
            with servers.running(Caddy, files["Caddyfile"], outer, tmp_path / "caddy") as caddy:
                assert await findings(host) == ["bad_certificate"]
                shutil.copy(caddy.root, trusted)
                assert await findings(host) == ["tunnel_down"]
                with servers.running(Tunnel, files["ssh"], sshd, inner):
                    assert await findings(host) == ["reached", "secure", "connected", "forwarded"]
                    assert (await findings(host, trusted_proxies=[]))[-1] == "untrusted_proxy"
                    raw = f"http://127.0.0.1:{inner}"
                    assert (await findings(host, public_url=raw))[1:] == [
                        "plain_http",
                        "connected",
                        "one_network",
                    ]
                    assert (await findings(host, trusted_proxies=["127.0.0.1"]))[-1] == "forgeable"
                    assert await findings(host, public_url=raw.replace("http", "https")) == ["no_tls"]


class Nginx(Proxy):
    def __init__(self, folder, text):
        super().__init__(folder, "", [])
        (folder / "nginx.conf").write_text(AROUND % text)


@pytest.mark.further("nginx")
async def test_nginx_as_written_and_without_its_upgrade_header(open_hall, tmp_path, monkeypatch):
    certify(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
    hall, [port] = open_hall(), free_ports(1)
    async with console(hall) as host:
        files, settings = await written(host, way="router", front="nginx", url=f"127.0.0.1:{port}")
        text = files["kinghall.conf"].replace("/etc/letsencrypt/live/127.0.0.1", str(tmp_path))
        text = re.sub(r"listen \[.*", "", text).replace("listen ", "listen 127.0.0.1:")
        with servers.running(Nginx, text):
            assert await findings(host, **settings) == ["reached", "secure", "connected", "forwarded"]
        with servers.running(Nginx, re.sub(r"proxy_set_header Upgrade.*", "", text)):
            assert (await findings(host))[2] == "no_upgrade"


@pytest.mark.parametrize(
    ("answer", "code"),
    [({"text": "a secret page"}, "another_site"), ({"status": 302}, "redirected")],
    ids=["page", "redirect"],
)
async def test_nothing_of_another_site_is_passed_on(answer, code):
    async def respond(_request):
        return web.Response(**answer)

    site = web.Application()
    site.router.add_get("/{path:.*}", respond)
    async with OtherSite(site) as other:
        [finding] = await outside_check.check(f"http://127.0.0.1:{other.port}", "token")
    assert (finding.code, "secret" in finding.detail) == (code, False)


def test_the_two_halves_of_frp_agree():
    plan = Plan(way="frp", url="牌.example.com", server="203.0.113.5", tunnel_port=9000)
    files = {one.name: one.text for one in recipe(plan, 8888, "t0ken").files}
    server, client = tomllib.loads(files["frps.toml"]), tomllib.loads(files["frpc.toml"])
    assert (client["serverPort"], client["auth"]) == (server["bindPort"], server["auth"])
    assert [(one["localPort"], one["remotePort"]) for one in client["proxies"]] == [(8888, 9000)]
    assert files["Caddyfile"].split()[::3] == ["https://xn--m1x.example.com", "127.0.0.1:9000"]


@pytest.mark.parametrize("text", ["a.example; id", "a.example\n}\nx {", 'a"b', "$(id)", "-oProxyCommand"])
def test_what_the_host_types_cannot_become_a_command(text):
    for plan in (Plan(way="ssh", url=text), Plan(way="ssh", url="a.example", server=text)):
        with pytest.raises(ConfigError):
            recipe(plan, 8888, "")
