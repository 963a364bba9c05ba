"""Shengji's rules, as its page states them."""

import pytest
from msgspec.structs import replace

from kinghall.games.records import referee, write_record
from kinghall.games.rules import LAST_HAND, MalformedError, Setup
from kinghall.games.shengji.climb import Climb, Verdict
from kinghall.games.shengji.order import order_of
from kinghall.games.shengji.parts import shape_of
from kinghall.games.shengji.view import Options, Taken
from kinghall.games.two_decks import CARDS
from tests.games.shengji.hands import GAME, PASSES, after, dealing, ending, trick


def figures(hand):
    return {line.code: line.value for line in GAME.rules.result(hand).breakdown}


def test_a_bid_needs_its_card_to_have_been_dealt_and_says_when_it_was_made():
    hand = dealing("3s 4s 2h")
    assert after(hand, "0 bid 2h") == after(hand, "0 bid 2h @ 2") == "not_held"
    assert GAME.rules.apply(hand, 0, "BID ♥2 @3").action == "bid 2h @ 3"
    assert after(hand, "0 bid 2h @ 9", "1 pass @ 8") == after(hand, "0 bid 2h @ 26") == "wrong_moment"


@pytest.mark.parametrize(
    ("bids", "refusal"),
    [
        (["0 bid 2h", "1 bid 2s"], "outbid"),
        (["0 bid 2h", "0 bid 2c 2c"], "own_bid"),
        (["0 bid 2h", "0 bid 2h 2h", "1 bid 2s 2s"], "outbid"),
        (["0 bid 2h", "1 bid 2s 2s", "2 bid B B", "3 bid R R", "0 bid 2c 2c"], "outbid"),
        (["2 bid B"], "no_such_bid"),
        (["0 bid 2h 2c"], "no_such_bid"),
    ],
)
def test_a_bid_overturns_only_a_weaker_kind_and_never_its_own(bids, refusal):
    hand = dealing("2h 2h 2c 2c", "2s 2s", "B B", "R R")
    assert after(hand, *(f"{bid} @ 4" for bid in bids)) == refusal


def test_a_bid_at_the_last_call_asks_the_others_again_and_a_pass_stands_until_then():
    hand = after(dealing("2h 2h", "2s"), "0 pass @ 25", "2 pass")
    assert after(hand, "0 bid 2h") == "not_your_turn"
    hand = after(hand, "1 bid 2s")
    assert [prompt.seat for prompt in GAME.rules.prompts(hand)] == [0, 2, 3]
    hand = after(hand, "0 bid 2h 2h", *PASSES[1:])
    assert (hand.dealer, hand.trump, len(hand.held[0])) == (0, "h", 33)


def test_later_in_a_climb_a_bid_changes_only_the_trump():
    hand = after(dealing("7h", climb=True, carry={"levels": "27", "dealer": 3}), "0 bid 7h", *PASSES)
    assert (hand.dealer, hand.trump, hand.level) == (3, "h", "7")


@pytest.mark.parametrize(("turned", "trump"), [("9c", "c"), ("R", "n")])
def test_with_no_bid_the_kitty_names_the_suit_and_the_shuffle_the_dealer(turned, trump):
    seen = GAME.rules.view(after(dealing(kitty=turned, first=2), *PASSES), 1)
    assert (seen.dealer, seen.trump, seen.turned, seen.kitty) == (2, trump, turned, ())


def test_the_dealer_buries_eight_cards_once_before_leading():
    hand = after(dealing(), *PASSES)
    bury = [f"0 bury {' '.join(hand.held[0][at : at + 8])}" for at in (0, 8)]
    assert after(hand, "0 play 3s") == "bury_first"
    assert after(hand, "0 bury 3s") == "wrong_count"
    assert after(hand, *bury) == "buried_already"
    assert [len(GAME.rules.view(after(hand, bury[0]), seat).bottom) for seat in (0, 2, None)] == [8, 0, 0]


@pytest.mark.parametrize(
    ("trump", "pairs", "shape"),
    [
        ("s", "6h 8h", (2,)),
        ("s", "As 7h 7s B R", (5,)),
        ("s", "7h 7d", (1, 1)),
        ("s", "As 7s", (1, 1)),
        ("s", "6s 7s", (1, 1)),
        ("s", "As 7h 7d 7s", (3, 1)),
        ("s", "Ah 2h", (1, 1)),
        ("n", "7s B", (2,)),
        ("n", "7s 7h", (1, 1)),
    ],
)
def test_which_pairs_chain_at_level_seven(trump, pairs, shape):
    assert shape_of(order_of("7", trump), tuple(pairs.split() * 2)) == shape


@pytest.mark.parametrize(
    ("lead", "held", "wrong", "refusal", "right"),
    [
        ("Ah", "3h 2h 4c", "2h", "follow_suit", "3h"),
        ("Ah Ah", "3h 4c 4c", "4c 4c", "follow_suit", "3h 4c"),
        ("Ah Ah", "3h 4h 5h 5h", "3h 4h", "follow_pairs", "5h 5h"),
        ("Ah Ah", "3h 4h 5h", "3h", "wrong_count", "3h 5h"),
        ("Ah Ah Kh Kh", "3h 3h 5h 5h 6h 6h", "3h 3h 5h 5h", "follow_tractor", "5h 5h 6h 6h"),
        ("Ah Ah Kh Kh", "3h 3h 5h 5h 6h 7h", "3h 3h 6h 7h", "follow_pairs", "3h 3h 5h 5h"),
        (
            "Ah Ah Kh Kh Qh Qh",
            "3h 3h 4h 4h 6h 6h 8h 8h",
            "3h 3h 6h 6h 8h 8h",
            "follow_tractor",
            "3h 3h 4h 4h 8h 8h",
        ),
        ("Ah Ah Qh Qh", "3h 3h 4h 4h 6h 6h 7h", "3h 3h 4h 7h", "follow_pairs", "3h 3h 6h 6h"),
    ],
)
def test_following(lead, held, wrong, refusal, right):
    hand = trick(ending(lead, held, "9c", "9d"), lead)
    assert trick(hand, wrong) == refusal
    assert trick(hand, right).on_turn == 2


@pytest.mark.parametrize(
    ("plays", "winner"),
    [
        (["Ah", "Ah", "Ac", "3h"], 0),
        (["As", "2d", "2h", "Ks"], 1),
        (["3h 3h", "Ah Kh", "R B", "4h 4h"], 3),
        (["3h 3h 4h 4h", "R R 3s 3s", "5s 5s 6s 6s", "Ah Ah Kh Kh"], 2),
        (["Ah Kh Kh", "R 3s 3s", "4s 4s 5s", "B 2s As"], 2),
        (["Ah Kh", "3s B", "As As", "R 3c"], 1),
        (["Ah Ah Qh Qh", "3s 3s 4s 4s", "3c 4c 5c 6c", "R B 9s 9s"], 1),
    ],
)
def test_who_takes_the_trick(plays, winner):
    assert trick(ending(*plays), *plays).tricks[0].seat == winner


def test_a_throw_that_even_the_partner_can_beat_leads_its_lowest_such_part():
    hand = ending("Ah Qh 9h 9h", "3c", "Kh Th Th", "3d")
    assert after(hand, "0 play Ah Qh 9h 9h").plays[0].cards == ("9h", "9h")
    assert after(hand, "0 play Ah Qh").plays[0].cards == ("Qh",)
    assert after(ending("Ah 3c", "", "", ""), "0 play Ah 3c") == "mixed_suits"


@pytest.mark.parametrize(("penalty", "points"), [(False, 0), (True, 10)])
def test_a_failed_throw_costs_ten_under_the_option(penalty, points):
    hand = ending("Ah 4h", "3h 3c", "6h 4c", "3h 6c", penalty=penalty)
    hand = trick(hand, "Ah 4h", "3h", "6h", "3h", "4c", "6c", "Ah", "3c")
    assert figures(hand)["points"] == points


@pytest.mark.parametrize(
    ("plays", "times"),
    [
        (["3h", "4h", "3c", "4c"], 2),
        (["Ah Kh Kh", "3s 3s 4s", "3c 4c 6c", "7c 8c 9c"], 4),
        (["3h 3h 4h 4h", "6h 6h 7h 7h", "3c 3c 4c 4c", "6c 6c 7c 7c"], 8),
        (["4h", "3h", "3c", "4c"], 0),
    ],
)
def test_the_kitty_counts_by_the_longest_part_of_the_last_lead(plays, times):
    scored = figures(trick(ending(*plays, bottom="5d Td 3d 3d 4d 4d 6d 6d"), *plays))
    assert scored["points"] - scored["tricks"] == 15 * times


@pytest.mark.parametrize(
    ("points", "bases"),
    [
        (0, 3),
        (5, 2),
        (35, 2),
        (40, 1),
        (75, 1),
        (80, -1),
        (115, -1),
        (120, -2),
        (160, -3),
        (195, -3),
        (400, -4),
    ],
)
def test_what_an_arena_pays_the_dealers_side(points, bases):
    hand = trick(ending("4h", "3h", "3c", "4c"), "4h", "3h", "3c", "4c")
    hand = replace(hand, tricks=(Taken(1, points), *hand.tricks), plays=hand.plays * 2)
    assert GAME.rules.result(hand).net == (bases, -bases) * 2


@pytest.mark.parametrize(
    ("stops", "levels", "points", "carry"),
    [
        ("A", "24", 0, {"levels": "54", "dealer": 2}),
        ("A", "24", 80, {"levels": "24", "dealer": 1}),
        ("A", "K4", 0, {"levels": "A4", "dealer": 2}),
        ("A", "4A", 200, {"levels": "4A", "dealer": 1}),
        ("A", "A4", 75, {LAST_HAND: 1}),
        ("5TKA", "44", 0, {"levels": "54", "dealer": 2}),
        ("5TKA", "54", 0, {"levels": "84", "dealer": 2}),
        ("5TKA", "45", 160, {"levels": "45", "dealer": 1}),
    ],
)
def test_the_climb(stops, levels, points, carry):
    assert Climb(stops, tuple(levels), 0).carry(0, Verdict.of(points)) == carry


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"kitty": ["3s"]}, "`kitty` has 1 cards"),
        ({"kitty": ["3s"] * 8}, "3s is dealt more than 2 times"),
        ({"level": "B"}, "`level` must be a rank"),
        ({"rules": {"climb": True}, "carry": {"levels": "22", "dealer": 4}}, "`carry.dealer` must be a seat"),
        ({"rules": {"climb": True}, "carry": {"dealer": 1}}, "`carry.levels`"),
    ],
)
def test_a_malformed_record_names_its_fault(fields, cause):
    with pytest.raises(MalformedError, match=cause):
        referee(write_record(GAME, Setup(options=Options(), seats=4, deck=CARDS), []) | fields)
