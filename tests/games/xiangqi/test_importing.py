import json
from itertools import cycle
from random import Random

import pytest

from kinghall.games.records import referee
from kinghall.games.rules import MalformedError
from kinghall.games.xiangqi.board import legal_moves, spell
from kinghall.games.xiangqi.importing import IMPORTING
from kinghall.games.xiangqi.importing.moves import meant_by
from kinghall.games.xiangqi.notation import name_of
from kinghall.games.xiangqi.position import read_fen
from tests.games.xiangqi.hands import placed, wandering
from tests.processes import kinghall

MOVES = ["h2e2", "h9g7", "h0g2", "i9h9", "e2e6"]
PGN = """[Game "Chinese Chess"]
[Red "许银川"]
[Black "吕钦"]
{开局，中炮。}
1. 炮二平五 马８进７ (1... 炮８平５ {顺炮} 2. 马二进三)
2. 马二进三! 车９平８ ; 出车
3. 炮五进四 1-0
"""


def read(data):
    return list(IMPORTING.each(data if isinstance(data, bytes) else data.encode()))


def moves_of(game):
    return [action.split()[1] for _, action in game.record["actions"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_pgn_keeps_its_names_variations_and_comments(encoding, newline):
    [game] = read(PGN.replace("\n", newline).encode(encoding))
    assert (moves_of(game), game.record["names"], game.comment) == (MOVES, ["许银川", "吕钦"], "开局，中炮。")
    assert [(one.parent, one.name, one.comment) for one in game.branches[2:6]] == [
        (0, "炮8平5", "顺炮"),
        (2, "马二进三", ""),
        (1, "马二进三", ""),
        (4, "车9平8", "出车"),
    ]
    assert "legal" in referee(game.record)


@pytest.mark.parametrize(
    "text",
    [
        "1. C2.5 H8+7 2. H2+3 R9.8 3. C5+4",
        "c2=5 n8+7 n2+3 r9=8 c5+4",
        "1. H2-E2 H9-G7 2. H0-G2 I9-H9 3. E2-E6 *",
        "h2e2,h9g7,h0g2,i9h9,e2e6",
        "第三轮 红方：老李\n１．砲二平五　馬８進７　２．傌二進三　車９平８\n３．炮五進四（红方得卒）红先胜",
        "1.炮二平五马8进72.马二进三车9平83.炮五进四",
        "炮2平5 马八进七 马2进3 车九平八 炮5进4",
    ],
)
def test_every_way_of_writing_reads_the_same(text):
    assert [moves_of(game) for game in read(text)] == [MOVES]


def test_every_move_is_read_back_from_its_own_name():
    for position, _ in zip(wandering(Random(0)), range(150), strict=False):
        for move in legal_moves(position.board, position.turn):
            assert meant_by(name_of(position.board, move), position) == [move]


def test_two_on_a_file_must_be_told_apart():
    position = read_fen(placed("Kd0 kf9 Ra1 Ra4"))
    for written in ("前车平八", "+R.8", "R+.8", "前车九平八"):
        assert list(map(spell, meant_by(written, position))) == ["a4b4"]
    [fault] = read(f'[FEN "{position.fen()}"]\n1. 车九平八')
    assert str(fault) == "line 2: red's move 1, 车九平八, could be more than one move"


def test_a_fault_names_its_move_and_costs_no_other_game(tmp_path):
    faulty = [
        PGN.replace("车９平８", "车９平７"),
        PGN.replace("炮五进四", "炮五进十"),
        PGN + '[Red "x"] h2e2 {',
    ]
    (file := tmp_path / "棋谱.pgn").write_bytes("".join([PGN, *faulty]).encode("gbk"))
    done = kinghall("import", file)
    assert done.returncode == 2
    assert [json.loads(line).get("error") for line in done.stdout.splitlines()] == [
        None,
        "line 13: black's move 2, 车9平7, is not legal",
        'line 21: red\'s move 3, "炮五进十", cannot be read',
        None,
        "line 29: a comment is never closed",
    ]


def xqf(version):
    """1. h2e2 h9g7, with h7e7 as a variation that has a comment."""
    seeds, ors, mask = (7, 33, 90, 201), (1, 2, 4, 8), 0xAB
    men = start = end = extra = 0
    pad = b"\0"
    if version > 10:
        stir = [(((seed * seed * 3 + 9) * 3 + 8) * 2 + 1) * 3 + 8 for seed in seeds]
        men = stir[1] * seeds[1] % 256
        start, end, extra = stir[2] * men % 256, stir[3] * stir[2] * men % 256, 7 * 256 + 33 + 767
        text = b"[(C) Copyright Mr. Dong Shiwei.]"
        pad = bytes(byte & (seeds[at % 4] & mask | ors[at % 4]) for at, byte in enumerate(text))
    red = [80, 70, 60, 50, 40, 30, 20, 10, 0, 72, 12, 83, 63, 43, 23, 3]
    places = red + [89 - place for place in red]
    turned = men + 1 if version >= 12 else 0
    header = bytes([*b"XQ", version, mask, 0, 0, 0, 0, *ors, *seeds])
    header += bytes((places[(at + turned) % 32] + men) % 256 for at in range(32))
    body = b""
    for origin, target, flags, said in ((0, 0, 8, ""), (72, 42, 8, ""), (79, 67, 4, ""), (77, 47, 0, "顺炮")):
        old = {8: 0xF0, 4: 0x0F, 0: 0}[flags]
        marks = old if version <= 10 else flags << 4 | 0x20 * bool(said)
        body += bytes([(origin + 24 + start) % 256, (target + 32 + end) % 256, marks, 0])
        if said or version <= 10:
            body += (2 * len(said) + extra).to_bytes(4, "little") + said.encode("gbk")
    return header.ljust(1024, b"\0") + bytes((byte + key) % 256 for byte, key in zip(body, cycle(pad)))


@pytest.mark.parametrize("version", [10, 11, 18])
def test_xqf_of_any_version_and_one_that_is_cut_short(version):
    [game] = read(xqf(version))
    assert [(one.parent, one.move, one.comment) for one in game.branches] == [
        (-1, "h2e2", ""),
        (0, "h9g7", ""),
        (0, "h7e7", "顺炮"),
    ]
    for length in (500, 1030, -1):
        assert "cut short" in str(read(xqf(version)[:length])[0])


@pytest.mark.parametrize(
    "data", [b"", b"hello", bytes(range(256)) * 9, b"(" * 50_000, b"[" * 50_000], ids=len
)
def test_what_holds_no_game_says_so(data):
    with pytest.raises(MalformedError, match="no game"):
        read(data)
