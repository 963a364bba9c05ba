import pytest

from kinghall.config import settings
from kinghall.world import HostError

PLAIN = {"wild": False, "open": False, "clumped": False}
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
    assert arena.rules == {"bidding": "points", "doubling": False, "extras": "loose", **PLAIN}
    assert changed.arenas["doudizhu"][1:] == default.arenas["doudizhu"][1:]


def test_an_entry_is_changed_by_its_id_and_a_removed_festival_takes_its_tasks_along(load):
    rules = load("offers.special.price = 1\nevents.weekend_fair.enabled = false").rewards
    assert (rules.offers["special"].price, rules.offers["special"].once) == (1, True)
    assert {"weekend_fair", "fair_wins"}.isdisjoint({*rules.events, *rules.tasks})


def test_the_arenas_play_grab_and_loose_and_the_upper_two_double(load):
    rules = [arena.rules for arena in load("").arenas["doudizhu"][:4]]
    assert rules == [
        {"bidding": "grab", "doubling": upper, "extras": "loose", **PLAIN}
        for upper in (False, False, True, True)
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
        ('time_zone = "Beijing"', "time_zone: expected a zone"),
        ('time_zone = "../x"', "time_zone: expected a zone"),
        ('trusted_proxies = ["nginx"]', "trusted_proxies: expected an address"),
        ("login = 3", "login: expected a table"),
        ("login.daily = { silver = 1 }", "login.daily: it cannot be 'silver'"),
        ("login.daily = { gold = -1 }", "login.daily: expected a whole number >= 1"),
        ("checkin.days = []", "checkin.days: expected a list of length"),
        ("tree.drops = [{ weight = 0, prize = {} }]", "tree.drops[0].weight: expected a whole number >= 1"),
        ("tree.stages = [{ dew = 1, ripen_minutes = 1, gold_percent = 1 }]", "tree: the `dew` of the stages"),
        ("quiz.right = 1", "quiz: `right` must be more"),
        ("packs.gold = 1", "packs: `gold` must be at least"),
        ('tasks.daily_wins.counter = "bombs"', "tasks.daily_wins.counter: it cannot be 'bombs'"),
        ('tasks.daily_wins.period = "golden_hour"', "tasks.daily_wins.period: it cannot be"),
        ('tasks.mine.title = "x"', "tasks.mine: it needs `period`"),
        ('tasks."a:b".goal = 1', "tasks.a:b: an id has"),
        ('events.new_year.when = { on = ["02-30"], hours = 1 }', "events.new_year.when: `on` takes"),
        ('events.new_year.when = { on = ["sat"], at = "25:00", hours = 1 }', "events.new_year.when: `at` is"),
        ('events.new_year.kind = "streak"', "events.new_year: a streak race needs"),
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
