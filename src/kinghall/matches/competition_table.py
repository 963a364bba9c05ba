"""One table in one round of a competition. It reads what the organiser wants, and brings itself in line."""

from functools import partial

from sqlalchemy import Connection

from kinghall.competitions import keeping, tables
from kinghall.competitions.competition import Competition
from kinghall.competitions.tables import Instructions, TableRef
from kinghall.matches.match import Chore, Match
from kinghall.matches.state import Entrant, Heat, State
from kinghall.protocol.addresses import ROUND_CLOCKS, table_address
from kinghall.protocol.messages import CallOff, Played, Reread, Tick
from kinghall.runtime.actor import Effects, Started
from kinghall.services import Services
from kinghall.world import DeniedError

REREAD_MS = 3_000


def opening_state(competition: Competition, ref: TableRef, match_id: str) -> State:
    """A table closes when everyone has left it, and opens again from the competition's own score."""
    terms, pairing = competition.terms, competition.pairing(ref.round, ref.table)
    sitters = [one.bot or str(one.player_id) for one in competition.seating(pairing)]
    scores = pairing.scores * terms.team_size
    return State(
        id=match_id,
        kind="competition",
        code=ref.code,
        game=terms.game,
        rules=terms.rules,
        seats=terms.seats,
        hands=terms.hands,
        minutes=terms.minutes,
        bots=terms.bots,
        turn_seconds=terms.turn_seconds,
        phase="playing",
        entrants=[
            Entrant(seat, who, seat, score=scores[seat], quit=isinstance(who, str))
            for seat, who in enumerate(sitters)
        ],
        heats=[Heat(list(range(terms.seats)), played=pairing.played, carry=pairing.carry)],
        round=ref.round,
        competition=ref,
        name=terms.title,
        redeals=pairing.redeals,
    )


class CompetitionTable(Match):
    """Nothing is dealt until everyone is here, and no bot takes the seat of someone who is not."""

    absence_ms = None

    def __init__(self, services: Services, state: State) -> None:
        super().__init__(services, state)
        assert state.competition is not None
        self._ref = state.competition
        self._told: Instructions | None = None

    def handle(self, message: object) -> Effects[State]:
        if isinstance(message, Reread):
            effects = Effects(self.state, read=partial(self._look, self.services.world.clock.now_ms()))
            effects.after(REREAD_MS, Reread())
            return effects
        if isinstance(message, Instructions):
            self._hear_instructions(message)
        if isinstance(message, Instructions) and not self.state.next_seq:
            return Effects(self.state)  # its first entrant is on the way
        effects = super().handle(message)
        if isinstance(message, Started | Played):
            effects.then(Reread())
        if isinstance(message, Instructions):
            self._pass_on_instructions(effects, message)
        return effects

    def admit(self, draft: State, player_id: str) -> None:
        own = next((one for one in draft.entrants if one.who == player_id), None)
        if own is None or (self._told and not (self._told.is_open and player_id in self._told.sitters)):
            raise DeniedError("table_not_ready")
        own.quit = False

    def newcomers(self) -> list[str]:
        return [one for one in (self._told.sitters if self._told else ()) if isinstance(one, str)]

    def is_done_with(self, me: Entrant) -> bool:
        return self._told is not None and not self._told.is_open and self.state.heats[0].hand is None

    def may_deal(self, draft: State, heat: Heat) -> bool:
        told = self._told
        if told is None or not told.is_open or told.is_timed_out or told.played != heat.played:
            return False
        sitters = tuple(one.who for one in draft.entrants if not one.quit)
        return not draft.is_held and sitters == told.sitters

    def scored(self, draft: State, heat: Heat, nets: tuple[int, ...]) -> Chore:
        draft.sheet.append(nets)
        return partial(tables.report_hand, ref=self._ref, nets=nets, carry=heat.carry)

    def progress(self, draft: State) -> Chore | None:
        told, [heat] = self._told, draft.heats
        if told is None:
            return None
        draft.is_held = told.is_open and told.is_paused
        if heat.hand is not None:
            return None
        if not told.is_open:
            for entrant in draft.entrants if self.is_rested(heat) else ():
                entrant.quit = True
            return None
        draft.redeals = told.redeals
        for entrant, wanted in zip(draft.entrants, told.sitters, strict=True):
            if entrant.who != wanted:
                entrant.who, entrant.quit = wanted or entrant.who, wanted is None or isinstance(wanted, str)
        if told.is_timed_out and not draft.is_time_up:
            draft.is_time_up = True
            return partial(tables.report_time, ref=self._ref)
        return None

    def _look(self, now_ms: int, connection: Connection) -> Instructions:
        return tables.instructions(keeping.find(connection, self._ref.competition), self._ref, now_ms)

    def _hear_instructions(self, told: Instructions) -> None:
        self._told = told
        self.deadlines.end_ms = None if told.left_ms is None else self.steady_ms() + told.left_ms

    def _pass_on_instructions(self, effects: Effects[State], told: Instructions) -> None:
        hand = self.state.heats[0].hand
        if hand is not None and (not told.is_open or told.redeals != self.state.redeals):
            effects.send(table_address(hand), CallOff())
        if told.left_ms and not told.is_paused:
            effects.send(ROUND_CLOCKS, Tick())
