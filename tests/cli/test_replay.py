import json
import re
import subprocess
import sys

import pytest

from kinghall.games.cards import FULL_DECK
from kinghall.games.paodekuai.hand import DECK
from kinghall.games.registry import GAMES
from tests.games.cases import all_cases, cases_of
from tests.games.command_line import KINGHALL, ask, jsonl, kinghall, piped

CASE_COUNTS = {
    "sichuan": 454,
    "doudizhu": 409,
    "paodekuai": 405,
    "zhajinhua": 406,
    "guandan": 60,
    "shengji": 90,
    "xiangqi": 60,
    "gomoku": 60,
}

HANDS = [list(FULL_DECK[at : at + 17]) for at in (0, 17, 34)]
RECORD = {
    "game": "doudizhu",
    "rules": {"bidding": "points"},
    "names": ["令狐", "[{", '"'],
    "hands": HANDS,
    "kitty": ["2d", "B", "R"],
    "actions": [[0, "bid 3"], [0, "play 3s 3h"], [1, "play TT"], [2, "play 22"]],
}
VERDICT = {"legal": {"0": ["pass", "play 4444", "play 5555", "play 6666", "play BR"]}}
LINE = json.dumps(RECORD, ensure_ascii=False)
PRETTY = json.dumps(RECORD, indent=2)
SYMBOLS = dict(zip("shcd", "♠♥♣♦", strict=True))


def replay(data):
    return kinghall("replay", "-", stdin=data)


def in_any_order(verdict):
    if "legal" in verdict:
        return {"legal": {seat: sorted(actions) for seat, actions in verdict["legal"].items()}}
    return {key: value for key, value in verdict.items() if key != "reason"}


def with_symbols(spelling):
    return re.sub(r"\b([2-9TJQKA])([shcd])\b", lambda card: spelling.format(card[1], SYMBOLS[card[2]]), LINE)


def changed(**fields):
    return json.dumps({name: value for name, value in {**RECORD, **fields}.items() if value is not ...})


@pytest.mark.parametrize("game_id", GAMES)
def test_every_case_gets_the_verdict_of_the_separate_referee(game_id, tmp_path):
    cases = cases_of(game_id)
    (tmp_path / "cases.jsonl").write_bytes(jsonl(*cases))
    status, lines = kinghall("replay", tmp_path / "cases.jsonl")
    assert (status, len(lines)) == (0, CASE_COUNTS[game_id])
    for case, line in zip(cases, lines, strict=True):
        assert in_any_order(line) == in_any_order(case["expect"]), case
        assert bool(line.get("reason")) == ("illegal" in line)


def test_every_case_belongs_to_a_registered_game():
    assert sum(len(cases_of(game_id)) for game_id in GAMES) == len(all_cases()) == sum(CASE_COUNTS.values())


TYPED = {
    "clean": LINE,
    "a byte-order mark": "\ufeff" + LINE,
    "blank lines and CRLF": f"\r\n \t\r\n{LINE}\r\n",
    "10 for T": LINE.replace("T", "10"),
    "capitals": LINE.upper(),
    "small letters": LINE.lower(),
    "symbols after": with_symbols("{0}{1}"),
    "emoji before": with_symbols("{1}\ufe0f{0}").replace("T", "10"),
    "pretty-printed": PRETTY,
    "an array on one line": f"[{LINE}]",
    "an array, a record a line": f"[\n{LINE}\n]",
    "a pretty-printed array": json.dumps([RECORD], indent=1),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_records_as_people_type_them_read_the_same_as_the_clean_form(encoding):
    status, lines = replay("\n".join(TYPED.values()).encode(encoding))
    assert dict(zip(TYPED, lines, strict=True)) == dict.fromkeys(TYPED, VERDICT)
    assert status == 0


SIXTEENS = [list(DECK[at : at + 16]) for at in (0, 16, 32)]


def paodekuai(hands=SIXTEENS, **fields):
    return json.dumps({"game": "paodekuai", "hands": hands, **fields})


MALFORMED = {
    "not JSON: Expecting value": "hello",
    "not JSON: Unterminated string": LINE[:12],
    "not JSON: Extra data": LINE + LINE,
    "NaN is no number": changed(base=float("nan")),
    "nested too deeply": '{"a":' * 50_000 + "1" + "}" * 50_000,
    "too many digits": '{"base": ' + "9" * 5_000 + "}",
    "not UTF-8": '{"game": "\udcff"}',
    "longer than 1 MB": changed(names=["x" * (1 << 20)]),
    "a record must be a JSON object, not 7": "7",
    "`game` is missing": changed(game=...),
    'unknown game "poker"': changed(game="poker"),
    "unknown game a list": changed(game=["doudizhu"]),
    "`rules` must be a JSON object": changed(rules=None),
    'unknown option "jokerless"': changed(rules={"jokerless": True}),
    '`bidding` cannot be "auction"': changed(rules={"bidding": "auction"}),
    "`doubling` cannot be 1": changed(rules={"doubling": 1}),
    "`base` .* not 0": changed(base=0),
    "`base` .* not true": changed(base=True),
    r"`base` .* not 2\.0": changed(base=2.0),
    '`base` .* not "2"': changed(base="2"),
    "`base` .* not 1000000000000000000000": changed(base=10**400),
    "`stacks` must be a list of 3": changed(stacks=[1, 2]),
    r"`stacks\[1\]` .* not -1": changed(stacks=[1, -1, 1]),
    "`first` .* from 0 to 2, not 3": changed(first=3),
    "`first` .* not null": changed(first=None),
    "`hands` must be a list": changed(hands=None),
    "`hands` has 2 seats": changed(hands=HANDS[:2]),
    r"`hands\[2\]` must be a list": changed(hands=[*HANDS[:2], None]),
    r"`hands\[0\]` has 16 cards": changed(hands=[HANDS[0][1:], *HANDS[1:]]),
    "`kitty` must be a list": changed(kitty=...),
    '`kitty` has "1x", which is not a card': changed(kitty=["1x", "B", "R"]),
    "`kitty` has 2, which is not a card": changed(kitty=[2, "B", "R"]),
    "3s is dealt twice": changed(kitty=["3s", "B", "R"]),
    "`actions` must be a list": changed(actions="pass"),
    r"`actions\[0\]` must be": changed(actions=[[True, "pass"]]),
    r"`actions\[1\]` must be": changed(actions=[[2, "pass"], [0, 3]]),
    r"`actions\[2\]` must be": changed(actions=[[0, "pass"], [1, "pass"], [2, "pass", "pass"]]),
    "`hands` has 1 seats, and this game has 2 or 3": paodekuai(SIXTEENS[:1]),
    "`hands` has 4 seats": paodekuai([*SIXTEENS, SIXTEENS[0]]),
    r"`hands\[0\]` has 17 cards, and needs 16": paodekuai(HANDS),
    "As is not in this game's deck": paodekuai([SIXTEENS[0], ["As", *SIXTEENS[1][1:]]]),
    "2h is not in this game's deck": paodekuai([SIXTEENS[0], ["2h", *SIXTEENS[1][1:]]]),
    "R is not in this game's deck": paodekuai([SIXTEENS[0], ["R", *SIXTEENS[1][1:]]]),
    "7s is dealt twice": paodekuai([SIXTEENS[1], SIXTEENS[1]]),
    "`first` .* from 0 to 1, not 2": paodekuai(SIXTEENS[:2], first=2),
    "`stacks` must be a list of 2": paodekuai(SIXTEENS[:2], stacks=[9, 9, 9]),
    '`must_beat` cannot be "yes"': paodekuai(rules={"must_beat": "yes"}),
    'unknown option "bidding"; the options are must_beat': paodekuai(rules={"bidding": "points"}),
}


def test_each_malformed_record_is_named_by_line_and_cause_and_the_next_is_still_read():
    text = "".join(f"{bad}\n{LINE}\n" for bad in MALFORMED.values())
    status, lines = replay(text.encode(errors="surrogateescape"))
    assert status == 2
    assert lines[1::2] == [VERDICT] * len(MALFORMED)
    for place, (cause, line) in enumerate(zip(MALFORMED, lines[::2], strict=True)):
        assert re.match(f"line {2 * place + 1}: .*{cause}", line["error"])


def test_a_bad_record_in_an_array_is_named_by_its_own_line():
    status, lines = replay(f"[\n{LINE},\n\n{changed(base=0)},\n{LINE}\n]".encode())
    assert (status, lines[0], lines[2]) == (2, VERDICT, VERDICT)
    assert lines[1]["error"].startswith("line 4: `base`")


@pytest.mark.parametrize(
    "unfinished", [PRETTY[:-40], "{", "[1, 2", "[" * 50_000 + "0"], ids=lambda text: text[:3]
)
def test_a_value_that_is_never_closed_is_one_error_and_does_not_swallow_the_next_record(unfinished):
    status, lines = replay(f"{unfinished}\n{LINE}\n".encode())
    assert (status, list(lines[0]), lines[1:]) == (2, ["error"], [VERDICT])


def test_what_breaks_the_rules_is_illegal_and_not_an_error():
    void = [[0, "pass"], [1, "pass"], [2, "pass"]]
    broken = [[[0, "dance"]], [[3, "pass"]], [[-1, "pass"]], [[10**30, "pass"]], [*void, [0, "pass"]]]
    status, lines = replay("\n".join(changed(actions=actions) for actions in broken).encode())
    assert (status, [line["illegal"] for line in lines]) == (0, [0, 0, 0, 0, 3])


def test_a_long_line_is_refused_before_it_ends():
    with piped("replay", "-") as process:
        assert ask(process, b"x" * ((1 << 20) + 100)) == {"error": "line 1: the line is longer than 1 MB"}
        assert ask(process, b"xxx\n" + jsonl(RECORD)) == VERDICT
    assert process.returncode == 2


def test_a_missing_file_gets_one_clear_line(tmp_path):
    done = subprocess.run(
        [*KINGHALL, "replay", tmp_path / "lost"], capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert re.fullmatch(r"Cannot read .*lost: No such file or directory\.\n", done.stderr)


def test_the_referee_loads_neither_the_server_nor_the_database():
    script = "import sys, kinghall.cli; print(*{name.split('.')[0] for name in sys.modules})"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"aiohttp", "sqlalchemy", "alembic"} & set(loaded)
