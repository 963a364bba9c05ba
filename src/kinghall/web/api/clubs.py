"""The routes for clubs. A club is named by its number, and all but its sign is for its members."""

import hashlib
from collections.abc import Callable
from datetime import date
from typing import Annotated, Any, TypeVar, cast, get_args

from aiohttp import web
from msgspec import Meta, Struct
from sqlalchemy import Connection

from kinghall.clubs import founding, membership, orders, records
from kinghall.clubs.membership import ADMINS, APPLICANTS, MEMBERS
from kinghall.clubs.scoring import Period
from kinghall.config.schedule import Calendar
from kinghall.games.registry import GAMES
from kinghall.hall import Hall
from kinghall.history import replays
from kinghall.players import sanctions
from kinghall.players.throttle import Guesses, Throttle
from kinghall.protocol.requests import Name
from kinghall.store.store import Store
from kinghall.web import csv_files
from kinghall.web.api import club_screens as screens
from kinghall.web.authenticator import Authenticator
from kinghall.web.replies import body_of, denial, reply
from kinghall.world import DeniedError, World

T = TypeVar("T")

_CLUB = "/api/clubs/{number:[0-9]{1,20}}"
_ID = "{id:[a-z0-9]{1,32}}"


class Founding(Struct, frozen=True, forbid_unknown_fields=True):
    key: Name  # the page's own, so that sending it again founds one club
    name: Annotated[str, Meta(max_length=200)]
    needs_approval: bool


class ClubRoutes:
    def __init__(
        self, auth: Authenticator, store: Store, world: World, calendar: Calendar, hall: Hall
    ) -> None:
        self._auth = auth
        self._store = store
        self._world = world
        self._calendar = calendar
        self._hall = hall
        self._guesses = Guesses(
            by_player=Throttle(world.clock, free_guesses=10, seconds_a_guess=60),
            by_network=Throttle(world.clock, free_guesses=3_000, seconds_a_guess=10),
        )

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/clubs", self._mine),
            web.post("/api/clubs", self._found),
            web.get(f"{_CLUB}/sign", self._sign),
            web.post(f"{_CLUB}/join", self._join),
            web.post(f"{_CLUB}/leave", self._leave),
            web.get(_CLUB, self._page),
            web.post(_CLUB, self._order),
            web.get(f"{_CLUB}/members", self._members),
            web.get(f"{_CLUB}/standings", self._standings),
            web.get(f"{_CLUB}/standings.csv", self._standings_file),
            web.get(f"{_CLUB}/rivals/{_ID}", self._rivals),
            web.get(f"{_CLUB}/sheets", self._sheets),
            web.get(f"{_CLUB}/sheets/before/{_ID}", self._sheets),
            web.get(f"/api/club-hands/{_ID}", self._replay),
        ]

    async def _mine(self, request: web.Request) -> web.Response:
        me = await self._auth.require_player(request)
        return reply(await self._store.read(lambda connection: screens.my_clubs(connection, me)))

    async def _found(self, request: web.Request) -> web.Response:
        me, asked = await self._auth.require_player(request), await body_of(request, Founding)
        club_id, now_ms = hashlib.sha256(f"{me} {asked.key}".encode()).hexdigest()[:16], self._now_ms()
        least = 10 ** (founding.NUMBER_DIGITS - 1)
        numbers = [str(self._world.random.randrange(least, 10 * least)) for _ in range(20)]

        def job(connection: Connection) -> screens.ClubSign:
            sanctions.require_voice(connection, me, now_ms)
            founding.found(
                connection, club_id, me, asked.name, numbers, now_ms, needs_approval=asked.needs_approval
            )
            return screens.sign(connection, club_id, me)

        return reply(await self._store.write(job))

    async def _sign(self, request: web.Request) -> web.Response:
        me, number = await self._auth.require_player(request), request.match_info["number"]
        mine = await self._store.read(lambda connection: screens.my_clubs(connection, me))
        if known := next((one for one in mine.clubs if one.number == number), None):
            return reply(known)
        guess = self._guesses.charge(me, self._auth.network(request))
        sign = await self._store.read(lambda connection: screens.numbered_sign(connection, number, me))
        guess.refund()
        return reply(sign)

    async def _join(self, request: web.Request) -> web.Response:
        me, now_ms = await self._auth.require_player(request), self._now_ms()

        def job(connection: Connection) -> tuple[screens.ClubSign, list[str]]:
            if sanctions.in_force(connection, me, now_ms).banned:
                raise DeniedError("banned")
            club_id = founding.join(connection, request.match_info["number"], me, now_ms)
            return screens.sign(connection, club_id, me), membership.holders(connection, club_id, ADMINS)

        guess = self._guesses.charge(me, self._auth.network(request))
        sign, admins = await self._store.write(job)
        guess.refund()
        for admin in admins if sign.role in APPLICANTS else ():
            self._hall.refresh_lobby(admin)
        return reply(sign)

    async def _leave(self, request: web.Request) -> web.Response:
        me = await self._auth.require_player(request)

        def job(connection: Connection) -> None:
            if club_id := founding.find(connection, request.match_info["number"]):
                founding.leave(connection, club_id, me)

        await self._store.write(job)
        return reply({})

    async def _order(self, request: web.Request) -> web.Response:
        me, now_ms = await self._auth.require_player(request), self._now_ms()
        order = await body_of(request, cast("type[orders.ClubOrder]", orders.ClubOrder))

        def job(connection: Connection) -> None:
            if isinstance(order, orders.Describe | orders.SavePreset):
                sanctions.require_voice(connection, me, now_ms)
            club_id = founding.find(connection, request.match_info["number"]) or ""
            orders.carry_out(connection, club_id, me, order, now_ms)

        await self._store.write(job)
        return reply({})

    async def _page(self, request: web.Request) -> web.Response:
        today = self._today().isoformat()
        page = await self._look(request, lambda db, club_id, me: screens.page(db, club_id, me, today))
        screens.mark_online(page.here, self._hall.is_online)
        page.here[:] = [one for one in page.here if one.online]
        return reply(page)

    async def _members(self, request: web.Request) -> web.Response:
        def look(connection: Connection, club_id: str, me: str) -> list[screens.ClubMember]:
            is_admin = membership.role_of(connection, club_id, me) in ADMINS
            return screens.members(connection, club_id, MEMBERS + APPLICANTS if is_admin else MEMBERS)

        screens.mark_online(people := await self._look(request, look), self._hall.is_online)
        return reply(screens.ClubMembers(people))

    async def _standings(self, request: web.Request) -> web.Response:
        return reply(await self._look_at_standings(request))

    async def _standings_file(self, request: web.Request) -> web.StreamResponse:
        standings = await self._look_at_standings(request)
        rows = [
            (one.place, csv_files.text(one.name), one.points, one.hands, one.wins) for one in standings.scores
        ]
        heads = csv_files.in_language(request, "名次,昵称,积分,局数,胜局", "place,name,points,hands,wins")
        name = f"club-{request.match_info['number']}-{standings.period.replace(' ', '-')}"
        return await csv_files.send_rows(request, name, heads, rows)

    async def _rivals(self, request: web.Request) -> web.Response:
        whose = request.match_info["id"]
        return reply(
            await self._look(request, lambda db, club_id, _me: records.rivalries(db, club_id, whose))
        )

    async def _sheets(self, request: web.Request) -> web.Response:
        before = request.match_info.get("id")
        return reply(await self._look(request, lambda db, club_id, _me: records.sheets(db, club_id, before)))

    async def _replay(self, request: web.Request) -> web.Response:
        me, hand_id = await self._auth.require_player(request), request.match_info["id"]

        def look(connection: Connection) -> replays.Replay:
            membership.require(connection, records.club_of_hand(connection, hand_id), me)
            return replays.replay_for(connection, me, hand_id)

        return reply(await self._store.read(look))

    async def _look_at_standings(self, request: web.Request) -> records.ClubStandings:
        await self._auth.require_player(request)
        period: Any = request.query.get("period", "day")
        game = request.query.get("game") or None
        try:
            day = date.fromisoformat(request.query["day"]) if "day" in request.query else self._today()
        except ValueError:
            raise denial("malformed") from None
        if period not in get_args(Period) or game not in (None, *GAMES):
            raise denial("malformed")
        return await self._look(
            request, lambda db, club_id, _me: records.standings(db, club_id, period, day, game)
        )

    async def _look(self, request: web.Request, screen: Callable[[Connection, str, str], T]) -> T:
        me = await self._auth.require_player(request)

        def job(connection: Connection) -> T:
            membership.require(
                connection, club_id := founding.numbered(connection, request.match_info["number"]), me
            )
            return screen(connection, club_id, me)

        return await self._store.read(job)

    def _now_ms(self) -> int:
        return self._world.clock.now_ms()

    def _today(self) -> date:
        return self._calendar.day(self._now_ms())
