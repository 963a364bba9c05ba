"""PGN, and a bare list of moves, which may have lines of heading before it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

import charset_normalizer

from kinghall.games.practice import Fault, FileError, Imported
from kinghall.games.xiangqi.importing import moves
from kinghall.games.xiangqi.importing.tree import ROOT, Tree
from kinghall.games.xiangqi.position import OPENING, read_fen

# One character for one, so that a comment can be taken from the text as it was written.
_NARROW = {0xFF01 + at: 0x21 + at for at in range(94)} | str.maketrans("\u3000\xa0“”—–−", '  ""---')
_TOKENS = {
    "tag": r'\[ *(?P<name>\w+) *"(?P<value>[^\n]{0,300}?)" *\]',
    "comment": r"\{[^}]*+\}?|;[^\n]*+|【[^】\n]{0,200}】",
    "fen": r"(?:[1-9a-z]{1,9}/){9}[1-9a-z]{1,9}(?: [wrb]\b(?: - - \d+ \d+)?)?",
    "result": r"1-0|0-1|1/2-1/2|½-½|[红紅黑][先方]?[胜勝负負和]|和[棋局]",
    "move": f"{moves.PATTERN}|{moves.PATTERN_BEFORE_NUMBER}",
    "open": r"\(",
    "close": r"\)",
    "filler": r"\s++|\$?\d++|moves\b|[.。、,:!?*#+=…'\"/\ufeff\x1a-]",
    "other": r"[^\s(){}]",
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _TOKENS.items()), re.IGNORECASE)


@dataclass
class _Game:
    tags: dict[str, str] = field(default_factory=dict)
    tokens: list[tuple[str, str, int]] = field(default_factory=list)  # kind, text and line
    first_move_line: int = 0

    @property
    def title(self) -> str:
        names = " - ".join(filter(None, (self.tags.get("red"), self.tags.get("black"))))
        return names or self.tags.get("title") or self.tags.get("event", "")


def games(data: bytes) -> Iterator[tuple[str, Callable[[], Imported]]]:
    encodings = ["utf_8", "utf_16", "gb18030", "cp950"]
    decoded = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=1).best()
    text = re.sub(r"\r\n?", "\n", str(decoded or ""))
    found = (game for game in _split(text) if game.first_move_line or "fen" in game.tags)
    if (first := next(found, None)) is None:
        raise FileError("it has no game of Xiangqi: expected PGN, a list of moves, or XQF", Fault("no_game"))
    yield first.title, partial(_read, first)
    yield from ((game.title, partial(_read, game)) for game in found)


def _split(text: str) -> Iterator[_Game]:
    game, line, has_ended, depth = _Game(), 1, False, 0
    for token in _TOKEN.finditer(text.translate(_NARROW)):
        kind, written = token.lastgroup or "", text[token.start() : token.end()]
        name = "fen" if kind == "fen" else (token["name"] or "").lower()
        if (name and (game.first_move_line or name in game.tags)) or (kind == "move" and has_ended):
            yield game
            game, has_ended, depth = _Game(), False, 0
        depth = max(0, depth + (kind == "open") - (kind == "close"))
        if name:
            game.tags[name] = re.sub(r"\\(.)", r"\1", token["value"] or "") if kind == "tag" else token[0]
        elif kind == "result":
            has_ended = bool(game.first_move_line) and not depth
        elif kind != "filler" and not has_ended:
            game.first_move_line = game.first_move_line or line * (kind == "move")
            game.tokens.append((kind, written if kind == "comment" else token[0], line))
        line += written.count("\n")
    yield game


def _read(game: _Game) -> Imported:
    tree = Tree(read_fen(game.tags.get("fen") or OPENING))
    at, returns = ROOT, list[int]()
    for place, (kind, text, line) in enumerate(game.tokens):
        if kind == "comment":
            if text.startswith("{") and not text.endswith("}"):
                raise FileError("a comment is never closed", Fault("open_comment", line))
            tree.comment(at, text[1:].removesuffix("}").removesuffix("】").removesuffix("｝"))
        elif kind == "open":
            returns.append(at)
            at = ROOT if at == ROOT else tree.branches[at].parent
        elif kind == "close":
            at = returns.pop() if returns else at
        elif kind == "move":
            meant = moves.meant_by(text, tree.positions[at])
            if len(meant) != 1:
                raise tree.fault(at, text, "ambiguous" if meant else "illegal", line)
            at = tree.add(at, meant[0])
        elif not returns and 0 < game.first_move_line <= line:  # in brackets, words are a remark
            word = "".join(one[1] for one in game.tokens[place : place + 4] if one[0] == "other")
            raise tree.fault(at, word, "unreadable", line)
    names = [game.tags.get(side, "") for side in ("red", "black")]
    about = {name: game.tags.get(name) for name in ("title", "event", "date")}
    return tree.imported(
        {**about, "names": any(names) and names, "outcome": game.tags.get("result", "").strip("*")}
    )
