"""Points, tie-breaks and places. They are worked out afresh from the rounds, so a correction reaches all."""

from collections.abc import Sequence

from msgspec import Struct

from kinghall.competitions.competition import Competition, Pairing, Round


class Standing(Struct):
    """The tie-breaks are in the order in which they apply. The earlier entry wins the last tie."""

    number: int
    points: int = 0
    margin: int = 0  # the sum of its scores: in a climb, the difference in levels
    opponents: int = 0  # the sum of their points
    wins: int = 0
    reached: int = 0  # rounds of the knockout
    is_out: bool = False  # of the knockout


def bye_points(table_size: int) -> int:
    """One more than a table's average, which between two is a win."""
    return table_size


def points_at(pairing: Pairing) -> list[int]:
    """2 for each rival outscored, and 1 for each tie. A forfeit is a bye for the others."""
    if pairing.forfeited:
        walkover = bye_points(len(pairing.entries))
        return [0 if number in pairing.forfeited else walkover for number in pairing.entries]
    return [sum((own > one) + (own >= one) for one in pairing.scores) - 1 for own in pairing.scores]


def finishing_order(pairing: Pairing, lineup: Sequence[int]) -> list[int]:
    """At a knockout's table. A tie goes to the higher seed."""
    scores = dict(zip(pairing.entries, pairing.scores, strict=True))
    return sorted(scores, key=lambda one: (one in pairing.forfeited, -scores[one], lineup.index(one)))


def going_on(knockout: Round, lineup: Sequence[int]) -> list[int]:
    through = set(knockout.byes)
    for pairing in knockout.pairings:
        through |= set(finishing_order(pairing, lineup)[: pairing.advancing]) - set(pairing.forfeited)
    return [number for number in lineup if number in through]


def standings(competition: Competition) -> list[Standing]:
    """Best first. A table counts once it is done. Swiss points stay as they were through a knockout."""
    started = [one for one in competition.rounds if one.has_started]
    scoring = [one for one in started if competition.terms.format == "knockout" or not one.is_knockout]
    table = _totals(competition, scoring)
    ranked = sorted(
        table.values(), key=lambda it: (-it.points, -it.margin, -it.opponents, -it.wins, it.number)
    )
    knockouts = [one for one in started if one.is_knockout]
    return _after_knockout(ranked, knockouts, competition.lineup) if knockouts else ranked


def _totals(competition: Competition, rounds: Sequence[Round]) -> dict[int, Standing]:
    table = {entry.number: Standing(entry.number) for entry in competition.entries}
    done = [pairing for one in rounds for pairing in one.pairings if pairing.outcome]
    for number in (number for one in rounds for number in one.byes):
        table[number].points += bye_points(competition.terms.table_size)
    for pairing in done:
        for number, points, score in zip(pairing.entries, points_at(pairing), pairing.scores, strict=True):
            table[number].points += points
            if not pairing.forfeited:
                table[number].margin += score
                table[number].wins += points == 2 * (len(pairing.entries) - 1)
    for pairing in (one for one in done if not one.forfeited):
        for number in pairing.entries:
            table[number].opponents += sum(table[one].points for one in pairing.entries if one != number)
    return table


def _after_knockout(ranked: list[Standing], knockouts: Sequence[Round], lineup: list[int]) -> list[Standing]:
    """By how far each got, then by its place at the table where it went out, and then by seed."""
    table, last_places = {one.number: one for one in ranked}, dict[int, int]()
    for reached, knockout in enumerate(knockouts, start=1):
        through = going_on(knockout, lineup)
        for number in knockout.byes:
            table[number].reached = reached
        for pairing in knockout.pairings:
            for place, number in enumerate(finishing_order(pairing, lineup)):
                table[number].reached = reached
                if pairing.outcome and number not in through:
                    table[number].is_out, last_places[number] = True, place

    def rank(one: Standing) -> tuple[int, bool, int, int]:
        seed = lineup.index(one.number) if one.reached else 0
        return -one.reached, one.is_out, last_places.get(one.number, 0), seed

    return sorted(ranked, key=rank)
