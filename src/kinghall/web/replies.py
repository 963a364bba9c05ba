"""JSON in and out of the page's routes."""

from typing import TypeVar

import msgspec
from aiohttp import web
from msgspec import Struct

T = TypeVar("T")


class Denial(Struct, frozen=True):
    code: str
    params: dict[str, int | str]


def reply(body: object) -> web.Response:
    return web.Response(body=msgspec.json.encode(body), content_type="application/json")


def denial(code: str, params: dict[str, int | str] | None = None) -> web.HTTPException:
    return _refusal(web.HTTPBadRequest if code == "malformed" else web.HTTPConflict, code, params or {})


def signed_out(code: str = "signed_out") -> web.HTTPException:
    return _refusal(web.HTTPUnauthorized, code, {})


def _refusal(kind: type[web.HTTPException], code: str, params: dict[str, int | str]) -> web.HTTPException:
    return kind(text=msgspec.json.encode(Denial(code, params)).decode(), content_type="application/json")


async def body_of(request: web.Request, kind: type[T], most_bytes: int | None = None) -> T:
    """A route may allow more bytes than the application does."""
    request = request if most_bytes is None else request.clone(client_max_size=most_bytes)
    try:
        return msgspec.json.decode(await request.read(), type=kind)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise denial("malformed") from None
