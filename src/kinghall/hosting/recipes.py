"""The exact config for each way of reaching a hall from outside. Every blank is checked first."""

from importlib.resources import files
from ipaddress import ip_address
from string import Template
from typing import Annotated, Literal, TypeAlias
from urllib.parse import urlsplit

from msgspec import Meta, Struct

from kinghall.config.reading import ConfigError
from kinghall.config.settings import origin

Way: TypeAlias = Literal["router", "ipv6", "ssh", "frp", "service"]
Front: TypeAlias = Literal["none", "caddy", "nginx"]  # what gives it HTTPS
_Port: TypeAlias = Annotated[int, Meta(ge=1, le=65_535)]


class Plan(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    way: Way
    front: Front = "none"
    url: Annotated[str, Meta(max_length=300)]
    server: Annotated[str, Meta(max_length=260)] = ""  # the rented one, if it is not the address's host
    user: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_][A-Za-z0-9_.-]{0,31}(?!\n)$")] = "root"
    ssh_port: _Port = 22
    tunnel_port: _Port = 18_888


class RecipeFile(Struct, frozen=True):
    name: Literal["Caddyfile", "kinghall.conf", "ssh", "frps.toml", "frpc.toml"]
    place: Literal["here", "server"]
    text: str


class Recipe(Struct, frozen=True):
    files: list[RecipeFile]
    public_url: str
    trusted_proxies: list[str]
    outer_port: int  # to open, in the router or the server's firewall


def recipe(plan: Plan, hall_port: int, frp_token: str) -> Recipe:
    """Raises `ConfigError`."""
    is_rented = plan.way in ("ssh", "frp")
    front = "none" if plan.way == "service" else "caddy" if is_rented and plan.front == "none" else plan.front
    scheme = "http" if front == "none" and plan.way != "service" else "https"
    url = origin(
        plan.url if "://" in plan.url else f"{scheme}://{_bracketed(plan.url.strip())}", "public_url"
    )
    parts = urlsplit(url)
    if front == "nginx" and parts.scheme != "https":
        raise ConfigError("public_url", "expected an address with no path, like https://hall.example.com")
    server = (
        urlsplit(origin(f"http://{_bracketed(plan.server.strip())}", "server"))
        if plan.server.strip()
        else parts
    )
    if (server.hostname or "").startswith("-"):
        raise ConfigError("server", "expected an address with no path, like https://hall.example.com")
    outer_port = parts.port or {"http": 80, "https": 443}[parts.scheme]
    blanks = {
        "url": url,
        "host": parts.hostname,
        "outer_port": outer_port,
        "inner_port": plan.tunnel_port if is_rented else hall_port,
        "hall_port": hall_port,
        "server": server.hostname,
        "user": plan.user,
        "ssh_port": plan.ssh_port,
        "token": frp_token,
    }
    fronts: dict[Front, list[RecipeFile]] = {
        "none": [],
        "caddy": [RecipeFile("Caddyfile", "server" if is_rented else "here", "")],
        "nginx": [RecipeFile("kinghall.conf", "server" if is_rented else "here", "")],
    }
    tunnels: dict[Way, list[RecipeFile]] = {
        "ssh": [RecipeFile("ssh", "here", "")],
        "frp": [RecipeFile("frps.toml", "server", ""), RecipeFile("frpc.toml", "here", "")],
    }
    written = [
        RecipeFile(one.name, one.place, _template(one.name).safe_substitute(blanks))
        for one in (*fronts[front], *tunnels.get(plan.way, ()))
    ]
    # A service may be a raw tunnel, which passes on whatever a client writes. The check finds out.
    return Recipe(written, url, [] if front == "none" else ["127.0.0.1"], outer_port)


def _bracketed(host: str) -> str:
    try:
        return f"[{host}]" if ip_address(host).version == 6 else host
    except ValueError:
        return host


class _Blanks(Template):
    delimiter = "@@"  # nginx has a use for `$`


def _template(name: str) -> Template:
    return _Blanks((files("kinghall") / "hosting" / "templates" / name).read_text(encoding="utf-8"))
