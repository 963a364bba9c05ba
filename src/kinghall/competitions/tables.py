"""Between a competition and the matches at its tables: what each is told, and what it reports."""

from msgspec import Struct
from sqlalchemy import Connection

from kinghall.competitions import keeping
from kinghall.competitions.competition import Competition, Pairing
from kinghall.games.rules import LAST_HAND, Carry
from kinghall.players.persona import Persona
from kinghall.world import DeniedError

MOST_EXTRA_HANDS = 3  # for a tie in a knockout
MOST_HANDS = 200  # in a round that ends by time


class TableRef(Struct, frozen=True):
    competition: str
    round: int
    table: int

    @property
    def code(self) -> str:
        """Of its match."""
        return f"competition {self.competition} {self.round} {self.table}"


class Instructions(Struct, frozen=True, kw_only=True):
    is_open: bool = False
    is_paused: bool = False
    sitters: tuple[str | Persona | None, ...] = ()  # None for a slip that nobody has opened
    played: int = 0
    redeals: int = 0
    left_ms: int | None = None
    is_timed_out: bool = False  # the table is to report, and deal no more until it has heard back


def instructions(competition: Competition | None, ref: TableRef, now_ms: int) -> Instructions:
    if competition is None or (now := competition.current) is None or len(competition.rounds) != ref.round:
        return Instructions()
    pairing = now.pairings[ref.table]
    return Instructions(
        is_open=pairing.outcome is None,
        is_paused=now.is_paused,
        sitters=tuple(one.bot or one.player_id for one in competition.seating(pairing)),
        played=pairing.played,
        redeals=pairing.redeals,
        left_ms=time_left_ms(competition, now_ms),
        is_timed_out=competition.left_ms == 0 and pairing.extra_hands is None,
    )


def time_left_ms(competition: Competition, now_ms: int) -> int | None:
    """Smoothed between the clock's beats, by a wall clock that is trusted for a few seconds only."""
    if (left_ms := competition.left_ms) is None or not competition.clock_runs:
        return left_ms
    since_ms = now_ms - competition.rounds[-1].clocked_ms
    return max(1, left_ms - since_ms) if 0 <= since_ms < 5_000 else left_ms


def table_for(competition: Competition, player_id: str) -> TableRef:
    """Where the player is due now."""
    place, now = competition.place_of(player_id), competition.current
    table = place and competition.table_of(place[0])
    if now is None or table is None or now.pairings[table].outcome:
        raise DeniedError("no_table_for_you")
    if not all(one.bot or one.player_id for one in competition.seating(now.pairings[table])):
        raise DeniedError("table_not_ready")
    return TableRef(competition.id, len(competition.rounds), table)


def report_hand(connection: Connection, ref: TableRef, nets: tuple[int, ...], carry: Carry) -> None:
    """The nets are by the seats of the round's first hand. A table that has been ruled on is not heard."""
    if _is_open(connection, ref):
        with keeping.changing(connection, ref.competition) as competition:
            pairing = competition.pairing(ref.round, ref.table)
            pairing.scores = [score + net for score, net in zip(pairing.scores, nets, strict=False)]
            pairing.played, pairing.carry = pairing.played + 1, carry
            _conclude_if_due(competition, pairing)


def report_time(connection: Connection, ref: TableRef) -> None:
    """Time ran out between two hands."""
    if _is_open(connection, ref):
        with keeping.changing(connection, ref.competition) as competition:
            if (pairing := competition.pairing(ref.round, ref.table)).extra_hands is None:
                _conclude_if_due(competition, pairing)


def _is_open(connection: Connection, ref: TableRef) -> bool:
    return instructions(keeping.find(connection, ref.competition), ref, 0).is_open


def _conclude_if_due(competition: Competition, pairing: Pairing) -> None:
    """A table that has played nothing, or is tied for a place in the next round, plays on."""
    is_due = pairing.played >= (competition.terms.hands or MOST_HANDS) or LAST_HAND in pairing.carry
    if not is_due and competition.left_ms != 0:
        return
    best = sorted(pairing.scores, reverse=True)
    is_tied = pairing.advancing > 0 and best[pairing.advancing - 1] == best[pairing.advancing]
    extra_hands = pairing.extra_hands or 0
    if pairing.played and not (is_tied and extra_hands < MOST_EXTRA_HANDS):
        pairing.outcome = "played"
    else:
        pairing.extra_hands = extra_hands + 1
