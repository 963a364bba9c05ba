"""The routes of 练功. All are shut to a player who is in an open hand, so none can be pointed at one."""

from functools import partial
from typing import Annotated, Any, Literal

from aiohttp import web
from msgspec import Meta, Struct
from msgspec.structs import replace

from kinghall.config.rewards import Prize
from kinghall.config.settings import Settings
from kinghall.games.arena import Level
from kinghall.games.practice import Attempt
from kinghall.games.registry import GAMES
from kinghall.games.rules import MalformedError
from kinghall.games.spec import GameSpec
from kinghall.practice import bouts, puzzles, sparring, study
from kinghall.practice.sparring import Bout
from kinghall.practice.tutor import Tutor
from kinghall.rewards.service import RewardService
from kinghall.store.store import Store
from kinghall.wallet import escrow
from kinghall.web.authenticator import Authenticator
from kinghall.web.replies import body_of, reply
from kinghall.world import DeniedError, World

_Action = Annotated[str, Meta(max_length=200)]
_SHOWN = 8  # of a bout's id, which seeds its deal
_GAME = "{game:[a-z0-9]{1,32}}"


class Trying(Struct, frozen=True, forbid_unknown_fields=True):
    number: Annotated[int, Meta(ge=0)]
    actions: Annotated[list[_Action], Meta(max_length=60)] = []
    wants_hint: bool = False


class Tried(Struct, frozen=True):
    attempt: Attempt
    prize: Prize


class NewBout(Struct, frozen=True, forbid_unknown_fields=True):
    level: Level
    game: str = ""
    rules: dict[str, Any] = {}
    seats: int | None = None
    seat: Annotated[int, Meta(ge=0)] = 0
    start: dict[str, str] = {}  # such as a FEN
    hand: Annotated[str, Meta(pattern=r"^[a-z0-9]{0,32}(?!\n)$")] = ""  # to be dealt again, in place of those


class BoutOrder(Struct, frozen=True, forbid_unknown_fields=True):
    """It names the bout as the page saw it, so sending it twice acts once."""

    t: Literal["act", "undo", "again"]
    id: str
    decisions: int
    action: _Action = ""


class PracticeRoutes:
    def __init__(
        self,
        auth: Authenticator,
        store: Store,
        world: World,
        settings: Settings,
        rewards: RewardService,
        tutor: Tutor,
    ) -> None:
        self._auth = auth
        self._store = store
        self._world = world
        self._settings = settings
        self._rewards = rewards
        self._tutor = tutor

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/puzzles", self._shelves),
            web.post(f"/api/puzzles/{_GAME}", self._try),
            web.post(f"/api/study/{_GAME}", self._study),
            web.post(f"/api/study/{_GAME}/file/{{number:[0-9]{{1,9}}}}", self._open_file),
            web.get("/api/sparring", self._resume),
            web.post("/api/sparring", self._begin),
            web.post("/api/sparring/order", self._obey),
            web.get("/api/sparring/hint", self._hint),
        ]

    async def _shelves(self, request: web.Request) -> web.Response:
        me = await self._auth.require_player(request)
        return reply(await self._rewards.look(me, self._auth.network(request), puzzles.look))

    async def _try(self, request: web.Request) -> web.Response:
        me, game = await self._idle_player(request), self._game(request.match_info["game"]).id
        trying = await body_of(request, Trying)
        if trying.number >= len(puzzles.puzzles_of(game).positions):
            raise DeniedError("no_such_puzzle")
        attempt, prize = await self._tutor.think(me, puzzles.attempt, game, trying.number, trying.actions), {}
        if attempt.status == "solved":
            prize = await self._rewards.award(me, partial(puzzles.solve, game=game, number=trying.number))
        return reply(Tried(attempt if trying.wants_hint else replace(attempt, hint=None), prize))

    async def _study(self, request: web.Request) -> web.Response:
        me, game = await self._idle_player(request), self._game(request.match_info["game"])
        if game.study is None:
            raise web.HTTPNotFound
        question = await body_of(request, game.study.question_type, 16_000)
        if not game.study.is_light(question):
            return reply(await self._tutor.think(me, study.answer, game.id, question))
        try:
            return reply(game.study.answer(question))
        except MalformedError as error:
            raise DeniedError(error.code) from None

    async def _open_file(self, request: web.Request) -> web.Response:
        me, game = await self._idle_player(request), self._game(request.match_info["game"])
        if game.importing is None:
            raise web.HTTPNotFound
        data = await request.clone(client_max_size=study.MOST_FILE_BYTES).read()
        return reply(
            await self._tutor.think(me, study.open_file, game.id, data, int(request.match_info["number"]))
        )

    async def _resume(self, request: web.Request) -> web.Response:
        me, bout = await self._own_bout(request)
        return await self._advance(me, bout, None)

    async def _begin(self, request: web.Request) -> web.Response:
        me, new = await self._idle_player(request), await body_of(request, NewBout)
        bout_id, now_ms = self._new_id(), self._world.clock.now_ms()
        if new.hand:
            record, seat = await self._store.read(lambda db: bouts.deal_of(db, me, new.hand, now_ms))
        else:
            game = self._game(new.game)
            record = await self._tutor.think(
                me, sparring.deal, game.id, new.rules, new.seats, new.start, bout_id
            )
            seat = new.seat % (new.seats or game.table_size)
        bout = Bout(
            id=bout_id, level=new.level, seat=seat, record=record, is_fixed=bool(new.hand or new.start)
        )
        return await self._advance(me, bout, None)

    async def _obey(self, request: web.Request) -> web.Response:
        (me, bout), order = await self._own_bout(request), await body_of(request, BoutOrder)
        if (order.id, order.decisions) != (bout.id[:_SHOWN], len(bout.decisions)):
            return await self._advance(me, bout, None)
        if order.t == "again":
            bout = await self._tutor.think(me, sparring.again, bout, self._new_id())
        elif order.t == "undo":
            bout = sparring.undo(bout)
        return await self._advance(me, bout, order.action if order.t == "act" else None)

    async def _hint(self, request: web.Request) -> web.Response:
        me, bout = await self._own_bout(request)
        return reply({"hint": await self._tutor.think(me, sparring.hint, bout)})

    async def _advance(self, me: str, bout: Bout, action: str | None) -> web.Response:
        bout, seen = await self._tutor.think(me, sparring.advance, bout, action)
        await self._store.write(lambda connection: bouts.keep(connection, me, bout))
        return reply(replace(seen, id=seen.id[:_SHOWN]))

    async def _own_bout(self, request: web.Request) -> tuple[str, Bout]:
        me = await self._idle_player(request)
        return me, await self._store.read(lambda connection: bouts.load(connection, me))

    async def _idle_player(self, request: web.Request) -> str:
        me = await self._auth.require_player(request)
        if await self._store.read(lambda connection: escrow.is_seated(connection, me)):
            raise DeniedError("still_playing")
        return me

    def _game(self, name: str) -> GameSpec:
        if name not in self._settings.open_arenas:
            raise DeniedError("game_closed")
        return GAMES[name]

    def _new_id(self) -> str:
        return self._world.random.randbytes(16).hex()
