"""The groups that lie in a hand: its runs, its rows of triples, and its ranks by how many it has of each."""

from collections.abc import Iterator, Sequence

from kinghall.games.shedding.play import Play, body, tops
from kinghall.games.shedding.tally import ACE, ONE, Rank, Tally, at_least, ranks


def runs_of(hand: Tally, kind: str, width: int, lengths: range) -> Iterator[Play]:
    for length in lengths:
        if not (ends := tops(hand, width, length)):
            return
        for top in ends:
            yield Play(kind, length, top, body(width, length, top))


def ranks_with(hand: Tally, copies: int) -> list[Rank]:
    """The ranks of which there are exactly so many, low to high."""
    return list(ranks(at_least(hand, copies) - at_least(hand, copies + 1)))


def rows(triples: Sequence[Rank]) -> list[tuple[int, Rank]]:
    """The length and the top of each row of triples."""
    found: list[tuple[int, Rank]] = []
    for rank in triples:
        joins = found and found[-1][1] == rank - 1 and rank <= ACE
        found.append((found.pop()[0] + 1 if joins else 1, rank))
    return found


def alone(singles: Sequence[Rank], pairs: Sequence[Rank], fours: Sequence[Rank]) -> tuple[Play, ...]:
    """Each of these ranks as a play of its own."""
    return (
        *(Play("single", 1, rank, ONE[rank]) for rank in singles),
        *(Play("pair", 1, rank, 2 * ONE[rank]) for rank in pairs),
        *(Play("bomb", 1, rank, 4 * ONE[rank]) for rank in fours),
    )
