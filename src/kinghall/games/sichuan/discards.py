"""何切: of fourteen tiles, which to discard so that the most tiles then bring the hand nearer to a win."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from kinghall.games.mahjong.distance import distance
from kinghall.games.mahjong.tiles import COPIES, KINDS, Tile, Tiles, counts_of, read_tile, without
from kinghall.games.practice import Attempt, Puzzles
from kinghall.games.rules import MalformedError


class Discard(Struct, frozen=True):
    tile: Tile
    lacking: int  # 1 for a hand that is ready
    useful: Tiles
    count: int  # of those that the player cannot see


class DiscardsView(Struct, frozen=True):
    hand: Tiles
    chosen: Tile | None
    discards: tuple[Discard, ...]  # once one is chosen


def weigh(hand: Tiles) -> list[Discard]:
    """The best first. Only the hand's own suits count, since a winner lacks the third."""
    kinds, found = [kind for kind in KINDS if kind[1] in {tile[1] for tile in hand}], []
    for tile in dict.fromkeys(hand):
        kept = without(hand, tile)
        lacking = distance(counts_of(kept), 0)
        unseen = (kind for kind in kinds if hand.count(kind) < COPIES)
        useful = tuple(kind for kind in unseen if distance(counts_of((*kept, kind)), 0) < lacking)
        found.append(Discard(tile, lacking, useful, sum(COPIES - hand.count(kind) for kind in useful)))
    return sorted(found, key=lambda one: (one.lacking, -one.count))


def attempt(position: str, actions: Sequence[str]) -> Attempt:
    best, *others = weigh(hand := tuple(position.split()))
    if not actions:
        return Attempt(DiscardsView(hand, None, ()), "open", f"discard {best.tile}")
    if len(actions) > 1 or (chosen := read_tile(actions[0].removeprefix("discard "))) not in hand:
        raise MalformedError("the answer is one tile of the hand")
    shown = (best, *(one for one in others if one.lacking == best.lacking or one.tile == chosen))
    return Attempt(DiscardsView(hand, chosen, shown), "solved" if chosen == best.tile else "failed")


PUZZLES = Puzzles(Path(__file__).with_name("puzzles.txt"), attempt, DiscardsView)
