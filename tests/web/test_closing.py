"""A hall that stops, or a node that starts afresh, leaves no socket open."""

import asyncio
from unittest.mock import Mock

import pytest
from aiohttp import WSCloseCode, web
from aiohttp.test_utils import TestClient, TestServer

from kinghall.web.socket.sockets import Sockets
from kinghall.world import Clock

pytestmark = pytest.mark.real_time


async def test_a_handshake_under_way_is_closed_like_the_rest():
    hall, auth, application = Mock(), Mock(), web.Application()
    sockets = Sockets(hall, auth, Clock(), "build")

    async def look_up_during_the_close(_request):
        await sockets.close_all(application)
        return "player"

    auth.player_id = look_up_during_the_close
    application.router.add_get("/ws", sockets.serve)
    async with TestClient(TestServer(application)) as client:
        socket = await client.ws_connect("/ws?v=1&build=build")
        farewell = await asyncio.wait_for(socket.receive(), 10)
    assert farewell.data == WSCloseCode.SERVICE_RESTART
    hall.admit.assert_not_called()
