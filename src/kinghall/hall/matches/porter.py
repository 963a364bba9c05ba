"""Shows a player to a room, a tournament or the day's duplicate, and opens one if need be."""

import unicodedata
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from kinghall.config.contests import TournamentRules
from kinghall.config.schedule import Calendar
from kinghall.games.registry import GAMES
from kinghall.hall.entries import MatchKind
from kinghall.hall.letters import Tell, player_address
from kinghall.hall.matches import state as states
from kinghall.hall.matches.duplicate import Duplicate, terms_of
from kinghall.hall.matches.letters import PORTER, REGISTRAR, Entering, match_address
from kinghall.hall.matches.match import Match
from kinghall.hall.matches.requests import EnterDuplicate, EnterRoom, EnterTournament, OpenRoom
from kinghall.hall.matches.room import Room
from kinghall.hall.matches.state import State
from kinghall.hall.matches.tournament import Tournament
from kinghall.hall.needs import Needs
from kinghall.hall.notices import Refused
from kinghall.hall.post import Owner
from kinghall.players.throttle import Guesses, Throttle
from kinghall.world import DeniedError

KINDS: dict[MatchKind, type[Match]] = {"room": Room, "tournament": Tournament, "duplicate": Duplicate}


def gathering_code(
    name: str, rules: TournamentRules, calendar: Calendar, now_ms: int
) -> tuple[str, int | None] | None:
    """The code of the tournament that is taking people in, and its fixed start if it has one."""
    if rules.when is None:
        return f"tournament {name}", None
    window = calendar.running(rules.when, now_ms)
    return None if window is None else (f"tournament {name} {window.end_ms}", window.end_ms)


class Porter(Owner):
    def __init__(self, needs: Needs, address: str = PORTER) -> None:
        super().__init__(address, is_local=address == PORTER)
        self._needs = needs
        self._guesses = Guesses(
            by_player=Throttle(needs.world.clock, free_guesses=10, seconds_a_guess=60),
            by_network=Throttle(needs.world.clock, free_guesses=3_000, seconds_a_guess=10),
        )
        self._gathering: dict[str, str] = {}  # by code: tournaments too new to be in the database

    async def handle(self, letter: Entering) -> None:
        try:
            match letter.request:
                case OpenRoom() as request:
                    match_id = self._open(await self._new_room(request))
                case EnterRoom(code):
                    match_id = await self._find_room(code, letter.player_id, letter.network)
                case EnterTournament(name) if self.address == REGISTRAR:
                    return await self._show_to_tournament(name, letter)
                case EnterTournament():
                    if self._needs.post.send(REGISTRAR, letter):
                        return None
                    raise DeniedError("try_again")
                case EnterDuplicate():
                    match_id = self._open(await self._new_duplicate())
            address = match_address(match_id)
            if letter.leaving == address:  # the link of the room that they are in
                return None
            if not self._needs.post.send(letter.leaving or address, replace(letter, bound_for=address)):
                raise DeniedError("no_such_room")
        except DeniedError as denied:
            refused = Tell(PORTER, letter.visit, Refused(denied.code, denied.params))
            self._needs.post.send(player_address(letter.player_id), refused)
        return None

    def _open(self, state: State) -> str:
        state.turn_seconds = state.turn_seconds or self._needs.settings.timings[state.game].seconds
        self._needs.post.open(KINDS[state.kind](self._needs, state))
        return state.id

    async def _new_room(self, request: OpenRoom) -> State:
        game, world = GAMES.get(request.game), self._needs.world
        if game is None or request.seats not in game.seat_counts:
            raise DeniedError("malformed")
        try:
            rules = msgspec.to_builtins(msgspec.convert(request.rules, game.options_type))
        except msgspec.ValidationError:
            raise DeniedError("malformed") from None
        if not request.hands and not rules.get(game.ends_itself):
            raise DeniedError("malformed")
        codes = [f"{world.random.randrange(10**6):06}" for _ in range(20)]

        def first_free(connection: Connection) -> str:
            return next((code for code in codes if not states.with_code(connection, "room", code)), codes[0])

        return State(
            id=world.new_id(),
            kind="room",
            code=await self._needs.store.read(first_free),
            game=request.game,
            rules=rules,
            seats=request.seats,
            hands=request.hands,
            bots=request.bots,
            watchable=request.watchable,
        )

    async def _find_room(self, typed: str, player_id: str, network: str) -> str:
        code = "".join(filter(str.isdigit, unicodedata.normalize("NFKC", typed)))
        guess = self._guesses.charge(player_id, network)
        if (match_id := await self._needs.store.read(lambda db: states.with_code(db, "room", code))) is None:
            raise DeniedError("no_such_room")
        guess.refund()
        return match_id

    async def _show_to_tournament(self, name: str, letter: Entering) -> None:
        needs, now_ms = self._needs, self._needs.world.clock.now_ms()
        rules = needs.settings.tournaments.get(name)
        if rules is None or (found := gathering_code(name, rules, needs.settings.calendar, now_ms)) is None:
            raise DeniedError("not_open")
        code, due_ms = found
        if letter.turned_away is not None and self._gathering.get(code) == letter.turned_away:
            del self._gathering[code]
        known = self._gathering.get(code) or await needs.store.read(
            lambda db: states.with_code(db, "tournament", code)
        )
        if (
            known is not None
            and known != letter.turned_away
            and needs.post.send(match_address(known), letter)
        ):
            return
        waited_ms = now_ms + rules.wait_seconds * 1000 if rules.wait_seconds else None
        state = State(
            id=needs.world.new_id(),
            kind="tournament",
            code=code,
            game=rules.game,
            rules=self._house_rules(rules.game),
            seats=rules.players,
            hands=rules.hands,
            bots=rules.bots,
            tournament=rules,
            name=name,
            due_ms=due_ms or waited_ms,
        )
        self._gathering[code] = self._open(state)
        needs.post.send(match_address(state.id), letter)

    async def _new_duplicate(self) -> State:
        settings, world = self._needs.settings, self._needs.world
        match_id, now_ms = world.new_id(), world.clock.now_ms()
        day = settings.calendar.day(now_ms).isoformat()
        terms = await self._needs.store.read(lambda connection: terms_of(connection, settings, day))
        return State(
            id=match_id,
            kind="duplicate",
            code=match_id,
            game=terms.game,
            rules=terms.rules,
            seats=GAMES[terms.game].table_size,
            hands=terms.deals,
            bots=terms.bots,
            turn_seconds=terms.turn_seconds,
            name=day,
            due_ms=settings.calendar.today(now_ms).end_ms,
        )

    def _house_rules(self, game: str) -> dict[str, Any]:
        return self._needs.settings.arenas[game][0].rules
