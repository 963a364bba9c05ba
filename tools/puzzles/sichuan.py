"""Draws hands of two suits that are near a win, and keeps those with one best discard among several."""

from random import Random

from kinghall.games.mahjong.distance import distance
from kinghall.games.mahjong.tiles import COPIES, KINDS, SUITS, Tiles, counts_of, in_order
from kinghall.games.sichuan.discards import PUZZLES, weigh

LEVELS = 300
LEAST_MARGIN = 2  # tiles


def main() -> None:
    random, found = Random(2026), dict[Tiles, float]()
    while len(found) < LEVELS:
        suits = random.sample(SUITS, 2)
        hand = in_order(random.sample([kind for kind in KINDS if kind[1] in suits] * COPIES, 14))
        if distance(counts_of(hand), 0) not in (1, 2):
            continue
        best, second, *others = weigh(hand)
        rivals = sum(one.lacking == best.lacking for one in (second, *others))
        if rivals >= best.lacking and best.count >= second.count + LEAST_MARGIN:
            found[hand] = 3 * best.lacking + rivals / 2 + 4 * second.count / best.count
    PUZZLES.file.write_text("".join(" ".join(hand) + "\n" for hand in sorted(found, key=found.__getitem__)))


if __name__ == "__main__":
    main()
