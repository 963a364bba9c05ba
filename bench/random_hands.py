"""How many hands of random legal play a game's rules get through in a second of CPU.

.venv/bin/python bench/random_hands.py doudizhu --hands 5000
"""

import argparse
from random import Random
from time import process_time

from kinghall.games.game import Refusal, Setup
from kinghall.games.registry import GAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--hands", type=int, default=5000)
    arguments = parser.parse_args()
    game, random = GAMES[arguments.game], Random(0)
    options, seats = game.profile.options_type(), game.profile.table_size
    deck, actions = list(game.deck(options)), 0
    started = process_time()
    for _ in range(arguments.hands):
        random.shuffle(deck)
        state = game.start(Setup(options=options, seats=seats, deck=tuple(deck), stacks=(1000,) * seats))
        while prompts := game.prompts(state):
            seat = prompts[0].seat
            step = game.apply(state, seat, random.choice(game.legal(state, seat)))
            assert not isinstance(step, Refusal)
            state, actions = step.state, actions + 1
        game.result(state)
    seconds = process_time() - started
    print(f"{arguments.hands / seconds:.0f} hands a second, {1e6 * seconds / actions:.1f} µs an action")


if __name__ == "__main__":
    main()
