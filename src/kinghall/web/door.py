"""Who is asking, and from which page."""

from aiohttp import web

from kinghall.players.sessions import Sessions

COOKIE_SECONDS = 400 * 86_400  # the longest that browsers allow; every visit renews it


class Door:
    def __init__(self, sessions: Sessions, hall_id: str, public_url: str | None) -> None:
        self._sessions = sessions
        # Cookies ignore ports, so two halls on one machine would overwrite each other's guests.
        self._cookie = f"kinghall_{hall_id}"
        self._public_url = public_url

    def check_origin(self, request: web.Request) -> None:
        """Only the hall's own page may act with a player's cookie."""
        host = request.headers.get("Host", "").lower()
        origin = request.headers.get("Origin", "").lower()
        if origin not in (f"http://{host}", f"https://{host}", self._public_url):
            raise web.HTTPForbidden(text="Wrong Origin. Behind a proxy, pass Host on or set public_url.")

    async def player_id(self, request: web.Request) -> str | None:
        return await self._sessions.player_id(request.cookies.get(self._cookie, ""))

    async def require_player(self, request: web.Request) -> str:
        player_id = await self.player_id(request)
        if player_id is None:
            raise web.HTTPUnauthorized(text="No session.")
        return player_id

    async def enter(self, request: web.Request) -> web.Response:
        self.check_origin(request)
        token = await self._sessions.enter(request.cookies.get(self._cookie, ""))
        response = web.Response(status=204)
        secure = request.headers["Origin"].startswith("https:")
        response.set_cookie(
            self._cookie, token, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax", secure=secure
        )
        return response
