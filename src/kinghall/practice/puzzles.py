"""A player's way through each game's puzzles, and the day's puzzle, which is the same for everyone."""

from collections.abc import Sequence
from datetime import date
from random import Random

from msgspec import Struct

from kinghall.config.rewards import Prize
from kinghall.games.practice import Attempt, Puzzles
from kinghall.games.registry import GAMES
from kinghall.rewards.occasion import Occasion
from kinghall.world import DeniedError

_IN_A_ROW = 50  # bits of one number of progress


class Shelf(Struct, frozen=True):
    game: str
    count: int
    solved: list[int]
    daily: int
    is_daily_solved: bool


class Shelves(Struct, frozen=True):
    shelves: list[Shelf]


def puzzles_of(game: str) -> Puzzles:
    if game not in GAMES or (puzzles := GAMES[game].puzzles) is None:
        raise DeniedError("no_such_puzzle")
    return puzzles


def attempt(game: str, number: int, actions: Sequence[str]) -> Attempt:
    return puzzles_of(game).attempt(puzzles_of(game).positions[number], actions)


def daily(game: str, day: date) -> int:
    """From the harder two thirds, and none again until all of those have had their day."""
    numbers = list(range(len(puzzles_of(game).positions)))
    Random(game).shuffle(harder := numbers[len(numbers) // 3 :])
    return harder[day.toordinal() % len(harder)]


def look(now: Occasion) -> Shelves:
    return Shelves([_shelf(now, game) for game in now.settings.open_arenas if GAMES[game].puzzles])


def solve(now: Occasion, game: str, number: int) -> Prize:
    """What it pays, which is nothing the second time."""
    rules, prizes = now.rules.puzzles, []
    if not _is_solved(now, game, number):
        now.add(f"puzzles {game} {number // _IN_A_ROW}", 1 << number % _IN_A_ROW)
        prizes.append(rules.level)
    if number == daily(game, now.today) and not _is_daily_solved(now, game):
        now.put(f"daily puzzle {game}", now.today.toordinal())
        prizes.append(rules.daily)
    if not (any(prizes) and now.settings.has_rewards):
        return {}
    return now.pay(now.key("puzzle", game, number, now.today), *prizes).prize


def _shelf(now: Occasion, game: str) -> Shelf:
    count = len(puzzles_of(game).positions)
    solved = [number for number in range(count) if _is_solved(now, game, number)]
    return Shelf(game, count, solved, daily(game, now.today), _is_daily_solved(now, game))


def _is_solved(now: Occasion, game: str, number: int) -> bool:
    return bool(now.get(f"puzzles {game} {number // _IN_A_ROW}") >> number % _IN_A_ROW & 1)


def _is_daily_solved(now: Occasion, game: str) -> bool:
    return now.get(f"daily puzzle {game}") >= now.today.toordinal()
