"""What is shown of a competition: to anyone with its link, to an entrant, and to its organiser."""

from typing import Literal, TypeAlias

from msgspec import Struct
from sqlalchemy import Connection, select

from kinghall.competitions import draws, entering, log
from kinghall.competitions.competition import Competition, Entrant, Entry, Format, Outcome, Terms
from kinghall.competitions.service import open_matches, prizes
from kinghall.competitions.standings import Standing, points_at, standings
from kinghall.competitions.tables import time_left_ms
from kinghall.matches.featured import featured_hand
from kinghall.players import guests
from kinghall.store.schema import members

Stage: TypeAlias = Literal["entry", "drawn", "playing", "paused", "between", "over"]


class Poster(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    game: str
    format: Format
    stage: Stage
    round: int
    entries: int
    is_mine: bool


class Posters(Struct, frozen=True):
    competitions: list[Poster]


class ShownEntrant(Struct, omit_defaults=True):
    name: str
    bot: bool = False
    claimed: bool = False
    checked_in: bool = False
    seated: bool = False  # at their table in the latest round


class ShownEntry(Struct, frozen=True):
    number: int
    team: str
    entrants: list[ShownEntrant]
    withdrawn: bool


class ShownPairing(Struct, frozen=True, omit_defaults=True):
    entries: list[int]
    scores: list[int]
    played: int
    points: list[int] | None = None  # once it is done
    outcome: Outcome | None = None
    forfeited: list[int] = []
    advancing: int = 0


class ShownRound(Struct, frozen=True):
    pairings: list[ShownPairing]
    byes: list[int]
    is_knockout: bool


class OwnPlace(Struct, frozen=True):
    entry: int
    slot: int
    table: int | None
    may_sign_off: bool
    partners_slip: str | None  # while nobody has opened it


class CompetitionPage(Struct, frozen=True, kw_only=True):
    id: str
    terms: Terms
    stage: Stage
    entries: list[ShownEntry]
    rounds: list[ShownRound]
    planned_rounds: int | None
    standings: list[Standing]
    prizes: dict[int, int]  # by entry, as the standings are now
    left_ms: int | None
    takes_entries: bool
    featured: tuple[int, str] | None  # a table, and the hand there
    mine: OwnPlace | None


class Slip(Struct):
    entry: int
    slot: int
    secret: str
    player_id: str | None
    online: bool = False


class ShownLine(Struct, frozen=True):
    line: log.OrderLine
    by: str | None  # the admin's name


class Desk(Struct, frozen=True, kw_only=True):
    """The organiser's."""

    page: CompetitionPage
    slips: list[Slip]
    lines: list[ShownLine]
    is_complete: bool
    takes_late_entries: bool
    featured: int


def stage_of(competition: Competition) -> Stage:
    if competition.is_over or not competition.rounds:
        return "over" if competition.is_over else "entry"
    if (now := competition.current) is None:
        return "drawn"
    return "between" if now.is_done else "paused" if now.is_paused else "playing"


def poster(competition: Competition, me: str | None) -> Poster:
    return Poster(
        id=competition.id,
        title=competition.terms.title,
        game=competition.terms.game,
        format=competition.terms.format,
        stage=stage_of(competition),
        round=len(competition.rounds),
        entries=sum(not one.withdrawn for one in competition.entries),
        is_mine=me in competition.player_ids(),
    )


def page(connection: Connection, competition: Competition, me: str | None, now_ms: int) -> CompetitionPage:
    at_tables = members.c.match_id.in_(open_matches(connection, competition).values())
    seated = set(connection.scalars(select(members.c.player_id).where(at_tables)))

    def shown(one: Entrant) -> ShownEntrant:
        is_bot = one.bot is not None
        return ShownEntrant(
            one.name, is_bot, is_bot or bool(one.player_id), one.checked_in, is_bot or one.player_id in seated
        )

    place = None if me is None else competition.place_of(me)
    return CompetitionPage(
        id=competition.id,
        terms=competition.terms,
        stage=stage_of(competition),
        entries=[
            ShownEntry(one.number, one.team, [*map(shown, one.entrants)], one.withdrawn)
            for one in competition.entries
        ],
        rounds=rounds(competition),
        planned_rounds=draws.planned_rounds(competition),
        standings=standings(competition),
        prizes=prizes(competition),
        left_ms=time_left_ms(competition, now_ms),
        takes_entries=competition.terms.takes_entries and entering.takes_late_entries(competition),
        featured=featured_hand(connection, competition),
        mine=place and _own_place(competition, *place),
    )


def rounds(competition: Competition) -> list[ShownRound]:
    return [
        ShownRound(
            [
                ShownPairing(
                    one.entries,
                    one.scores,
                    one.played,
                    one.outcome and points_at(one),
                    one.outcome,
                    one.forfeited,
                    one.advancing,
                )
                for one in drawn.pairings
            ],
            drawn.byes,
            drawn.is_knockout,
        )
        for drawn in competition.rounds
    ]


def desk(connection: Connection, competition: Competition, now_ms: int) -> Desk:
    lines = log.latest(connection, competition.id)
    admins = {one: guests.find(connection, one).persona.name for one in {line.by for line in lines} if one}
    return Desk(
        page=page(connection, competition, None, now_ms),
        slips=[
            Slip(entry.number, slot, one.slip, one.player_id)
            for entry in competition.entries
            for slot, one in enumerate(entry.entrants)
            if one.slip
        ],
        lines=[ShownLine(line, admins.get(line.by or "")) for line in lines],
        is_complete=draws.is_complete(competition),
        takes_late_entries=entering.takes_late_entries(competition),
        featured=competition.featured,
    )


def _own_place(competition: Competition, entry: Entry, me: Entrant) -> OwnPlace:
    unopened = (one.slip for one in entry.entrants if one.slip and one.player_id is None)
    return OwnPlace(
        entry.number,
        next(slot for slot, one in enumerate(entry.entrants) if one is me),
        competition.table_of(entry),
        not entering.is_drawn(competition, entry),
        next(unopened, None),
    )
