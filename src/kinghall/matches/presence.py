"""The people in a match who are here now, and what they are told."""

from collections import defaultdict
from typing import Any

from msgspec import Struct

from kinghall.matches.state import Entrant, State
from kinghall.players.persona import Persona
from kinghall.protocol import match_notices as notices
from kinghall.protocol.addresses import match_address, player_address
from kinghall.protocol.messages import Tell
from kinghall.protocol.notices import BaseNotice
from kinghall.runtime.actor import Effects
from kinghall.world import Clock


class Present(Struct):
    session: str | None = None
    pledge: str | None = None
    trusts: bool = False  # in the next hand, which is a redeal


class Deadlines(Struct):
    """In steady time, since the wall's can step. A restart sets them again."""

    start_ms: int | None = None
    end_ms: int | None = None  # of a match that is timed, as of when it was last looked at
    poll_ms: int = 0
    absences: dict[int, int] = {}  # by a heat's first number: when it deals without those who are away


class MatchPresence:
    """None of this is stored: pages say it again when they return, and names are looked up afresh."""

    def __init__(self, clock: Clock, match_id: str, deadlines: Deadlines) -> None:
        self.personas: dict[str, Persona] = {}
        self.of: defaultdict[str, Present] = defaultdict(Present)
        self._clock = clock
        self._address = match_address(match_id)
        self._deadlines = deadlines

    def is_here(self, entrant: Entrant) -> bool:
        return entrant.player_id is not None and self.of[entrant.player_id].session is not None

    def persona(self, entrant: Entrant) -> Persona:
        return self.personas[entrant.who] if isinstance(entrant.who, str) else entrant.who

    def tell(self, effects: Effects[Any], player_id: str, notice: BaseNotice) -> None:
        if session := self.of[player_id].session:
            effects.send(player_address(player_id), Tell(self._address, session, notice))

    def show(self, effects: Effects[State]) -> None:
        contenders = tuple(map(self._contender, effects.state.entrants))
        for player_id, entrant in effects.state.people().items():
            self.tell(effects, player_id, self._notice(effects.state, entrant, contenders))

    def _contender(self, entrant: Entrant) -> notices.Contender:
        persona = self.persona(entrant)
        return notices.Contender(
            number=entrant.number,
            name=persona.name,
            avatar=persona.avatar,
            bot=isinstance(entrant.who, Persona),
            online=self.is_here(entrant),
            left=entrant.quit,
            seat=entrant.seat,
            ready=entrant.ready,
            muted=entrant.muted,
            score=entrant.score,
            place=entrant.place,
            prize=entrant.prize,
            joined_at=entrant.joined_at,
        )

    def _notice(self, state: State, me: Entrant, contenders: tuple[notices.Contender, ...]) -> notices.Match:
        heat, titled, deadlines = state.heat_of(me), state.tournament, self._deadlines
        poll = notices.Poll(tuple(state.agreed), tuple(state.refused), self._until(deadlines.poll_ms) or 0)
        return notices.Match(
            id=state.id,
            kind=state.kind,
            code=state.code if state.kind == "room" else "",
            title=titled.title if titled else state.name if state.competition else "",
            title_en=titled.title_en if titled else "",
            game=state.game,
            rules=state.rules,
            base=state.base,
            bots=state.bots,
            seats=state.seats,
            hands=state.hands,
            played=heat.played if heat else 0,
            round=state.round,
            phase=state.phase,
            dissolved=state.dissolved,
            watchable=state.watchable,
            me=me.number,
            owner=state.owner,
            contenders=contenders,
            table=tuple(heat.sitting) if heat else (),
            sheet=tuple(state.sheet),
            poll=poll if state.agreed else None,
            starts_in_ms=self._until(deadlines.start_ms) if state.phase == "gathering" else None,
            at_table=state.phase == "playing" and heat is not None and heat.hand is not None,
            waits_ms=self._until(deadlines.absences.get(heat.numbers[0])) if heat and not heat.hand else None,
            minutes=state.minutes,
            left_ms=self._until(deadlines.end_ms) if state.phase == "playing" else None,
            turn_seconds=state.turn_seconds,
            draws_seats=state.draws_seats,
            held=state.is_held,
            held_by=state.held_by,
            competition=state.competition.competition if state.competition else None,
            table_number=state.competition.table if state.competition else None,
        )

    def _until(self, steady_ms: int | None) -> int | None:
        return None if steady_ms is None else max(0, steady_ms - self._clock.steady_ms())
