"""Shows a player to a match of any kind, and opens one if need be."""

import unicodedata
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from kinghall.clubs import membership
from kinghall.competitions import keeping
from kinghall.competitions.tables import table_for
from kinghall.config.contests import TournamentRules
from kinghall.config.schedule import Calendar
from kinghall.games.registry import GAMES
from kinghall.matches import state as states
from kinghall.matches.competition_table import CompetitionTable, opening_state
from kinghall.matches.duplicate import Duplicate, terms_of
from kinghall.matches.match import Match
from kinghall.matches.room import Room
from kinghall.matches.state import State
from kinghall.matches.tournament import Tournament
from kinghall.players.throttle import Guess, Guesses, Throttle
from kinghall.protocol import room_terms
from kinghall.protocol.addresses import MATCH_REGISTRY, TOURNAMENT_REGISTRY, match_address, player_address
from kinghall.protocol.match_notices import MatchKind
from kinghall.protocol.match_requests import (
    EnterCompetition,
    EnterDuplicate,
    EnterRoom,
    EnterTournament,
    OpenRoom,
)
from kinghall.protocol.messages import Entering, Tell
from kinghall.protocol.notices import Refused
from kinghall.runtime.actor import Actor, Effects, Failed
from kinghall.services import Services
from kinghall.world import DeniedError

KINDS: dict[MatchKind, type[Match]] = {
    "room": Room,
    "tournament": Tournament,
    "duplicate": Duplicate,
    "competition": CompetitionTable,
}

MOST_CLUB_ROOMS = 60


def gathering_code(
    name: str, rules: TournamentRules, calendar: Calendar, now_ms: int
) -> tuple[str, int | None] | None:
    """The code of the tournament that is taking people in, and its fixed start if it has one."""
    if rules.when is None:
        return f"tournament {name}", None
    window = calendar.running(rules.when, now_ms)
    return None if window is None else (f"tournament {name} {window.end_ms}", window.end_ms)


class _Found(Struct, frozen=True):
    entering: Entering
    match_id: str | None = None
    otherwise: State | None = None  # to be opened, if there is no such match
    guess: Guess | None = None


class MatchRegistry(Actor[None]):
    def __init__(self, services: Services, address: str = MATCH_REGISTRY) -> None:
        super().__init__(address, None, is_local=address == MATCH_REGISTRY)
        self._services = services
        self._guesses = Guesses(
            by_player=Throttle(services.world.clock, free_guesses=10, seconds_a_guess=60),
            by_network=Throttle(services.world.clock, free_guesses=3_000, seconds_a_guess=10),
        )
        self._opened: dict[
            str, str
        ] = {}  # by code: contests' matches, which may be too new to be in the database

    def handle(self, message: object) -> Effects[None]:
        effects, world = Effects(None), self._services.world
        match message:
            case Entering(request=OpenRoom() as request):
                codes = [f"{world.random.randrange(10**6):06}" for _ in range(20)]
                effects.read = partial(_number_room, message, self._new_room(request), codes)
            case Entering(request=EnterRoom(typed)):
                code = "".join(filter(str.isdigit, unicodedata.normalize("NFKC", typed)))
                guess = self._guesses.charge(message.player_id, message.network)
                effects.read = lambda db: _Found(message, states.with_code(db, "room", code), guess=guess)
            case Entering(request=EnterTournament(name)) if self.address == TOURNAMENT_REGISTRY:
                state = self._new_tournament(name)
                effects.read = lambda db: _Found(message, states.with_code(db, state.kind, state.code), state)
            case Entering(request=EnterCompetition(name)) if self.address == TOURNAMENT_REGISTRY:
                effects.read = partial(_find_table, message, name, world.new_id())
            case Entering(request=EnterTournament() | EnterCompetition()):
                if not self._services.router.has(TOURNAMENT_REGISTRY):
                    raise DeniedError("try_again")
                effects.send(TOURNAMENT_REGISTRY, message)
            case Entering(request=EnterDuplicate()):
                effects.read = partial(self._new_duplicate, message, world.new_id(), world.clock.now_ms())
            case _Found():
                self._show_in(effects, message)
            case Failed(error, Entering() as entering) | Failed(error, _Found(entering)):
                refused = (
                    Refused(error.code, error.params)
                    if isinstance(error, DeniedError)
                    else Refused("try_again", {})
                )
                effects.send(
                    player_address(entering.player_id), Tell(MATCH_REGISTRY, entering.session, refused)
                )
        return effects

    def _show_in(self, effects: Effects[None], found: _Found) -> None:
        entering, state, has = found.entering, found.otherwise, self._services.router.has
        self._opened = {code: one for code, one in self._opened.items() if has(match_address(one))}
        match_id = (state and self._opened.get(state.code)) or found.match_id
        if not has(address := match_address(match_id or "")) or (state and match_id == entering.turned_away):
            if state is None:
                raise DeniedError("no_such_room")
            if state.competition is None and state.game not in self._services.settings.open_arenas:
                raise DeniedError("game_closed")
            if state.turn_seconds is None:
                state.turn_seconds = self._services.settings.timings[state.game].seconds
            effects.open(KINDS[state.kind](self._services, state))
            address = match_address(state.id)
            if self.address == TOURNAMENT_REGISTRY:
                self._opened[state.code] = state.id
        if found.guess is not None:
            found.guess.refund()
        if entering.leaving != address:  # or it is the link of the room that they are in
            effects.send(entering.leaving or address, replace(entering, bound_for=address))

    def _new_room(self, request: OpenRoom) -> State:
        request = room_terms.checked(request)
        return State(
            id=self._services.world.new_id(),
            kind="room",
            code="",
            game=request.game,
            rules=request.rules,
            seats=request.seats,
            hands=request.hands,
            bots=request.bots,
            watchable=request.watchable,
            minutes=request.minutes,
            turn_seconds=request.turn_seconds,
            draws_seats=request.draws_seats,
            club=request.club,
        )

    def _new_tournament(self, name: str) -> State:
        settings, now_ms = self._services.settings, self._services.world.clock.now_ms()
        rules = settings.tournaments.get(name)
        if rules is None or (found := gathering_code(name, rules, settings.calendar, now_ms)) is None:
            raise DeniedError("not_open")
        code, due_ms = found
        return State(
            id=self._services.world.new_id(),
            kind="tournament",
            code=code,
            game=rules.game,
            rules=settings.arenas[rules.game][0].rules,
            seats=rules.players,
            hands=rules.hands,
            bots=rules.bots,
            tournament=rules,
            name=name,
            due_ms=due_ms or (now_ms + rules.wait_seconds * 1000 if rules.wait_seconds else None),
        )

    def _new_duplicate(
        self, entering: Entering, match_id: str, now_ms: int, connection: Connection
    ) -> _Found:
        settings = self._services.settings
        terms = terms_of(connection, settings, day := settings.calendar.day(now_ms).isoformat())
        state = State(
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
        return _Found(entering, otherwise=state)


def _find_table(entering: Entering, competition_id: str, match_id: str, connection: Connection) -> _Found:
    competition = keeping.load(connection, competition_id)
    state = opening_state(competition, table_for(competition, entering.player_id), match_id)
    return _Found(entering, states.with_code(connection, state.kind, state.code), state)


def _number_room(entering: Entering, state: State, codes: list[str], connection: Connection) -> _Found:
    if state.club is not None:
        membership.require(connection, state.club, entering.player_id)
        if len(states.of_club(connection, state.club)) >= MOST_CLUB_ROOMS:
            raise DeniedError("too_many_tables", most=MOST_CLUB_ROOMS)
    state.code = next((code for code in codes if not states.with_code(connection, "room", code)), codes[0])
    return _Found(entering, otherwise=state)
