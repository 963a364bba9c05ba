"""Zha Jin Hua bots against simple habits and each other: bases won a hand, two seats, mirrored deals.

.venv/bin/python bench/zhajinhua_bots.py [DEALS]
"""

import statistics
import sys
from collections.abc import Callable
from functools import partial
from random import Random

from kinghall.games.cards import PLAIN_DECK, Cards
from kinghall.games.game import Setup
from kinghall.games.registry import GAMES
from kinghall.games.zhajinhua.betting import allowed
from kinghall.games.zhajinhua.bot import decide
from kinghall.games.zhajinhua.ranking import strength
from kinghall.games.zhajinhua.view import Options, ZhajinhuaView

GAME = GAMES["zhajinhua"]
STACK_BASES = 300

Player = Callable[[ZhajinhuaView, Random], str]


def first_legal(view: ZhajinhuaView, *wishes: str) -> str:
    legal = allowed(view, view.seat or 0, on_turn=True)
    return next(wish for wish in wishes if wish in legal)


def pairs_or_better(view: ZhajinhuaView, _random: Random) -> str:
    cards = view.hands[view.seat or 0]
    return (
        "fold"
        if cards and strength(cards).tier == 0
        else first_legal(view, "look", "raise 10", "call", "allin")
    )


def bot(level: str) -> Player:
    return partial(lambda level, view, random: decide(view, level, random), level)


RIVALS: dict[str, Player] = {
    "always call": lambda view, _: first_legal(view, "call", "allin"),
    "always raise": lambda view, _: first_legal(view, "look", "raise 10", "call", "allin"),
    "always all in": lambda view, _: first_legal(view, "look", "allin", "call"),
    "pairs or better": pairs_or_better,
    "novice": bot("novice"),
}


def first_seats_net(players: list[Player], deck: Cards, random: Random) -> int:
    hand = GAME.start(Setup(options=Options(), seats=2, deck=deck, stacks=(STACK_BASES,) * 2))
    while (result := GAME.result(hand)) is None:
        step = GAME.apply(hand, hand.turn, players[hand.turn](GAME.view(hand, hand.turn), random))
        hand = step.state  # type: ignore[union-attr]
    return result.net[0]


def main(deals: int) -> None:
    for level in ("novice", "adept", "master"):
        for name, rival in RIVALS.items():
            random = Random(1)
            decks = (tuple(random.sample(PLAIN_DECK, 6)) for _ in range(deals))
            gains = [
                (
                    first_seats_net([bot(level), rival], deck, random)
                    - first_seats_net([rival, bot(level)], deck, random)
                )
                / 2
                for deck in decks
            ]
            margin = 1.96 * statistics.stdev(gains) / deals**0.5
            print(f"{level} against {name}: {statistics.mean(gains):+.1f} ± {margin:.1f}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2_000)
