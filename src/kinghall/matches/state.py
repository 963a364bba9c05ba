"""A match's whole state. Each change journals all of it, so a field may come or go but never change."""

from collections.abc import Collection
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, bindparam, select

from kinghall.clubs.scoring import Sitting
from kinghall.competitions.tables import TableRef
from kinghall.config.contests import TournamentRules
from kinghall.games.arena import Level
from kinghall.games.rules import Carry
from kinghall.players.persona import Persona
from kinghall.protocol.addresses import match_address
from kinghall.protocol.match_notices import MatchKind, Phase
from kinghall.store import journal
from kinghall.store.database import insert_new
from kinghall.store.schema import matches, members, seats
from kinghall.store.statement import Statement
from kinghall.world import DeniedError

MOST_HANDS = 200  # in a match that names no number


class Entrant(Struct, omit_defaults=True):
    number: int
    who: str | Persona  # a player's id, or a bot
    seat: int | None = None
    ready: bool = False
    muted: bool = False
    score: int = 0
    place: int | None = None
    prize: int = 0
    quit: bool = False
    forfeited: bool = False  # quit a tournament while still in it
    joined_at: int | None = None  # for a stand-in: how many hands had been played

    @property
    def player_id(self) -> str | None:
        """None for a bot, and for someone who has gone."""
        return self.who if isinstance(self.who, str) and not self.quit else None


class Heat(Struct):
    """One table's run of hands."""

    numbers: list[int]  # by their seats in the first hand
    hand: str | None = None  # the one being played
    last_hand: str | None = None
    played: int = 0
    carry: Carry = {}
    turned: int = 0  # how many seats everyone has moved round, in a game that rotates

    @property
    def sitting(self) -> list[int]:
        """The numbers by their seats in the latest hand."""
        return self.numbers[self.turned :] + self.numbers[: self.turned]


class State(Struct, kw_only=True):
    id: str
    kind: MatchKind
    code: str  # by which it is found while it takes people in
    game: str
    rules: dict[str, Any]
    seats: int
    hands: int  # 0 until the time is up, or the game itself has ended the match
    bots: Level
    turn_seconds: int | None = None  # 0 for no clock; schema 9 kept none
    minutes: int = 0
    spent_ms: int = 0  # of a room's minutes, as of its last change
    is_time_up: bool = False
    is_held: bool = False
    base: int = 1
    phase: Phase = "gathering"
    writer: str = ""  # differs for each process, so that a takeover's entry collides with the old process's
    next_seq: int = 0  # of its journal
    entrants: list[Entrant] = []
    next_number: int = 0
    heats: list[Heat] = []
    round: int = 0
    sheet: list[tuple[int, ...]] = []

    owner: int | None = None
    watchable: bool = False
    barred: list[str] = []
    agreed: list[int] = []
    refused: list[int] = []
    dissolved: bool = False
    held_by: int | None = None
    draws_seats: bool = False
    planned_hands: int | None = None  # once the game has cut `hands` short
    club: str | None = None
    sitting: Sitting | None = None

    competition: TableRef | None = None
    redeals: int = 0

    tournament: TournamentRules | None = None
    name: str = ""  # the tournament's id, the duplicate set's day, or the competition's title
    due_ms: int | None = None  # when the tournament starts, or the duplicate day ends

    def copy(self) -> "State":
        """By way of its stored form, which is many times quicker than `deepcopy`."""
        return msgspec.json.decode(msgspec.json.encode(self), type=State)

    def entrant(self, number: int) -> Entrant:
        found = next((one for one in self.entrants if one.number == number), None)
        if found is None:
            raise DeniedError("stale")
        return found

    def add(self, who: str | Persona, seat: int | None = None) -> Entrant:
        self.entrants.append(Entrant(self.next_number, who, seat))
        self.next_number += 1
        return self.entrants[-1]

    def is_played_out(self, heat: Heat) -> bool:
        return heat.played >= (self.hands or MOST_HANDS) or (self.is_time_up and heat.played > 0)

    def heat_of(self, entrant: Entrant) -> Heat | None:
        """Where the entrant plays, or in a room watches."""
        return next((one for one in self.heats if entrant.number in one.numbers or self.kind == "room"), None)

    def people(self) -> dict[str, Entrant]:
        return {one.player_id: one for one in self.entrants if one.player_id}


def save(connection: Connection, before: State, after: State, node: str, at_ms: int) -> bool:
    """Journal the state, and keep the members in step. False if this was done before."""
    seq, body = before.next_seq, msgspec.json.encode(after).decode()
    if not journal.append(connection, match_address(after.id), seq, body, at_ms):
        return False
    if seq == 0 and not insert_new(
        connection, matches, id=after.id, kind=after.kind, code=after.code, node=node, club_id=after.club
    ):
        raise DeniedError("try_again")  # the code has just been taken
    if after.code != before.code:
        connection.execute(matches.update().filter_by(id=after.id).values(code=after.code))
    for player_id in sorted(before.people().keys() - after.people().keys()):
        connection.execute(members.delete().filter_by(player_id=player_id))
    for player_id in sorted(after.people().keys() - before.people().keys()):
        if connection.scalar(select(seats.c.hand_id).filter_by(player_id=player_id)):
            raise DeniedError("still_playing")
        if not insert_new(connection, members, player_id=player_id, match_id=after.id):
            raise DeniedError("in_match")
    if not after.people():
        connection.execute(matches.delete().filter_by(id=after.id))
    return True


def open_matches(connection: Connection, ids: Collection[str]) -> list[State]:
    """Those of these that are still open."""
    everyone = connection.scalars(select(matches.c.id).order_by(matches.c.id)).all()
    return [latest(connection, match_id) for match_id in everyone if match_id in ids]


def of_club(connection: Connection, club_id: str) -> list[State]:
    ids = connection.scalars(select(matches.c.id).filter_by(club_id=club_id).order_by(matches.c.id)).all()
    return [latest(connection, match_id) for match_id in ids]


def latest(connection: Connection, match_id: str) -> State:
    seq, body = journal.last(connection, match_address(match_id))
    return msgspec.structs.replace(msgspec.json.decode(body, type=State), next_seq=seq + 1)


def with_code(connection: Connection, kind: MatchKind, code: str) -> str | None:
    match_id: str | None = connection.scalar(select(matches.c.id).filter_by(kind=kind, code=code))
    return match_id


_MATCH_OF = Statement(select(members.c.match_id).filter_by(player_id=bindparam("player")))


def match_of(connection: Connection, player_id: str) -> str | None:
    match_id: str | None = _MATCH_OF.value(connection, player=player_id)
    return match_id
