"""The quiz's questions. They never leave the server with their answers."""

from functools import cache
from importlib.resources import files

import msgspec

from kinghall.games.quiz import Question


@cache
def bank() -> tuple[Question, ...]:
    text = (files("kinghall.rewards") / "lore.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, tuple[Question, ...]])["question"]
