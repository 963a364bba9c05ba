"""All of a competition. It is stored whole, so a field may come or go but never change."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from kinghall.games.arena import Level
from kinghall.games.registry import GAMES
from kinghall.games.rules import Carry
from kinghall.players.persona import Persona
from kinghall.protocol.requests import Name
from kinghall.world import DeniedError

Format: TypeAlias = Literal["swiss", "round_robin", "knockout", "swiss_knockout"]
Outcome: TypeAlias = Literal["played", "corrected", "forfeit"]

MOST_ENTRIES = 128


class Terms(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    title: Annotated[str, Meta(max_length=300)]
    notice: Annotated[str, Meta(max_length=2_000)] = ""
    game: Name
    rules: dict[str, Any]
    seats: Annotated[int, Meta(ge=2, le=9)]
    format: Format
    rounds: Annotated[int, Meta(ge=1, le=15)] = 5  # of Swiss
    finalists: Annotated[int, Meta(ge=2, le=MOST_ENTRIES)] = 8  # who go on from Swiss to the knockout
    hands: Annotated[int, Meta(ge=0, le=50)] = 0  # in a round
    minutes: Annotated[int, Meta(ge=0, le=240)] = 0
    turn_seconds: Annotated[int, Meta(ge=5, le=7_200)] | None = None
    bots: Level = "adept"  # for any that the organiser seats
    takes_entries: bool = True  # by its link
    prizes: Annotated[tuple[Annotated[int, Meta(ge=1, le=10**9)], ...], Meta(max_length=10)] = ()

    @property
    def team_size(self) -> int:
        return 2 if GAMES[self.game].partners else 1

    @property
    def table_size(self) -> int:
        """In entries."""
        return self.seats // self.team_size


class Entrant(Struct, omit_defaults=True):
    name: str
    slip: str  # the secret in their personal link
    player_id: str | None = None  # once they have opened it
    bot: Persona | None = None
    checked_in: bool = False


class Entry(Struct, omit_defaults=True):
    """One player, or a fixed pair."""

    number: int
    team: str
    entrants: list[Entrant]
    withdrawn: bool = False

    @property
    def is_present(self) -> bool:
        return not self.withdrawn and all(one.checked_in for one in self.entrants)


class Pairing(Struct, omit_defaults=True):
    entries: list[int]  # in the order of their seats
    scores: list[int]
    advancing: int = 0  # in a knockout
    played: int = 0
    carry: Carry = {}
    outcome: Outcome | None = None
    forfeited: list[int] = []
    extra_hands: int | None = None  # dealt past the limit, once it has been reached with no result
    redeals: int = 0  # that the organiser has asked for


class Round(Struct, omit_defaults=True):
    pairings: list[Pairing]
    byes: list[int]
    is_knockout: bool = False
    has_started: bool = False
    is_paused: bool = False
    spent_ms: int = 0
    clocked_ms: int = 0  # the wall's time when `spent_ms` was last raised

    @property
    def is_done(self) -> bool:
        return all(pairing.outcome for pairing in self.pairings)


class Competition(Struct, kw_only=True):
    id: str
    club_id: str  # empty for the host's
    made_ms: int
    terms: Terms
    entries: list[Entry] = []
    next_number: int = 1
    rounds: list[Round] = []
    lineup: list[int] = []  # of a round robin or a knockout, fixed at its first draw: the best first
    featured: int = 0  # the table that the stage shows
    is_over: bool = False
    orders: int = 0  # the lines in its log

    @property
    def current(self) -> Round | None:
        """The round that has started, and has not been followed by another draw."""
        is_on = not self.is_over and self.rounds and self.rounds[-1].has_started
        return self.rounds[-1] if is_on else None

    @property
    def clock_runs(self) -> bool:
        now = self.current
        return bool(now and not (now.is_paused or now.is_done) and self.left_ms)

    @property
    def left_ms(self) -> int | None:
        """Of the latest round, if rounds are timed."""
        is_timed = self.terms.minutes and self.rounds
        return max(0, self.terms.minutes * 60_000 - self.rounds[-1].spent_ms) if is_timed else None

    def entry(self, number: int) -> Entry:
        if (found := next((one for one in self.entries if one.number == number), None)) is None:
            raise DeniedError("no_such_entry")
        return found

    def pairing(self, round_number: int, table: int) -> Pairing:
        """Rounds count from 1, and tables from 0."""
        if not 0 < round_number <= len(self.rounds) or table >= len(self.rounds[round_number - 1].pairings):
            raise DeniedError("no_such_table")
        return self.rounds[round_number - 1].pairings[table]

    def place_of(self, player_id: str) -> tuple[Entry, Entrant] | None:
        everyone = ((entry, one) for entry in self.entries for one in entry.entrants)
        return next((found for found in everyone if found[1].player_id == player_id), None)

    def table_of(self, entry: Entry) -> int | None:
        """In the latest round."""
        pairings = self.rounds[-1].pairings if self.rounds else []
        return next((table for table, one in enumerate(pairings) if entry.number in one.entries), None)

    def seating(self, pairing: Pairing) -> list[Entrant]:
        """By seat. Partners face each other."""
        entries = [self.entry(number) for number in pairing.entries]
        return [entry.entrants[slot] for slot in range(self.terms.team_size) for entry in entries]

    def player_ids(self) -> set[str]:
        return {one.player_id for entry in self.entries for one in entry.entrants if one.player_id}
