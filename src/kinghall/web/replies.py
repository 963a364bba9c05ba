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
    kind = web.HTTPBadRequest if code == "malformed" else web.HTTPConflict
    return kind(
        text=msgspec.json.encode(Denial(code, params or {})).decode(), content_type="application/json"
    )


async def body_of(request: web.Request, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(await request.read(), type=kind)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise denial("malformed") from None
