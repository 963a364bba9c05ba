"""The quiz's questions. They never leave the server with their answers."""

from functools import cache
from importlib.resources import files
from random import Random

import msgspec

from kinghall.games.quiz import Question
from kinghall.games.registry import GAMES


@cache
def bank() -> tuple[Question, ...]:
    """The same on every start, since a question that was asked before a restart may be answered after it."""
    on_cards = (question for name, game in GAMES.items() for question in game.questions(Random(name)))
    return (*lore(), *on_cards)


def lore() -> tuple[Question, ...]:
    text = (files("kinghall.rewards") / "lore.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, tuple[Question, ...]])["question"]
