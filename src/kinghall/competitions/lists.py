"""Reads a list of entrants, as it is pasted or as a spreadsheet saves it."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Sequence
from itertools import islice

import charset_normalizer

from kinghall.competitions.competition import MOST_ENTRIES
from kinghall.competitions.entering import LONGEST_NAME, Listed
from kinghall.players import names
from kinghall.world import DeniedError

MOST_BYTES = 256 * 1024
MOST_UNPACKED_BYTES = 4 * 1024 * 1024
MOST_ROWS, MOST_COLUMNS = 2_000, 30
HEADING_ROWS = 5  # a title may stand above the headings

_NAME_HEADING = re.compile(
    r"((参赛)?(选手|队员|人员|搭档|姓名|名字)+|(player|partner|name|entrant)+s?)[\d一二ab甲乙]?"
)
_TEAM_HEADING = re.compile(r"(参赛|代表)?(队|队名|队伍|单位|部门|组合)(名称)?|(team|club|pair)(name)?")
_NUMBERING = re.compile(r"^\d{1,3}\s*[.、)．）]\s*(?=\D)")  # as in a group chat's 接龙
_NUMBER = re.compile(r"[\d\s.+-]+")
_BETWEEN_NAMES = re.compile(r"\s*[/／、，；&+]\s*")


def read(data: bytes, team_size: int) -> list[Listed]:
    """Raises `DeniedError`, which names the row where there is one to name."""
    rows = [[cell.strip() for cell in row] for row in (_sheet(data) if data[:2] == b"PK" else _text(data))]
    if any(map(any, rows[MOST_ROWS:])):
        raise DeniedError("too_many_entries", most=MOST_ENTRIES)
    heading = next((at for at, row in enumerate(rows[:HEADING_ROWS]) if _columns(row, _NAME_HEADING)), None)
    lines = []
    for at, row in enumerate(rows):
        if heading is None:
            cells = [_NUMBERING.sub("", cell) for cell in row if cell and not _NUMBER.fullmatch(cell)]
            people = _split(cells, team_size)
            team, people = people[:-team_size], people[-team_size:]
        else:
            team, people = (_under(row, rows[heading], kind) for kind in (_TEAM_HEADING, _NAME_HEADING))
            people = _split(people, team_size)
        if (heading is None or at > heading) and (people or team):
            lines.append(_line(people, team, team_size, row_number=at + 1, is_headed=heading is not None))
    if not lines:
        raise DeniedError("empty_list")
    if len(lines) > MOST_ENTRIES:
        raise DeniedError("too_many_entries", most=MOST_ENTRIES)
    return lines


def _text(data: bytes) -> Iterable[Sequence[str]]:
    decoded = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "gb18030"], threshold=1)
    if (best := decoded.best()) is None or "\0" in (text := str(best).lstrip("\ufeff")):
        raise DeniedError("unreadable_list")
    text = re.sub(r"\Asep=.\r?\n", "\n", text)
    delimiter = max("\t,;", key=text.count)
    try:
        return list(islice(csv.reader(io.StringIO(text, newline=None), delimiter=delimiter), MOST_BYTES))
    except csv.Error:
        raise DeniedError("unreadable_list") from None


def _sheet(data: bytes) -> Iterable[Sequence[str]]:
    """The first sheet of an .xlsx file."""
    import openpyxl  # here, since few halls need it

    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked <= MOST_UNPACKED_BYTES:
            sheet = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets[0]
            rows = sheet.iter_rows(max_row=MOST_ROWS + 1, max_col=MOST_COLUMNS, values_only=True)
            return [["" if cell is None else str(cell) for cell in row] for row in rows]
    except Exception:  # a damaged workbook can raise anything
        raise DeniedError("unreadable_list") from None
    raise DeniedError("list_too_big", kilobytes=MOST_BYTES // 1024)


def _columns(headings: Sequence[str], kind: re.Pattern[str]) -> list[int]:
    bare = (re.sub(r"[\W_]", "", names.searchable(cell)) for cell in headings)
    return [at for at, cell in enumerate(bare) if kind.fullmatch(cell)]


def _under(row: Sequence[str], headings: Sequence[str], kind: re.Pattern[str]) -> list[str]:
    return [row[at] for at in _columns(headings, kind) if at < len(row) and row[at]]


def _split(cells: list[str], team_size: int) -> list[str]:
    """A pair may share one cell: 张三/李四, or 张三 李四."""
    if team_size == 1 or not cells:
        return cells
    parts = [*cells[:-1], *filter(None, _BETWEEN_NAMES.split(cells[-1]))]
    return parts[0].split() if len(parts) == 1 and not parts[0].isascii() else parts


def _line(people: list[str], team: list[str], team_size: int, *, row_number: int, is_headed: bool) -> Listed:
    if len(people) != team_size or (len(team) > 1 and not is_headed):
        raise DeniedError("bad_row", row=row_number, names=team_size)
    clean = [names.plain_text(one, LONGEST_NAME) for one in (*people, *team[:1])]
    if None in clean:
        raise DeniedError("bad_name_in_row", row=row_number, longest=LONGEST_NAME)
    return Listed(tuple(map(str, clean[:team_size])), "".join(map(str, clean[team_size:])))
