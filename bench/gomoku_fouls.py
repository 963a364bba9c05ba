"""Holds Renju's forbidden points, in the rules and in the kernel, to PyPI's `renju`. Run with `python -m`."""

import argparse
import sys
from importlib import import_module
from random import Random

from kinghall.games.gomoku.board import named

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", type=int, nargs="?", default=10_000)
    parser.add_argument("--seed", type=int, default=2027)
    asked = parser.parse_args()
    differing, found = import_module("tests.games.gomoku.peer").compare(asked.boards, Random(asked.seed))
    for stones in differing:
        print("differs:", *named(stones))
    print(f"{asked.boards - len(differing)} of {asked.boards} boards agree, with {dict(found)}")
    sys.exit(bool(differing))
