"""Draws a competition's next round, in whichever format it has."""

from collections import Counter
from collections.abc import Collection
from random import Random

from kinghall.competitions import swiss
from kinghall.competitions.competition import Competition, Pairing, Round
from kinghall.competitions.standings import going_on, standings
from kinghall.world import DeniedError


def planned_rounds(competition: Competition) -> int | None:
    """None where a knockout decides it."""
    field = len(competition.lineup)
    round_robin = field - 1 + field % 2 if field else None
    return {"swiss": competition.terms.rounds, "round_robin": round_robin}.get(competition.terms.format)


def is_complete(competition: Competition) -> bool:
    """Its last round is done."""
    if not competition.rounds or not (last := competition.rounds[-1]).has_started or not last.is_done:
        return False
    if last.is_knockout:
        return len(going_on(last, competition.lineup)) <= 1
    return len(competition.rounds) == planned_rounds(competition)


def draw(competition: Competition, resting: Collection[int], random: Random) -> None:
    """In place of a round that has not started. Those `resting` are given byes."""
    if competition.rounds and not competition.rounds[-1].has_started:
        undraw(competition)
    if competition.rounds and not competition.rounds[-1].is_done:
        raise DeniedError("round_not_done")
    if is_complete(competition):
        raise DeniedError("no_more_rounds")
    terms = competition.terms
    if terms.format == "round_robin":
        drawn = _round_robin(competition, resting)
    elif terms.format == "knockout" or len(competition.rounds) >= terms.rounds:
        drawn = _knockout(competition, resting)
    else:
        drawn = _swiss(competition, resting, random)
    if not drawn.pairings and not (terms.format == "round_robin" and competition.rounds):
        raise DeniedError("too_few_entries", least=terms.table_size)
    firsts = Counter(pairing.entries[0] for one in competition.rounds for pairing in one.pairings)
    for pairing in drawn.pairings:  # in a board game the first seat moves first
        pairing.entries.sort(key=firsts.__getitem__)
    competition.rounds.append(drawn)


def undraw(competition: Competition) -> None:
    """If that was the draw that fixed the lineup, it is open again."""
    competition.rounds.pop()
    if not any(one.is_knockout or competition.terms.format == "round_robin" for one in competition.rounds):
        competition.lineup = []


def _table(numbers: list[int], advancing: int = 0) -> Pairing:
    return Pairing(numbers, [0] * len(numbers), advancing)


def _swiss(competition: Competition, resting: Collection[int], random: Random) -> Round:
    present = {entry.number for entry in competition.entries if entry.is_present}
    ranked = [one for one in standings(competition) if one.number in present and one.number not in resting]
    if not competition.rounds:
        random.shuffle(ranked)
    tables, byes = swiss.pair(ranked, swiss.History(competition.rounds), competition.terms.table_size)
    return Round([_table(one) for one in tables], sorted({*byes, *resting}))


def _round_robin(competition: Competition, resting: Collection[int]) -> Round:
    """The circle method: one stays put, and the rest move round by a place."""
    if resting:
        raise DeniedError("no_byes_here")
    if not competition.lineup:
        competition.lineup = [entry.number for entry in competition.entries if entry.is_present]
    if len(competition.lineup) < 2:
        return Round([], [])
    places = competition.lineup + [0] * (len(competition.lineup) % 2)  # whoever meets 0 has a bye
    turn = 1 + len(competition.rounds)
    circle, drawn = [places[0], *places[turn:], *places[1:turn]], Round([], [])
    for at in range(len(circle) // 2):
        pair = [one for one in (circle[at], circle[-1 - at]) if one and not competition.entry(one).withdrawn]
        if len(pair) == 2:
            drawn.pairings.append(_table(pair))
        else:
            drawn.byes += pair
    return drawn


def _knockout(competition: Competition, resting: Collection[int]) -> Round:
    """The highest seeds get any byes, and meet the lowest that are left."""
    terms, size = competition.terms, competition.terms.table_size
    if competition.lineup:
        field = going_on(competition.rounds[-1], competition.lineup)
    else:
        present = [one.number for one in standings(competition) if competition.entry(one.number).is_present]
        field = competition.lineup = present[: terms.finalists if competition.rounds else None]
    field = [one for one in field if not competition.entry(one).withdrawn]
    advancing = _advancing(len(field), size)[: len([one for one in field if one not in resting]) // size]
    seated = [one for one in field if one not in resting][::-1][: len(advancing) * size][::-1]
    tables: list[list[int]] = [[] for _ in advancing]
    for seed, number in enumerate(seated):
        row, column = divmod(seed, len(tables))
        tables[-1 - column if row % 2 else column].append(number)
    pairings = [_table(*one) for one in zip(tables, advancing, strict=True)]
    return Round(pairings, [one for one in field if one not in seated], is_knockout=True)


def _advancing(field: int, size: int) -> list[int]:
    """For each table, how many go on, so that the field shrinks toward one that fills its tables."""
    if field <= size:
        return [1] * (field == size)
    usual, target = (1 if size % 2 else size // 2), size
    while target * size // usual < field:
        target = target * size // usual
    full, rest = divmod(field - target, size - usual)
    return [*[usual] * full, *[size - rest] * bool(rest)][: field // size]
