"""Deals that tests write out, with the tiles that do not matter filled in."""

from collections import Counter

from kinghall.games.sichuan.hand import DEALT_EACH, TILES


def tiles(written):
    """`123m 55p` is 1m 2m 3m 5p 5p."""
    return [number + group[-1] for group in written.split() for number in group[:-1]]


def deck(*hands, wall=""):
    """Seat 0 deals, and its fourteenth tile is its last. The wall begins as written."""
    piles, front = [tiles(hand) for hand in hands], tiles(wall)
    dealt = [tile for pile in piles for tile in pile[:DEALT_EACH]] + piles[0][DEALT_EACH:] + front
    return (*dealt, *(Counter(TILES) - Counter(dealt)).elements(), "L1")
