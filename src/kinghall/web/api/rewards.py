"""The routes for rewards. See docs/players/rewards.md."""

from collections.abc import Callable
from functools import partial, reduce
from operator import or_
from typing import Any

from aiohttp import web
from msgspec import Struct

from kinghall.rewards import gifts, statement
from kinghall.rewards.catalogue import CLAIMS, SCREENS, Summary, summary
from kinghall.rewards.occasion import Occasion, Outcome
from kinghall.rewards.service import RewardService
from kinghall.web.authenticator import Authenticator
from kinghall.web.replies import body_of, reply

AnyClaim: Any = reduce(or_, CLAIMS)


class Claimed(Struct, frozen=True):
    outcome: Outcome
    summary: Summary


class RewardRoutes:
    def __init__(self, rewards: RewardService, auth: Authenticator) -> None:
        self._rewards = rewards
        self._auth = auth

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/rewards", self._summary),
            web.get("/api/rewards/statement/{before:[0-9]{1,18}}", self._older),
            web.get("/api/rewards/gifts/{code:.{1,40}}", self._pack),
            web.get("/api/rewards/{screen}", self._screen),
            web.post("/api/claim", self._claim),
        ]

    async def _summary(self, request: web.Request) -> web.Response:
        return await self._show(request, summary)

    async def _older(self, request: web.Request) -> web.Response:
        return await self._show(request, partial(statement.look, before=int(request.match_info["before"])))

    async def _pack(self, request: web.Request) -> web.Response:
        return await self._show(request, partial(gifts.look_inside, typed=request.match_info["code"]))

    async def _screen(self, request: web.Request) -> web.Response:
        if (screen := SCREENS.get(request.match_info["screen"])) is None:
            raise web.HTTPNotFound
        return await self._show(request, screen)

    async def _show(self, request: web.Request, screen: Callable[[Occasion], Struct]) -> web.Response:
        player_id = await self._auth.require_player(request)
        return reply(await self._rewards.look(player_id, self._auth.network(request), screen))

    async def _claim(self, request: web.Request) -> web.Response:
        player_id, network = await self._auth.require_player(request), self._auth.network(request)
        outcome = await self._rewards.claim(player_id, network, await body_of(request, AnyClaim))
        return reply(Claimed(outcome, await self._rewards.look(player_id, network, summary)))
