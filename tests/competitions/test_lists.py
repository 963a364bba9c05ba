"""Lists of entrants, as people paste them and as spreadsheets save them."""

import io
import zipfile

import openpyxl
import pytest

from kinghall.competitions import lists
from kinghall.world import DeniedError

PAIRS = [("一车间", "张三", "李四"), ("财务科", "王五", "欧阳靖")]
BARE = [("", *pair[1:]) for pair in PAIRS]
HEADED = (
    "序号,单位,选手1,选手2,联系电话\r\n1,一车间,张三,李四,13800000000\r\n2,财务科,王五,欧阳靖,\r\n,,,,\r\n"
)


def read(data, team_size=2):
    return [
        (one.team, *one.names)
        for one in lists.read(data.encode() if isinstance(data, str) else data, team_size)
    ]


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        *(HEADED.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "gbk")),
        HEADED.replace(",", "\t").encode("utf-16"),
        "sep=;\n" + HEADED.replace(",", ";"),
        "工会掼蛋赛报名表\n\n" + HEADED.replace("\r\n", "\r"),
        "Player 1,Player 2,Team\n张三,李四,一车间\n王五,欧阳靖,财务科",
        '"一车间","张三","李四"\n 财务科 ,\u3000王五,欧阳靖\xa0',
        "1\t一车间\t张三\t李四\n2\t财务科\t王五\t欧阳靖\n",
        "一车间，张三，李四\n财务科，王五，欧阳靖",
        "队名,姓名\n一车间,张三、李四\n财务科,王五 / 欧阳靖",
        "1. 一车间 张三 李四\n2、财务科 王五 欧阳靖",
        workbook([["报名表"], ["序号", "队名", "姓名", "姓名"], [1, *PAIRS[0]], [], [2, *PAIRS[1]]]),
    ],
    ids=lambda _data: "",
)
def test_every_spelling_of_a_list_reads_the_same(data):
    assert read(data) == PAIRS


@pytest.mark.parametrize(
    "data", ["张三/李四\n王五/欧阳靖", "张三 李四\n王五 欧阳靖", "张三,李四\n王五,欧阳靖".encode("gbk")]
)
def test_a_team_is_optional(data):
    assert read(data) == BARE


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030"])
@pytest.mark.parametrize("name", ["张三", "李", "王喆", "陈䶮", "Élan Zoë", "阿依古丽·买买提", "=1+1"])
def test_a_list_of_one_short_name_is_not_garbled(name, encoding):
    assert read(name.encode(encoding), team_size=1) == [("", name)]


def bomb():
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (lists.MOST_UNPACKED_BYTES + 1))
    return packed.getvalue()


@pytest.mark.parametrize(
    ("data", "code", "row"),
    [
        ("张三,李四\n王五\n", "bad_row", 2),
        ("队名,选手1,选手2\n甲,张三,李四\n\n乙,王五,", "bad_row", 4),
        ("甲,张三,男,李四,女", "bad_row", 1),
        ("张三," + "李" * 25, "bad_name_in_row", 1),
        ("\n \n", "empty_list", None),
        ("张三,李四\n" * 129, "too_many_entries", None),
        (b"PK\x03\x04 cut short", "unreadable_list", None),
        (bytes.fromhex("d0cf11e0a1b11ae1") + bytes(504), "unreadable_list", None),
        (bomb(), "list_too_big", None),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isascii() and value.strip() else "",
)
def test_what_cannot_be_read_is_refused_with_its_row(data, code, row):
    with pytest.raises(DeniedError, match=code) as refusal:
        read(data)
    assert refusal.value.params.get("row") == row
