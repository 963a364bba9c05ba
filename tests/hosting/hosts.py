"""A host at the console, and a visitor who has not come in yet."""

from contextlib import asynccontextmanager

import aiohttp

from tests.sockets import Guest
from tests.web.served import post


@asynccontextmanager
async def console(hall):
    async with visitor(hall) as host:
        secret = getattr(hall, "secret", None) or (hall.data / "admin-secret.txt").read_text()
        await host.http.post("/door", data={"password": secret})
        assert "code" not in await post(host, "admin/sign-in", secret=secret)
        yield host


@asynccontextmanager
async def visitor(hall):
    guest = Guest(hall)
    jar, fresh = aiohttp.CookieJar(unsafe=True), aiohttp.TCPConnector(force_close=True)
    async with aiohttp.ClientSession(
        hall.url, connector=fresh, cookie_jar=jar, headers={"Origin": hall.url}
    ) as guest.http:
        yield guest


async def is_let_in(guest):
    return (await guest.http.post("/api/session")).status == 204
