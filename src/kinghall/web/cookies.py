"""The hall's cookies, which scripts cannot read."""

from dataclasses import dataclass
from typing import Literal

from aiohttp import web

SECONDS = 400 * 86_400  # the longest that browsers allow


@dataclass(frozen=True)
class Cookie:
    """A browser lets no http page set a name that an https page has set, so http has a name of its own."""

    name: str
    path: str = "/"
    samesite: Literal["Lax", "Strict"] = "Lax"

    @property
    def _http_name(self) -> str:
        return f"{self.name}_http"

    def read(self, request: web.Request) -> str:
        return request.cookies.get(self.name) or request.cookies.get(self._http_name, "")

    def keep(self, request: web.Request, response: web.StreamResponse, value: str, origin: str = "") -> None:
        """A link that is followed has no Origin header, so its route says where it was."""
        secure = request.headers.get("Origin", origin).startswith("https:")
        response.set_cookie(
            self.name if secure or self.name in request.cookies else self._http_name,
            value,
            path=self.path,
            max_age=SECONDS,
            httponly=True,
            samesite=self.samesite,
            secure=secure,
        )
