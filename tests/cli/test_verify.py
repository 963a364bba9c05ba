import copy
import json
import re
from random import Random

import msgspec
import pytest

from kinghall.games.registry import GAMES
from kinghall.games.rules import MalformedError
from kinghall.history.verification import verify
from tests.fair.hands import played_hand, record_of
from tests.games.command_line import jsonl, kinghall
from tests.games.playouts import variants
from tests.processes import kinghall as run

CARD = re.compile("[3-9TJQKA2][shcd]|B|R")


def a_hand(game, seed=1):
    return played_hand(game, *list(variants(game))[-1], Random(seed))[0]


def as_saved(record):
    return json.loads(msgspec.json.encode(record))


def players_copy(hand, seat):
    record, opened = as_saved(record_of(hand)), as_saved(hand.opening_for(seat))
    seen = hand.view(seat).hands
    record["hands"] = [list(cards) or None for cards in seen]
    record["proof"] = {"header": hand.opened.header, "nonces": list(hand.nonces), **opened}
    return record


RECORDS = {name: as_saved(record_of(a_hand(game))) for name, game in GAMES.items() if game.deck}
RECORDS["a player's zhajinhua"] = players_copy(a_hand(GAMES["zhajinhua"]), 0)


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*path, key))
    else:
        yield path, value


def changed(record, path, value):
    record = holder = copy.deepcopy(record)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return record


def forgeries(path, value):
    if path == ("proof", "header"):
        return [
            value + " ",
            value.replace('"commitment":"', '"commitment":"0'),
            value.replace('"scheme":', '"scheme":1'),
        ]
    if isinstance(value, int):
        return [value + 1]
    if value is None or CARD.fullmatch(value):
        return [card for card in ("7s", "8h", None, ["7s", "8h", "9c"]) if card != value]
    return [("1" if value[0] == "0" else "0") + value[1:], None]


def verifies(record):
    try:
        return verify(record)["verified"]
    except MalformedError:
        return False


@pytest.mark.parametrize("name", RECORDS)
def test_changing_any_card_secret_or_contribution_is_found(name):
    record = RECORDS[name]
    assert verifies(record)
    bound = {key: record[key] for key in ("hands", "kitty", "proof", "first", "id") if key in record}
    for path, value in leaves(bound):
        for forgery in forgeries(path, value):
            assert not verifies(changed(record, path, forgery)), (path, forgery)


def test_two_cards_cannot_trade_seats_nor_a_result_be_rewritten():
    record = RECORDS["doudizhu"]
    first, second = record["hands"][0][0], record["hands"][1][0]
    traded = changed(changed(record, ("hands", 0, 0), second), ("hands", 1, 0), first)
    assert verify(traded)["reason"] == "`hands[0]` is not what the proof deals"
    assert "`result`" in verify(changed(record, ("result", "net"), [2, -1, -1]))["reason"]


@pytest.mark.parametrize("junk", [None, 1, "x", [], {}, [[]], "\ud800", 2**70])
def test_junk_anywhere_is_an_error_or_a_failure(junk):
    for record in RECORDS.values():
        header = json.loads(record["proof"]["header"])
        for key in ("hands", "proof"):
            assert not verifies({**record, key: junk})
        for key in record["proof"]:
            assert not verifies(changed(record, ("proof", key), junk))
        for key in header:
            if junk != header[key]:
                assert not verifies(changed(record, ("proof", "header"), json.dumps({**header, key: junk})))


def test_the_command_answers_each_line_and_exits_by_the_worst():
    good = list(RECORDS.values())
    status, lines = kinghall("verify", "-", stdin=jsonl({"player": {}}, *good))
    assert (status, [line.get("verified") for line in lines]) == (0, [None] + [True] * len(good))
    assert (lines[1]["cards"], lines[1]["left_out"]) == (54, [])
    unproved = {name: value for name, value in good[0].items() if name != "proof"}
    assert kinghall("verify", "-", stdin=jsonl(good[0], unproved))[0] == 1
    assert kinghall("verify", "-", stdin=jsonl(unproved) + b"{broken\n")[0] == 2
    empty = run("verify", "-", input="")
    assert (empty.returncode, empty.stderr) == (2, "There is no hand to verify.\n")


def test_a_record_that_someone_retyped_reads_the_same():
    record = RECORDS["doudizhu"]
    retyped = {name.upper(): value for name, value in record.items()}
    retyped["HANDS"] = [[card.upper().replace("T", "10") for card in hand[::-1]] for hand in record["hands"]]
    saved = ("\ufeff" + json.dumps(retyped, indent=2).replace("\n", "\r\n")).encode("utf-16-le")
    assert kinghall("verify", "-", stdin=saved) == (0, [verify(record)])
