"""The route for the coach's review of a player's own finished hand."""

from aiohttp import web

from kinghall.history import replays
from kinghall.history.coach import Coach
from kinghall.players.throttle import Throttle
from kinghall.store.store import Store
from kinghall.web.authenticator import Authenticator
from kinghall.web.replies import reply
from kinghall.world import Clock


class CoachRoutes:
    def __init__(self, auth: Authenticator, store: Store, clock: Clock, coach: Coach) -> None:
        self._auth = auth
        self._store = store
        self._clock = clock
        self._coach = coach
        self._reviews = Throttle(clock, free_guesses=5, seconds_a_guess=20)

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/hands/{id:[a-z0-9]{1,32}}/review", self._review)]

    async def _review(self, request: web.Request) -> web.Response:
        me, hand_id = await self._auth.require_player(request), request.match_info["id"]
        now_ms = self._clock.now_ms()
        decisions = await self._store.read(lambda db: replays.own_decisions(db, me, hand_id, now_ms))
        self._reviews.charge(me)
        return reply(await self._coach.review(decisions))
