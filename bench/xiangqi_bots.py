"""The Xiangqi bots' strength.

python -m bench.xiangqi_bots fairy [GAMES [FIRST]]   the master against Debian's fairy-stockfish
python -m bench.xiangqi_bots ladder [GAMES]          each rung against the one below
"""

import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from math import log10
from random import Random

from msgspec.structs import replace

from kinghall.games.duel import Estimate
from kinghall.games.rules import Step
from kinghall.games.xiangqi import bot
from kinghall.games.xiangqi.spec import SPEC
from kinghall.games.xiangqi.view import Options, XiangqiView

Player = Callable[[XiangqiView, Random], str]

OPENING_PLIES, OPENING_RUNG = 4, 4  # played at some whim, so that pairs of games differ
SEED = "2026"
FAIRY_NODES = 50_000


class Fairy:
    def __init__(self, nodes: int) -> None:
        program = shutil.which("fairy-stockfish") or "/usr/games/fairy-stockfish"
        self._process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self._nodes = nodes
        self._ask("uci\nsetoption name UCI_Variant value xiangqi\nisready", "readyok")

    def __call__(self, view: XiangqiView, _random: Random) -> str:
        moves = _renumbered(" ".join(ply.move for ply in view.plies), 1)
        best = self._ask(f"position startpos moves {moves}\ngo nodes {self._nodes}", "bestmove")
        return f"move {_renumbered(best.split()[1], -1)}"

    def _ask(self, commands: str, answer: str) -> str:
        print(commands, file=self._process.stdin, flush=True)
        return next(line for line in self._process.stdout or () if line.startswith(answer))


class Rung:
    def __init__(self, number: int) -> None:
        self._options, self.seconds = Options(rung=number), list[float]()  # type: ignore[arg-type]

    def __call__(self, view: XiangqiView, random: Random) -> str:
        began = time.process_time()
        action = bot.decide(replace(view, options=self._options), "master", random)
        self.seconds.append(time.process_time() - began)
        return action


def _renumbered(moves: str, shift: int) -> str:
    return re.sub(r"[0-9]+", lambda rank: str(int(rank[0]) + shift), moves)


def scores(player: Player, rival: Player, games: range) -> Iterator[float]:
    """Each opening is played with both colours. Every game goes to its end, by the hall's rules."""
    for number in games:
        random, seat = Random(f"{SEED} {number // 2}"), number % 2
        hand = SPEC.rules.start(SPEC.deal_at_random(Options(), 2, random))
        while hand.outcome is None:
            turn = hand.position.turn
            mover = (
                Rung(OPENING_RUNG) if len(hand.plies) < OPENING_PLIES else player if turn == seat else rival
            )
            step = SPEC.rules.apply(hand, turn, mover(SPEC.rules.view(hand, turn), random))
            assert isinstance(step, Step)
            hand = step.state
        print(f"game {number}: seat {seat}, {hand.outcome}, {len(hand.plies)} plies", file=sys.stderr)
        yield 0.5 if hand.outcome.winner is None else float(hand.outcome.winner == seat)


def report(name: str, player: Rung, rival: Player, games: int, first: int = 0) -> None:
    played = list(scores(player, rival, range(first, first + games)))
    score = Estimate.of([(red + black) / 2 for red, black in zip(played[::2], played[1::2], strict=True)])
    odds = (sum(played) + 0.5) / (games - sum(played) + 0.5)  # half a game more each way, for a clean sweep
    counts = f"+{played.count(1)} ={played.count(0.5)} -{played.count(0)}"
    mean_ms, most_ms = 1000 * sum(player.seconds) / len(player.seconds), 1000 * max(player.seconds)
    print(
        f"{name}: {score} ({counts}), {400 * log10(odds):+.0f} Elo, {mean_ms:.0f} ms, most {most_ms:.0f}",
        flush=True,
    )


def main(kind: str, games: str = "40", first: str = "0") -> None:
    if kind == "fairy":
        report("master", Rung(bot.RUNG_OF["master"]), Fairy(FAIRY_NODES), int(games), int(first))
    for number in list(bot.LADDER)[1:] if kind == "ladder" else ():
        fewer = int(games) // (1 if number < 7 else 2 if number == 7 else 5)  # the top rungs are slow
        report(f"{number} against {number - 1}", Rung(number), Rung(number - 1), fewer // 2 * 2)


if __name__ == "__main__":
    main(*sys.argv[1:])
