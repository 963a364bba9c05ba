"""The organiser's routes. The console has them for the host, and /api/organise for a club's admins."""

import hashlib
from collections.abc import Awaitable, Callable
from typing import TypeAlias, TypeVar, cast

from aiohttp import web
from msgspec import Struct
from sqlalchemy import Connection

from kinghall.clubs import founding
from kinghall.competitions import keeping, lists
from kinghall.competitions.competition import Competition, Terms
from kinghall.competitions.entering import Listed
from kinghall.competitions.orders import Order
from kinghall.competitions.service import CompetitionService, require_organiser
from kinghall.hall import Hall
from kinghall.players import sanctions
from kinghall.protocol.requests import Name
from kinghall.store.store import Store, Worker
from kinghall.web import csv_files
from kinghall.web.api import competition_screens as screens
from kinghall.web.organiser import sheets
from kinghall.web.replies import body_of, reply
from kinghall.world import Clock, DeniedError

T = TypeVar("T")

Identify: TypeAlias = Callable[[web.Request], Awaitable[str | None]]  # a player, or None for the host

_ONE = "/competitions/{id:[a-z0-9]{1,32}}"


class Making(Struct, frozen=True, forbid_unknown_fields=True):
    key: Name  # the page's own, so that sending it again makes one
    terms: Terms


class ReadList(Struct, frozen=True):
    lines: list[Listed]


async def the_host(_request: web.Request) -> None:
    """The console has asked for its secret already."""


class OrganiserRoutes:
    def __init__(
        self,
        identify: Identify,
        store: Store,
        clock: Clock,
        hall: Hall,
        service: CompetitionService,
        worker: Worker,
    ) -> None:
        self._identify = identify
        self._store = store
        self._clock = clock
        self._hall = hall
        self._service = service
        self._worker = worker

    def routes(self, prefix: str = "", owner: str = "") -> list[web.RouteDef]:
        """`owner` is the part of a path that names a club by its `number`."""
        return [
            web.get(f"{prefix}{owner}/competitions", self._list),
            web.post(f"{prefix}{owner}/competitions", self._make),
            web.get(prefix + _ONE, self._desk),
            web.post(prefix + _ONE, self._order),
            web.post(f"{prefix}{_ONE}/list", self._read_list),
            web.get(f"{prefix}{_ONE}/standings.csv", self._standings),
            web.get(f"{prefix}{_ONE}/pairings.csv", self._pairings),
        ]

    async def _list(self, request: web.Request) -> web.Response:
        _, club_id = await self._owner(request)
        found = await self._store.read(lambda connection: keeping.of_club(connection, club_id))
        return reply(screens.Posters([screens.poster(one, None) for one in found]))

    async def _make(self, request: web.Request) -> web.Response:
        (organiser, club_id), asked = await self._owner(request), await body_of(request, Making)
        await self._require_voice(organiser)
        competition_id = hashlib.sha256(f"{club_id} {asked.key}".encode()).hexdigest()[:16]
        await self._service.make(competition_id, club_id, organiser, asked.terms)
        return reply({"id": competition_id})

    async def _desk(self, request: web.Request) -> web.Response:
        now_ms = self._clock.now_ms()
        desk = await self._look(request, lambda db, competition: screens.desk(db, competition, now_ms))
        for slip in desk.slips:
            slip.online = slip.player_id is not None and self._hall.is_online(slip.player_id)
        (response := reply(desk)).enable_compression()
        return response

    async def _order(self, request: web.Request) -> web.Response:
        await self._require_voice(organiser := await self._identify(request))
        order = await body_of(request, cast("type[Order]", Order), lists.MOST_BYTES)
        await self._service.order(request.match_info["id"], organiser, order)
        return reply({})

    async def _read_list(self, request: web.Request) -> web.Response:
        """Changes nothing: the organiser sees what was read, and then adds it."""
        team_size = await self._look(request, lambda _db, competition: competition.terms.team_size)
        try:
            data = await request.clone(client_max_size=lists.MOST_BYTES).read()
        except web.HTTPRequestEntityTooLarge:
            raise DeniedError("list_too_big", kilobytes=lists.MOST_BYTES // 1024) from None
        return reply(ReadList(await self._worker.run(lambda: lists.read(data, team_size))))

    async def _standings(self, request: web.Request) -> web.StreamResponse:
        rows = await self._look(request, lambda _db, competition: [*sheets.standings_rows(competition)])
        return await csv_files.send_rows(
            request, "standings", csv_files.in_language(request, *sheets.STANDINGS_HEADS), rows
        )

    async def _pairings(self, request: web.Request) -> web.StreamResponse:
        in_chinese = csv_files.in_language(request, True, False)
        rows = await self._look(request, lambda _db, one: [*sheets.pairings_rows(one, in_chinese=in_chinese)])
        return await csv_files.send_rows(
            request, "pairings", csv_files.in_language(request, *sheets.PAIRINGS_HEADS), rows
        )

    async def _owner(self, request: web.Request) -> tuple[str | None, str]:
        """The organiser, and the club that they act for."""
        organiser, number = await self._identify(request), request.match_info.get("number")

        def look(connection: Connection) -> str:
            require_organiser(
                connection, club_id := founding.numbered(connection, number) if number else "", organiser
            )
            return club_id

        return organiser, await self._store.read(look)

    async def _look(self, request: web.Request, screen: Callable[[Connection, Competition], T]) -> T:
        organiser = await self._identify(request)

        def job(connection: Connection) -> T:
            competition = keeping.load(connection, request.match_info["id"])
            require_organiser(connection, competition.club_id, organiser)
            return screen(connection, competition)

        return await self._store.read(job)

    async def _require_voice(self, organiser: str | None) -> None:
        if organiser is not None:
            now_ms = self._clock.now_ms()
            await self._store.read(lambda connection: sanctions.require_voice(connection, organiser, now_ms))
