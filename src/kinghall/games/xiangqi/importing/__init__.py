"""The files that Xiangqi players keep."""

from collections.abc import Callable, Iterator

from kinghall.games.practice import Imported, Importing
from kinghall.games.xiangqi.importing import pgn, xqf


def games(data: bytes) -> Iterator[tuple[str, Callable[[], Imported]]]:
    return iter([xqf.game(data)]) if xqf.is_xqf(data) else pgn.games(data)


IMPORTING = Importing(games)
