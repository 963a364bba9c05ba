"""A private hall's door. A stranger sees this page and /healthz, and nothing else."""

import base64
import hashlib
import re
from html import escape
from importlib.resources import files
from string import Template
from urllib.parse import parse_qsl

from aiohttp import web
from sqlalchemy import Connection

from kinghall.config.settings import Settings
from kinghall.hosting import door_keys, first_run
from kinghall.hosting.outside_check import PROBE_PATH
from kinghall.players.throttle import Throttle
from kinghall.store.store import Store
from kinghall.web.admin.host_password import HostPassword
from kinghall.web.api.passwords import PATIENCE_MS
from kinghall.web.authenticator import Authenticator
from kinghall.web.cookies import Cookie
from kinghall.web.replies import signed_out
from kinghall.web.site import PAGES, USUAL_EMBLEM, USUAL_NAME
from kinghall.world import DeniedError, World

KEY_PATH = "/k"  # a link that carries a key is /k/KEY, and then the page's own path

_KEY = re.compile(r"[a-z0-9]{1,64}")
_PAGE = (files("kinghall") / "web" / "door.html").read_text(encoding="utf-8")
_STYLE_HASH = base64.b64encode(hashlib.sha256(re.split("</?style>", _PAGE)[1].encode()).digest()).decode()
_POLICY = f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; form-action 'self'; frame-ancestors 'none'"
_PROBLEMS = {
    "wrong": ("口令不对。", "That is not the password."),
    "revoked": ("这个邀请已经失效，请向主人要一个新的。", "That invitation is no longer good."),
    "slow_down": ("试得太多了，请过一会儿再试。", "Too many tries. Wait a little."),
}


class Door:
    def __init__(
        self,
        settings: Settings,
        hall_id: str,
        auth: Authenticator,
        store: Store,
        world: World,
        host: HostPassword,
    ) -> None:
        self._settings = settings
        self._cookie = Cookie(f"kinghall_door_{hall_id}")
        self._auth = auth
        self._store = store
        self._world = world
        self._host = host
        self._guesses = Throttle(world.clock, free_guesses=300, seconds_a_guess=2)

    def routes(self) -> list[web.RouteDef]:
        links = (f"{KEY_PATH}/{{key}}", f"{KEY_PATH}/{{key}}/{{page:.*}}")
        return [web.post("/door", self._knock), *(web.get(path, self._follow_link) for path in links)]

    async def admits(self, request: web.Request) -> bool:
        """The paths that bring a secret of their own are let by."""
        if not self._settings.is_private or request.path in ("/healthz", "/door"):
            return True
        return request.path.startswith((f"{KEY_PATH}/", f"{PROBE_PATH}/")) or bool(
            await self._own_key(request)
        )

    def turn_away(self, request: web.Request) -> web.StreamResponse:
        if request.path not in PAGES or request.method not in ("GET", "HEAD"):
            raise signed_out("private")
        return self._page(request.path_qs)

    async def link_prefix(self, request: web.Request) -> str:
        """A player passes on the key that they came by, so revoking it shuts out all whom it reached."""
        is_carried = self._settings.is_private and self._settings.links_carry_key
        return f"{KEY_PATH}/{key}" if is_carried and (key := await self._own_key(request)) else ""

    async def let_host_in(self, request: web.Request, response: web.StreamResponse) -> None:
        fresh, now_ms = self.new_key(), self._world.clock.now_ms()
        self._keep(
            request, response, await self._store.write(lambda db: door_keys.for_host(db, fresh, now_ms))
        )

    def new_key(self) -> str:
        return self._world.new_id() + self._world.new_id()

    async def _own_key(self, request: web.Request) -> str | None:
        key = self._cookie.read(request)
        if not _KEY.fullmatch(key):
            return None
        return key if await self._store.read(lambda db: door_keys.opens(db, key)) else None

    async def _follow_link(self, request: web.Request) -> web.StreamResponse:
        key, query = request.match_info["key"], request.rel_url.raw_query_string
        target = _own_page(f"/{request.match_info.get('page', '')}" + f"?{query}" * bool(query))
        response = web.Response(status=303, headers={"Location": target})

        def look(connection: Connection) -> tuple[bool, bool]:
            return door_keys.opens(connection, key), first_run.is_token(connection, key)

        opens, is_first_run = await self._store.read(look) if _KEY.fullmatch(key) else (False, False)
        if await self._own_key(request):  # they keep it, so a friend's being revoked is nothing to them
            return response
        if is_first_run:
            await self.let_host_in(request, response)
        elif opens:
            self._keep(request, response, key)
        elif self._settings.is_private:
            return self._page(target, "revoked")
        return response

    async def _knock(self, request: web.Request) -> web.StreamResponse:
        form = dict(parse_qsl((await request.read()).decode(errors="replace")))
        typed, target = form.get("password", "")[:200], _own_page(form.get("next", "/"))
        response, network = (
            web.Response(status=303, headers={"Location": target}),
            self._auth.network(request),
        )
        try:
            await self._world.clock.sleep(self._guesses.charge(network, PATIENCE_MS))
            if key := await self._store.read(lambda db: door_keys.for_password(db, typed)):
                self._keep(request, response, key)
            elif await self._host.proves(request, typed):
                await self.let_host_in(request, response)
            else:
                return self._page(target, "wrong")
        except DeniedError:
            return self._page(target, "slow_down")
        self._guesses.refund(network)
        return response

    def _keep(self, request: web.Request, response: web.StreamResponse, key: str) -> None:
        public_url = self._settings.public_url or ""
        self._cookie.keep(
            request, response, key, public_url if public_url == f"https://{request.host}" else ""
        )

    def _page(self, target: str, problem: str | None = None) -> web.Response:
        sign = self._settings.sign
        blanks = {"name": sign.name or USUAL_NAME, "emblem": sign.emblem or USUAL_EMBLEM, "next": target}
        said = '{} <span lang="en">{}</span>'.format(*_PROBLEMS[problem]) if problem else ""
        text = Template(_PAGE).substitute(
            {name: escape(value) for name, value in blanks.items()}, problem=said
        )
        return web.Response(
            status=401, text=text, content_type="text/html", headers={"Content-Security-Policy": _POLICY}
        )


def _own_page(target: str) -> str:
    """So that no link leads through the door to another site."""
    path, _, query = target.partition("?")
    return target if path in PAGES and re.fullmatch(r"[\w=&%.-]{0,300}", query, re.ASCII) else "/"
