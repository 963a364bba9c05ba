"""Tunes the engine's weights by self-play. It goes on from weights.bin, and saves it after every round."""

import argparse
import ctypes
import tempfile
from pathlib import Path

from kinghall.games.xiangqi.engine import WEIGHTS
from kinghall.games.xiangqi.position import OPENING, read_fen
from tools import kernels

GAMES_A_ROUND = 250


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=24)
    parser.add_argument("--first", type=int, default=0, help="the round to go on from; 0 starts afresh")
    parser.add_argument("--nodes", type=int, default=1_500)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        library, more = (
            Path(folder) / "learner.so",
            [Path(__file__).with_name("learner.c"), "-march=native", "-lm"],
        )
        kernels.compile_into(library, WEIGHTS.with_name("kernel"), more)
        learner = ctypes.CDLL(str(library))
    learner.train.restype, learner.learned.restype = ctypes.c_double, ctypes.c_void_p
    if arguments.first:
        learner.load_weights(WEIGHTS.read_bytes())
    for number in range(arguments.first, arguments.rounds):
        rate = ctypes.c_double(0.02 + 0.16 * (1 - number / arguments.rounds))
        error = learner.train(read_fen(OPENING).board.encode(), GAMES_A_ROUND, arguments.nodes, number, rate)
        (draft := WEIGHTS.with_suffix(".new")).write_bytes(
            ctypes.string_at(learner.learned(), learner.weights_size())
        )
        draft.replace(WEIGHTS)
        print(f"round {number}: error {error:.5f}", flush=True)


if __name__ == "__main__":
    main()
