"""What the cases in tests/cases leave out: records as people type them, and the next dealer."""

from random import Random

import msgspec
import pytest

from kinghall.games.records import play_out, read_record, referee, write_record
from kinghall.games.rules import MalformedError, Setup
from kinghall.games.sichuan.spec import SPEC
from kinghall.games.sichuan.view import Options
from kinghall.history.verification import verify
from tests.fair.hands import played_hand, record_of
from tests.games.sichuan.hands import deck

WAITING_ON_5S = ("123456789m 4699s", "123456789m 3477s")
VOIDS = [(0, "void s"), (1, "void p"), (2, "void p"), (3, "void m")]


def record(*actions):
    tiles = deck("1199m 114477p 225s 5p", *WAITING_ON_5S, "3377m 3399p 13488s")
    return write_record(SPEC, Setup(options=Options(swap=False), seats=4, deck=tiles), [*VOIDS, *actions])


@pytest.mark.parametrize("typed", ["discard 5条", "DISCARD 五条", "discard ５Ｓ", " discard  五索 "])
def test_a_tile_is_read_however_it_is_typed(typed):
    assert referee(record((0, typed))) == {"legal": {"1": ["win", "pass"], "2": ["win", "pass"]}}


def test_a_deal_is_read_however_it_is_typed():
    clean = record((0, "discard 5s"))
    assert referee(
        clean | {"wall": [tile[0] + "万筒条"["mps".index(tile[1])] for tile in clean["wall"]]}
    ) == referee(clean)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"swap_to": 0}, "`swap_to` must be a whole number from 1 to 3"),
        ({"first": 1}, r"`hands\[0\]` has 14 tiles, and needs 13"),
        ({"wall": ["5z"] * 55}, "not a tile"),
        ({"wall": ["5m"] * 55}, "5m is dealt more than 4 times"),
    ],
)
def test_a_deal_that_no_table_could_have_says_why(change, cause):
    with pytest.raises(MalformedError, match=cause):
        referee(record() | change)


@pytest.mark.parametrize(
    ("answers", "dealer"),
    [(("pass", "pass"), 0), (("pass", "win"), 2), (("win", "win"), 0), (("win", "pass"), 1)],
)
def test_the_first_winner_deals_next_unless_several_won_on_one_tile(answers, dealer):
    hand = play_out(read_record(record((0, "discard 5s"), (1, answers[0]), (2, answers[1]))))
    assert SPEC.opener(3, SPEC.carry(hand)) == dealer


def test_a_wall_in_another_order_does_not_verify():
    hand, _ = played_hand(SPEC, Options(), 4, Random(0))
    honest = msgspec.json.decode(msgspec.json.encode(record_of(hand)))
    assert verify(honest)["cards"] == 108
    assert verify(honest | {"wall": honest["wall"][::-1]})["reason"] == "`wall` is not what the proof deals"
