"""Entries, and the ways in which a person comes to hold one: a slip, or the competition's link."""

import hmac
from collections.abc import Sequence
from random import Random
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from sqlalchemy import Connection

from kinghall.clubs import membership
from kinghall.competitions import keeping
from kinghall.competitions.competition import MOST_ENTRIES, Competition, Entrant, Entry
from kinghall.players import names, naming
from kinghall.players.erasure import GONE_NAME
from kinghall.world import DeniedError

LONGEST_NAME = 24

Typed: TypeAlias = Annotated[str, Meta(max_length=240)]


class Listed(Struct, frozen=True, forbid_unknown_fields=True):
    names: Annotated[tuple[Typed, ...], Meta(max_length=2)]
    team: Typed = ""


class _Request(Struct, frozen=True, tag_field="t", tag=True, forbid_unknown_fields=True):
    pass


class SignUp(_Request, frozen=True):
    """The first name is the player's own. A partner takes their place by the slip that this makes."""

    listed: Listed


class ShowSlip(_Request, frozen=True):
    """Whoever opened a slip last holds its place, so a new phone takes over from a lost one."""

    slip: Annotated[str, Meta(max_length=40)]


class CheckIn(_Request, frozen=True):
    pass


class SignOff(_Request, frozen=True):
    """Until they have been drawn. After that, only the organiser withdraws an entry."""


EntrantRequest: TypeAlias = SignUp | ShowSlip | CheckIn | SignOff


def name_of(typed: str) -> str:
    if (name := names.plain_text(typed, LONGEST_NAME)) is None:
        raise DeniedError("bad_entrant_name", longest=LONGEST_NAME)
    return name


def new_entrant(name: str, random: Random) -> Entrant:
    return Entrant(name_of(name), random.randbytes(10).hex())


def takes_late_entries(competition: Competition) -> bool:
    return not competition.is_over and not competition.lineup


def add(competition: Competition, lines: Sequence[Listed], random: Random) -> list[Entry]:
    if not takes_late_entries(competition):
        raise DeniedError("entries_closed")
    if len(competition.entries) + len(lines) > MOST_ENTRIES:
        raise DeniedError("too_many_entries", most=MOST_ENTRIES)
    added = []
    for line in lines:
        if len(line.names) != competition.terms.team_size:
            raise DeniedError("malformed")
        team = name_of(line.team) if line.team.strip() else ""
        added.append(Entry(competition.next_number, team, [new_entrant(one, random) for one in line.names]))
        competition.next_number += 1
    competition.entries += added
    return added


def is_drawn(competition: Competition, entry: Entry) -> bool:
    tables = (
        numbers for one in competition.rounds for numbers in (one.byes, *(it.entries for it in one.pairings))
    )
    return any(entry.number in numbers for numbers in (competition.lineup, *tables))


def serve(connection: Connection, competition_id: str, me: str, request: EntrantRequest, seed: int) -> None:
    with keeping.changing(connection, competition_id) as competition:
        place = competition.place_of(me)
        match request:
            case ShowSlip(slip):
                _show_slip(connection, competition, me, slip)
            case _ if competition.is_over:
                raise DeniedError("competition_over")
            case SignUp(listed) if place is None:
                _sign_up(connection, competition, me, listed, Random(seed))
            case CheckIn() if place is None:
                raise DeniedError("not_entered")
            case CheckIn() if place:
                place[1].checked_in = True
            case SignOff() if place:
                _sign_off(competition, *place)


def forget(connection: Connection, player_id: str) -> None:
    """Before a player is deleted. Their results are also their rivals', and so stay, unnamed."""
    for competition_id in keeping.entered_by(connection, player_id):
        with keeping.changing(connection, competition_id) as competition:
            if place := competition.place_of(player_id):
                entry, entrant = place
                entrant.name, entrant.player_id, entrant.slip, entrant.checked_in = GONE_NAME, None, "", False
                if not is_drawn(competition, entry) and not any(one.slip for one in entry.entrants):
                    competition.entries.remove(entry)


def _sign_up(
    connection: Connection, competition: Competition, me: str, listed: Listed, random: Random
) -> None:
    if not competition.terms.takes_entries:
        raise DeniedError("entries_closed")
    if (
        competition.club_id
        and membership.role_of(connection, competition.club_id, me) not in membership.MEMBERS
    ):
        raise DeniedError("members_only")
    [entry] = add(competition, [listed], random)
    _hold(connection, entry.entrants[0], me)


def _show_slip(connection: Connection, competition: Competition, me: str, slip: str) -> None:
    everyone = (one for entry in competition.entries for one in entry.entrants if one.slip)
    entrant = next((one for one in everyone if hmac.compare_digest(one.slip.encode(), slip.encode())), None)
    if entrant is None:
        raise DeniedError("wrong_slip")
    if entrant.player_id != me and not competition.is_over:
        if held := competition.place_of(me):
            raise DeniedError("entered_already", name=held[1].name)
        _hold(connection, entrant, me)


def _hold(connection: Connection, entrant: Entrant, me: str) -> None:
    """Someone who has not chosen a name yet goes by the one on the list."""
    entrant.player_id = me
    if names.clean(entrant.name) and not naming.has_chosen(connection, me):
        naming.choose_first(connection, me, entrant.name)


def _sign_off(competition: Competition, entry: Entry, entrant: Entrant) -> None:
    """A partner who has come keeps the entry."""
    if is_drawn(competition, entry):
        raise DeniedError("drawn_already")
    entrant.player_id, entrant.checked_in = None, False
    if not any(one.player_id for one in entry.entrants):
        competition.entries.remove(entry)
