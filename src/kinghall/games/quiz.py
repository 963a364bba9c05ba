"""A question for the hall's quiz, which a game can make with its own rules."""

from msgspec import Struct

from kinghall.games.cards import Cards


class Wording(Struct, frozen=True):
    """Something to read in both languages, cards to look at, or both."""

    zh: str = ""
    en: str = ""
    cards: Cards = ()


class Question(Struct, frozen=True):
    ask: Wording
    right: Wording
    wrong: tuple[Wording, ...]
