"""Plays two Dou Dizhu players against each other on the same deals from both sides.

    .venv/bin/python bench/doudizhu_bots.py adept random --deals 500

Seat 0 is the landlord whatever it holds, and extras are strict.
"""

import argparse
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import Any, get_args

from kinghall.games.arena import Level
from kinghall.games.cards import FULL_DECK, Cards
from kinghall.games.doudizhu.view import Options
from kinghall.games.game import Refusal, Setup
from kinghall.games.registry import GAMES

GAME = GAMES["doudizhu"]
PLAYERS = (*get_args(Level), "first", "random")


class Player:
    def __init__(self, name: Any, random: Random) -> None:
        self.name = name
        self.random = random
        self.seconds: list[float] = []

    def act(self, state: Any, seat: int) -> str:
        started = process_time()
        if self.name in get_args(Level):
            action = GAME.bot(GAME.view(state, seat), self.name, self.random)
        elif self.name == "first":
            action = next((play for play in GAME.legal(state, seat) if play != "pass"), "pass")
        else:
            action = self.random.choice(GAME.legal(state, seat))
        self.seconds.append(process_time() - started)
        return action


def landlord_wins(deck: Cards, landlord: Player, peasants: Player) -> bool:
    state, seat, action = GAME.start(Setup(options=Options(), seats=3, deck=deck)), 0, "bid 3"
    while True:
        step = GAME.apply(state, seat, action)
        assert not isinstance(step, Refusal), (action, step)
        state = step.state
        if result := GAME.result(state):
            return result.reason == "landlord"
        seat = GAME.prompts(state)[0].seat
        action = (peasants if seat else landlord).act(state, seat)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", choices=PLAYERS)
    parser.add_argument("rival", choices=PLAYERS)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    dealer = Random(arguments.seed)
    player, rival = (Player(name, Random(dealer.random())) for name in (arguments.player, arguments.rival))
    shares = []
    for _ in range(arguments.deals):
        deck = tuple(dealer.sample(FULL_DECK, len(FULL_DECK)))
        shares.append((landlord_wins(deck, player, rival) + 1 - landlord_wins(deck, rival, player)) / 2)
    print(
        f"{player.name} against {rival.name}:",
        f"won {fmean(shares):.3f} ± {1.96 * stdev(shares) / sqrt(len(shares)):.3f},",
        f"{1000 * fmean(player.seconds):.2f} ms a move, {1000 * max(player.seconds):.0f} ms at most",
    )


if __name__ == "__main__":
    main()
