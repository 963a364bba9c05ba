"""The Dou Dizhu bots against `RLCardAgent` from the douzero package, by DouZero's own test.

    .venv/bin/pip install rlcard==1.2.0 && .venv/bin/pip install --no-deps douzero==1.1.0
    .venv/bin/python bench/douzero_agent.py master --deals 10000 --seed 2026

The package's own referee deals the cards, lists the agent's actions and names the winner. Kinghall's
follows along to give the bots their views, and stops the run if the two disagree.
"""

import argparse
import random
from random import Random
from time import process_time
from typing import Any

from douzero.env.game import GameEnv
from douzero.evaluation.rlcard_agent import RealCard2EnvCard, RLCardAgent

from kinghall.games.cards import FULL_DECK
from kinghall.games.doudizhu.hand import Hand
from kinghall.games.doudizhu.view import Options
from kinghall.games.duel import Effort, Estimate
from kinghall.games.registry import GAMES
from kinghall.games.rules import Refusal, Setup

GAME = GAMES["doudizhu"]
POSITIONS = ("landlord", "landlord_down", "landlord_up")
RANK_OF = {number: rank for rank, number in RealCard2EnvCard.items()}


def numbers(cards: Any) -> list[int]:
    return sorted(RealCard2EnvCard[card[0]] for card in cards)


class Match:
    """One hand under both referees. It is every player of the package's `GameEnv`."""

    def __init__(self, deck: tuple[str, ...], level: Any, ours: tuple[int, ...], seed: str) -> None:
        self.hand: Hand = GAME.rules.start(
            Setup(options=Options(extras="strict"), seats=3, deck=deck, first=0)
        )
        self.level, self.ours, self.dice, self.effort = level, ours, Random(seed), Effort()
        self._apply("bid 3")
        random.seed(seed)  # the agent's own

    def play(self) -> bool:
        """Whether the bots won."""
        referee = GameEnv(dict.fromkeys(POSITIONS, self))
        hands = dict(zip(POSITIONS, map(numbers, self.hand.held), strict=True))
        referee.card_play_init({**hands, "three_landlord_cards": numbers(self.hand.kitty)})
        while not referee.game_over:
            referee.step()
        landlord_won = referee.get_winner() == "landlord"
        assert self.hand.phase == "over"
        assert landlord_won == (not self.hand.held[0])
        return landlord_won == (0 in self.ours)

    def act(self, infoset: Any) -> list[int]:
        seat = self.hand.turn
        assert infoset.player_position == POSITIONS[seat]
        if seat in self.ours:
            view, started = GAME.rules.view(self.hand, seat), process_time()
            action = GAME.bot(view, self.level, self.dice)
            seconds = process_time() - started
            self.effort.add(Effort(1, seconds, seconds))
            cards = numbers(action[len("play ") :])
            assert cards in infoset.legal_actions, action
        else:
            cards = RLCardAgent(POSITIONS[seat]).act(infoset)
        self._apply("play " + "".join(RANK_OF[number] for number in cards) if cards else "pass")
        return cards

    def _apply(self, action: str) -> None:
        step = GAME.rules.apply(self.hand, self.hand.turn, action)
        assert not isinstance(step, Refusal), (action, step)
        self.hand = step.state


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("level", choices=("novice", "adept", "master"))
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    wins, effort = [], Effort()
    for deal in range(arguments.deals):
        seed = f"{arguments.seed} {deal}"
        deck = tuple(Random(seed).sample(FULL_DECK, len(FULL_DECK)))
        sides = []
        for ours in (0,), (1, 2):
            match = Match(deck, arguments.level, ours, seed + " dice")
            sides.append(match.play())
            effort.add(match.effort)
        wins.append(sides)
        if len(wins) % 1000 == 0 or len(wins) == arguments.deals:
            both = Estimate.of([sum(sides) / 2 for sides in wins])
            landlord, peasants = (sum(side) / len(wins) for side in zip(*wins, strict=True))
            print(
                f"{len(wins)} deals: WP {both} (landlord {landlord:.3f}, peasants {peasants:.3f}); {effort}"
            )


if __name__ == "__main__":
    main()
