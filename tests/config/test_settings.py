import pytest

from kinghall.config import settings
from kinghall.world import HostError

CLEAN = """# 国王棋牌
starting_gold = 500
[arenas.doudizhu.wanderer]
min_gold = 100
max_gold = 0
rules = { bidding = "points" }
"""


@pytest.fixture
def load(tmp_path):
    def read(data):
        (tmp_path / "hall.toml").write_bytes(data.encode() if isinstance(data, str) else data)
        return settings.load(tmp_path / "hall.toml")

    return read


def test_the_hosts_changes_are_laid_over_the_defaults(load):
    changed, default = load(CLEAN), load("")
    arena = changed.arenas["doudizhu"][0]
    assert (changed.starting_gold, arena.min_gold, arena.max_gold, arena.base) == (500, 100, None, 50)
    assert arena.rules == {"bidding": "points", "doubling": False, "extras": "loose"}
    assert changed.arenas["doudizhu"][1:] == default.arenas["doudizhu"][1:]


def test_the_arenas_play_grab_and_loose_and_the_upper_two_double(load):
    rules = [arena.rules for arena in load("").arenas["doudizhu"]]
    assert rules == [
        {"bidding": "grab", "doubling": upper, "extras": "loose"} for upper in (False, False, True, True)
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_saved_by_notepad_reads_the_same(load, encoding, newline):
    assert load(CLEAN.replace("\n", newline).encode(encoding)) == load(CLEAN)


def test_text_pasted_from_a_web_page_reads_the_same(load):
    assert load(CLEAN.replace(" ", "\N{NO-BREAK SPACE}")) == load(CLEAN)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("starting_gould = 1", "there is no setting `starting_gould`"),
        ("starting_gold = 1.5", "starting_gold: expected a whole number, got a number with a fraction"),
        ("starting_gold = -1", "starting_gold: expected a whole number >= 0"),
        ("starting_gold = ", "not valid TOML"),
        ("a = " + "[" * 9_000, "not valid TOML"),
        ("#" * 1_000_001, "larger than the limit"),
        ('public_url = "hall.example"', "public_url: expected an address"),
        ('public_url = "https://hall.example/cards"', "public_url: expected an address"),
        ('public_url = "https://hall.example:port"', "public_url: not an address"),
        ('public_url = "https://a b;c"', "public_url: expected an address"),
        ("turn_seconds.doudizhu = 0", "turn_seconds.doudizhu: expected a whole number >= 1"),
        ("turn_seconds.snap = 9", "turn_seconds.snap: unknown; choose from doudizhu"),
        ("arenas.doudizhu = 3", "arenas.doudizhu: expected a table"),
        ("arenas.doudizhu.attic.fee = 1", "arenas.doudizhu.attic: unknown; choose from wanderer"),
        ("arenas.doudizhu.known.base = 0", "arenas.doudizhu.known.base: expected a whole number >= 1"),
        ("arenas.doudizhu.known.fee = 15000", "arenas.doudizhu.known.min_gold: must cover the fee"),
        ("arenas.zhajinhua.wanderer.base = 11", "arenas.zhajinhua.wanderer.min_gold: must cover the fee"),
        ("arenas.doudizhu.known.cap = 1", "arenas.doudizhu.known.cap: must allow a stack"),
        ("arenas.doudizhu.known.max_gold = 5", "arenas.doudizhu.known.max_gold: is below min_gold"),
        (
            'arenas.doudizhu.known.rules.extras = "wild"',
            "arenas.doudizhu.known.rules.extras: it cannot be 'wild'",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_its_key_and_cause(load, text, complaint):
    with pytest.raises(HostError) as error:
        load(text)
    assert f"hall.toml: {complaint}" in str(error.value)
