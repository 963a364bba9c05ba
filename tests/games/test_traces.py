"""A game is its own folders and one line in the registry."""

import re
from pathlib import Path

from kinghall.games.registry import GAMES

ROOT = Path(__file__).parents[2]
FOLDERS = ("src", "client/src", "client/build", "tools", "bench")
SUFFIXES = {".py", ".c", ".h", ".toml", ".ts", ".tsx", ".js", ".css"}
NOT_SOURCE = re.compile(r"/(static|node_modules)/|\.(gen|test)\.ts$")

# By the start of the path.
ALLOWED = {
    "src/kinghall/games/registry.py": "the one line",
    "src/kinghall/games/shedding/kernel/": "the one search that two games share",
    "src/kinghall/config/contests.toml": "the default tournaments are of some game",
    "src/kinghall/load/script.py": "the load test follows one game's events, as a page does",
    "tools/training/": "trains the nets of the games that have one",
    "bench/collusion_": "cheating is scripted game by game",
    "bench/douzero_agent.py": "a rival program that plays one game",
    "bench/random_hands.py": "the game that the libraries compared also have",
}


def names_a_game(text: str) -> bool:
    names = [name for game in GAMES.values() for name in (game.id, game.name.zh, game.name.en)]
    return any(name.lower() in text.lower() for name in names)


def test_no_source_names_a_game_but_its_own():
    files = [file for folder in FOLDERS for file in (ROOT / folder).rglob("*") if file.suffix in SUFFIXES]
    paths = [file.relative_to(ROOT).as_posix() for file in files]
    shared = [path for path in paths if not NOT_SOURCE.search(path) and not names_a_game(path)]
    naming = [path for path in shared if names_a_game((ROOT / path).read_text(encoding="utf-8"))]
    assert [path for path in naming if not path.startswith(tuple(ALLOWED))] == []
    assert [start for start in ALLOWED if not any(path.startswith(start) for path in naming)] == []
