"""A game's study, and the files that it opens."""

from itertools import islice

from msgspec import Struct

from kinghall.games.practice import Fault, FileError, Imported
from kinghall.games.registry import GAMES
from kinghall.games.rules import MalformedError

MOST_FILE_BYTES = 256_000
MOST_GAMES = 500  # of a file


class OpenedFile(Struct, frozen=True):
    titles: list[str]
    game: Imported | None
    fault: Fault | None  # of that one game, or of the file


def answer(game: str, question: Struct) -> Struct:
    study = GAMES[game].study
    assert study is not None
    return study.answer(question)


def open_file(game: str, data: bytes, place: int) -> OpenedFile:
    importing = GAMES[game].importing
    assert importing is not None
    titles = []
    try:
        games = list(islice(importing.games(data), MOST_GAMES))
        titles, (_, read) = [title for title, _ in games], games[min(place, len(games) - 1)]
        return OpenedFile(titles, read(), None)
    except MalformedError as error:
        return OpenedFile(
            titles, None, error.fault if isinstance(error, FileError) else Fault("bad_position")
        )
