"""Trains one game's nets from nothing, on one core: python3 -m tools.training doudizhu"""

import argparse
import ctypes
import struct
import tempfile
from pathlib import Path
from time import process_time
from typing import NamedTuple

from tools import kernels


class Course(NamedTuple):
    kernel: str  # the folder of its kernel's game, and of its self-play here
    first_role: int  # as in that kernel's net.h
    roles: int
    hands: int
    rate: float = 0.002  # falls to nothing in a straight line
    curiosity: float = 0.04  # falls to a quarter


COURSES = {
    "doudizhu": Course("shedding", 0, 3, 6_144_000),
    "paodekuai": Course("shedding", 3, 2, 1_536_000),
    "guandan": Course("guandan", 0, 4, 844_800, rate=0.0012, curiosity=0.03),
}
HANDS_IN_A_LESSON = 76_800
FILE_UNITS = 4096  # as in net.c


class Trainer:
    def __init__(self, course: Course, folder: Path, seed: int) -> None:
        """Unlike the kernel that ships, this is built for this processor, and may round as it likes."""
        here = Path(__file__).parent
        sources = [*here.glob("*.c"), *(here / course.kernel).glob("*.c")]
        more = ["-march=native", "-ffast-math", "-flto", *sorted(sources), "-lm"]
        kernels.compile_into(folder / "trainer.so", kernels.GAMES / course.kernel / "kernel", more)
        self._library = ctypes.CDLL(str(folder / "trainer.so"))
        self._library.train.restype = ctypes.c_float
        self._library.weights_of.restype = ctypes.POINTER(ctypes.c_float)
        self._library.progress.restype = ctypes.c_void_p
        self._library.begin(ctypes.c_uint64(seed))
        self._progress = (ctypes.c_char * self._library.size_of_progress()).from_address(
            self._library.progress()
        )

    def teach(self, course: Course, share_left: float) -> float:
        pace = map(ctypes.c_float, (course.rate * share_left, course.curiosity * (1 + 3 * share_left) / 4))
        return float(self._library.train(course.first_role, course.roles, HANDS_IN_A_LESSON, *pace))

    def weights(self, course: Course) -> bytes:
        each, roles = self._library.weights_in_a_net(), range(course.roles)
        floats = [one for role in roles for one in self._library.weights_of(course.first_role + role)[:each]]
        return struct.pack(f"<{len(floats)}h", *(round(FILE_UNITS * weight) for weight in floats))

    def checkpoint(self, lessons_done: int) -> bytes:
        return lessons_done.to_bytes(4) + bytes(self._progress)

    def resume(self, checkpoint: bytes) -> int:
        if len(checkpoint) != 4 + len(self._progress):
            raise SystemExit("That checkpoint was not written by this trainer.")
        self._progress.raw = checkpoint[4:]
        return int.from_bytes(checkpoint[:4])


def replace(file: Path, content: bytes) -> None:
    draft = file.with_name(file.name + ".draft")
    draft.write_bytes(content)
    draft.replace(file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=COURSES)
    parser.add_argument("--hands", type=int, help="by default, as many as the weights that ship were given")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="by default, the weights that ship")
    parser.add_argument("--checkpoint", type=Path, help="is saved as the run goes, and resumed if it exists")
    arguments = parser.parse_args()
    course, checkpoint = COURSES[arguments.game], arguments.checkpoint
    out = arguments.out or kernels.GAMES / arguments.game / "weights.bin"
    lessons = max(1, (arguments.hands or course.hands) // HANDS_IN_A_LESSON)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        trainer = Trainer(course, Path(folder), arguments.seed)
        done = trainer.resume(checkpoint.read_bytes()) if checkpoint and checkpoint.exists() else 0
        for lesson in range(done + 1, lessons + 1):
            worth = trainer.teach(course, 1 - (lesson - 1) / lessons)
            replace(out, trainer.weights(course))
            if checkpoint:
                replace(checkpoint, trainer.checkpoint(lesson))
            hands = lesson * HANDS_IN_A_LESSON
            print(f"{hands:,} hands, {process_time():.0f} s: {worth:+.3f} against beginners", flush=True)


if __name__ == "__main__":
    main()
