"""Plays two players of a shedding game against each other, on the same deals from both sides.

    .venv/bin/python bench/shedding_bots.py doudizhu adept random --deals 500

One player takes seat 0 and the other the rest, and then they change over. Options are the game's defaults.
In Dou Dizhu seat 0 is the landlord whatever it holds.
"""

import argparse
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import Any, get_args

from kinghall.games.arena import Level
from kinghall.games.game import AnyGame, Refusal, Result, Setup
from kinghall.games.registry import GAMES

OPENINGS = {"doudizhu": ["bid 3"], "paodekuai": []}
PLAYERS = (*get_args(Level), "first", "random")


class Player:
    def __init__(self, name: Any, random: Random) -> None:
        self.name = name
        self.random = random
        self.seconds: list[float] = []

    def act(self, game: AnyGame, state: Any, seat: int) -> str:
        started = process_time()
        if self.name in get_args(Level):
            action = game.bot(game.view(state, seat), self.name, self.random)
        elif self.name == "first":
            action = next((play for play in game.legal(state, seat) if play != "pass"), "pass")
        else:
            action = self.random.choice(game.legal(state, seat))
        self.seconds.append(process_time() - started)
        return action


def play(game: AnyGame, setup: Setup[Any], alone: Player, others: Player) -> Result:
    state, opening = game.start(setup), list(OPENINGS[game.profile.id])
    while not (result := game.result(state)):
        prompt = game.prompts(state)[0]
        player = others if prompt.seat else alone
        action = opening.pop(0) if opening else prompt.forced or player.act(game, state, prompt.seat)
        step = game.apply(state, prompt.seat, action)
        assert not isinstance(step, Refusal), (action, step)
        state = step.state
    return result


def interval(samples: list[float]) -> str:
    return f"{fmean(samples):.3f} ± {1.96 * stdev(samples) / sqrt(len(samples)):.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=OPENINGS)
    parser.add_argument("player", choices=PLAYERS)
    parser.add_argument("rival", choices=PLAYERS)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    dealer = Random(arguments.seed)
    player, rival = (Player(name, Random(dealer.random())) for name in (arguments.player, arguments.rival))
    game = GAMES[arguments.game]
    options = game.profile.options_type()
    cards = game.deck(options)
    shares, gains = [], []
    for _ in range(arguments.deals):
        setup = Setup(options=options, seats=3, deck=tuple(dealer.sample(cards, len(cards))))
        ours, theirs = play(game, setup, player, rival), play(game, setup, rival, player)
        shares.append(((ours.places[0] == 1) + (theirs.places[0] != 1)) / 2)
        gains.append((ours.net[0] - theirs.net[0]) / 2)
    print(
        f"{player.name} against {rival.name}:",
        f"won {interval(shares)}, gained {interval(gains)} bases a hand,",
        f"{1000 * fmean(player.seconds):.2f} ms a move, {1000 * max(player.seconds):.0f} ms at most",
    )


if __name__ == "__main__":
    main()
