"""Each test has deals of its own, the same at every run. KINGHALL_SEED gives all of them others.

`python -m tests.seeded SEED serve …` runs a hall whose deals follow from a seed.
"""

import os
import random
import sys
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from kinghall import world

NONCE_WAIT_MS = 15_000  # a page on a busy machine is slow, and a deal without its nonce is another deal
_PASSING_THROUGH = (__file__, random.__file__, world.__file__)
_made = Counter()


def own_chance(what):
    """For the running test's next hall, or next guest."""
    _made[name := f"{os.environ.get('PYTEST_CURRENT_TEST')} {what}"] += 1
    return random.Random(f"{os.environ.get('KINGHALL_SEED', '')} {name} {_made[name]}")


class Streams(random.Random):
    """Each function that draws has a stream of its own, so who dialled first changes nobody's cards."""

    def __init__(self, seed):
        super().__init__()
        self._seed, self._streams = seed, {}

    def random(self):
        return self._stream().random()

    def getrandbits(self, k):
        return self._stream().getrandbits(k)

    def _stream(self):
        frame = sys._getframe()
        while frame.f_code.co_filename in _PASSING_THROUGH:
            frame = frame.f_back
        name = frame.f_code.co_qualname
        return self._streams.get(name) or self._streams.setdefault(
            name, random.Random(f"{self._seed} {name}")
        )


class SeededWorld(world.World):
    def new_dated_id(self):
        """A hand's id goes into its shuffle, so it must not hold the time."""
        return "0000000" + self._letters(10)


def serve():
    from kinghall.cli import main, opening  # here, since each of the hall's workers imports this file again

    # A hall that is started again must not make the same ids again.
    starts = Path("starts.txt")
    with starts.open("a") as file:
        file.write(".")
    seed = f"{os.environ.get('KINGHALL_SEED', '')} {sys.argv.pop(1)} {starts.read_text()}"
    with (
        patch.object(opening, "World", lambda: SeededWorld(random=Streams(seed))),
        patch("kinghall.table.table.NONCE_WAIT_MS", NONCE_WAIT_MS),
    ):
        main()


if __name__ == "__main__":
    serve()
