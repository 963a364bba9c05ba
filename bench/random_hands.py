"""Hands of random legal Dou Dizhu in a second of CPU, beside RLCard and OpenSpiel.

.venv/bin/pip install rlcard==1.2.0 open_spiel==2.0.2
.venv/bin/python -m bench.random_hands
"""

from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

from kinghall.games.registry import GAMES
from kinghall.games.rules import Setup

ROUNDS = 5

random = Random(0)


def kinghall() -> Callable[[], None]:
    game = GAMES["doudizhu"]
    options = game.options_type()
    deck = list(game.deck)

    def play() -> None:
        random.shuffle(deck)
        state = game.rules.start(Setup(options=options, seats=3, deck=tuple(deck), stacks=(1000,) * 3))
        while prompts := game.rules.prompts(state):
            seat = prompts[0].seat
            state = game.rules.apply(state, seat, random.choice(game.rules.legal(state, seat))).state
        game.rules.result(state)

    return play


def rlcard() -> Callable[[], None]:
    """Its game alone, without the environment's encoding of states."""
    from rlcard.games.doudizhu.game import DoudizhuGame

    game = DoudizhuGame()

    def play() -> None:
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(random.choice(state["actions"]))

    return play


def open_spiel() -> Callable[[], None]:
    import pyspiel

    game = pyspiel.load_game("dou_dizhu")

    def play() -> None:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))

    return play


def hands_a_second(play: Callable[[], None], seconds: float = 2) -> float:
    started, hands = process_time(), 0
    while process_time() - started < seconds:
        play()
        hands += 1
    return hands / (process_time() - started)


if __name__ == "__main__":
    players = {make.__name__: make() for make in (kinghall, rlcard, open_spiel)}
    rounds = [[hands_a_second(play) for play in players.values()] for _ in range(ROUNDS)]
    rates = [median(runs) for runs in zip(*rounds, strict=True)]
    for name, rate in zip(players, rates, strict=True):
        print(f"{name}: {rate:.0f} hands a second; ours does {rates[0] / rate:.2f}×")
