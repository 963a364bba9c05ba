from random import Random

import pytest
from msgspec.structs import replace

from kinghall.games.guandan.climb import Climb
from kinghall.games.guandan.plays import readings
from kinghall.games.guandan.tribute import returns
from kinghall.games.guandan.view import Options
from kinghall.games.records import read_record, referee
from kinghall.games.registry import GAMES
from kinghall.games.rules import LAST_HAND, MalformedError, Refusal, Setup
from kinghall.games.two_decks import CARDS, without
from tests.games.cases import cases_of

GAME = GAMES["guandan"]


def dealt(*starts, out="", levels="22", revision=None):
    """Each seat holds these cards, and the rest go from the lowest up to seats 3, 1, 2 and 0."""
    hands = [start.split() for start in starts]
    rest = list(without(CARDS, tuple(card for hand in hands for card in hand)))
    rest.sort(key=lambda card: "23456789TJQKABR".index(card[0]))
    for seat in (3, 1, 2, 0):
        hands[seat] += [rest.pop(0) for _ in range(27 - len(hands[seat]))]
    deck = tuple(card for hand in hands for card in hand)
    carry = {"levels": levels, "out": out} if out else {}
    return GAME.rules.start(
        Setup(options=Options(climb=True), seats=4, deck=deck, carry=carry, revision=revision)
    )


def ending(*hands):
    held = tuple(tuple(hand.split()) for hand in hands)
    return replace(dealt("", "", "", ""), held=held)


def after(hand, *actions):
    for action in actions:
        step = GAME.rules.apply(hand, GAME.rules.prompts(hand)[0].seat, action)
        if isinstance(step, Refusal):
            return step.code
        hand = step.state
    return hand


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("7h 7h", "pair 7"),
        ("B 7h", ""),
        ("B R", ""),
        ("B B R R", "jokers R"),
        ("3s 3c 3d R R", "full_house 3"),
        ("3s 3c 9d 9s 7h", "full_house 9, full_house 3"),
        ("3s 3c 3d 7h 7h", "bomb 3, full_house 3"),
        ("As 2c 3d 4s 5s", "straight 5"),
        ("Js Qc Kd As 2s", ""),
        ("3s 4s 5s 6s 7h", "flush 7, flush 6, straight 7, straight 6"),
        ("3s 3c 4d 4s 7h 7h", "tube 5, tube 4, plate 4"),
        ("As Ac Ad 2s 2c 2d", "plate 2"),
    ],
)
def test_what_cards_make_at_level_seven(cards, expected):
    assert ", ".join(f"{one.kind} {one.top}" for one in readings(tuple(cards.split()), "7")) == expected


def test_the_order_of_bombs():
    bombs = ("As Ah Ac Ad", "7s 7s 7c 7d", "2s 2s 2c 2c 2d", "As 2s 3s 4s 5s", "2s 2s 2c 2c 2d 2d", "B B R R")
    plays = [readings(tuple(cards.split()), "7")[0] for cards in bombs]
    for low, play in enumerate(plays):
        assert [other.beats(play, "7") for other in plays] == [high > low for high in range(len(plays))]


def test_the_declared_reading_is_the_one_to_beat():
    hand = ending("3s 3c 9d 9s 2h Ks", "5s 5c 5d 6s 6c Ks", "4s", "4c")
    assert after(hand, "play 3399W", "play 55566") == "too_low"
    assert after(hand, "play 3399W = full_house 3", "play 55566").counts == (1, 1, 1, 1)
    assert after(hand, "play 3399W = bomb") == "no_such_play"


def test_a_partner_takes_the_lead_only_when_everyone_has_passed_the_last_cards():
    hand = after(ending("As", "3s 4s", "5s 6s", "7s R"), "play A", "pass", "pass")
    assert (after(hand, "pass").on_turn, after(hand, "pass").to_beat) == (2, None)
    assert after(hand, "play R", "pass", "pass").on_turn == 3


@pytest.mark.parametrize(
    ("actions", "steps"),
    [
        (("play 3", "pass", "play 5"), 3),
        (("play 3", "play 4", "play 5"), 2),
        (("play 3", "play 4", "pass", "play 6"), 1),
    ],
)
def test_the_winners_partner_sets_the_steps(actions, steps):
    assert GAME.rules.result(after(ending("3s", "4s", "5s", "6s"), *actions)).net == (steps, -steps) * 2


def test_the_last_seat_gives_its_highest_card_that_is_not_wild_gets_a_small_one_and_leads():
    hand = dealt("5s", "", "", "2h 2h 2s As", out="012")
    assert (after(hand, "play 2"), after(hand, "give 2h"), after(hand, "give As")) == (
        "tribute_first",
        "not_highest",
        "not_highest",
    )
    assert after(hand, "give 2s", "give R") == "not_small"
    paid = after(hand, "give 2s", "give 5s")
    assert (paid.on_turn, paid.counts, "5s" in paid.held[3]) == (3, (27,) * 4, True)


@pytest.mark.parametrize(("second", "fourth", "first"), [("B", "R", 3), ("R", "B", 1), ("B", "B", 1)])
def test_the_higher_of_two_tributes_goes_to_the_winner(second, fourth, first):
    assert dealt("", second, "", fourth, out="02").dues == (
        (first, 0),
        (4 - first, 2),
        (0, first),
        (2, 4 - first),
    )


def test_a_level_card_is_no_return_while_there_is_another_small_one():
    def returning(card, revision=None):
        return after(dealt("2s 2h 5s", "", "", "As", out="012", revision=revision), "give 2c", f"give {card}")

    assert (returning("2s"), returning("2h"), returning("2c")) == ("not_small",) * 3
    assert "5s" in returning("5s").held[3]
    assert "2s" in returning("2s", revision=1).held[3]


def test_with_no_other_small_card_the_return_is_the_lowest_or_a_level_card():
    assert returns(("5s", "Jc", "Qd", "R"), "5", 2) == ("5s", "Jc")
    assert returns(("Jc", "Qd", "R"), "J", 2) == ("Qd",)


@pytest.mark.parametrize("givers", [(1, 3), (3, 1)])
@pytest.mark.parametrize("takers", [(0, 2), (2, 0)])
def test_two_tributes_and_their_returns_come_in_either_order(givers, takers):
    hand, cards = dealt("5s", "B", "6s", "R", out="02"), ["5s", "B", "6s", "R"]
    for pair in (givers, takers):
        assert [prompt.seat for prompt in GAME.rules.prompts(hand)] == sorted(pair)
        waiting = next(prompt for prompt in GAME.rules.prompts(hand) if prompt.seat == pair[1])
        hand = GAME.rules.apply(hand, pair[0], f"give {cards[pair[0]]}").state
        assert GAME.rules.prompts(hand) == (waiting,)
        hand = GAME.rules.apply(hand, pair[1], f"give {cards[pair[1]]}").state
    assert {(gift.to, gift.card) for gift in hand.gifts} == {(0, "R"), (2, "B"), (3, "5s"), (1, "6s")}
    assert [prompt.seat for prompt in GAME.rules.prompts(hand)] == [3]


def test_both_big_jokers_refuse_the_tribute_and_the_winner_leads():
    for hand in (dealt("", "R", "", "R", out="20"), dealt("", "", "", "R R", out="210")):
        assert (hand.dues, hand.on_turn) == ((), 2)
    assert dealt("", "R", "", "R", out="210").dues == ((3, 2), (2, 3))


def test_nobody_skips_the_ace_and_only_a_sides_own_ace_is_passed():
    assert Climb(("K", "5"), (0, 2)).carry((0, 2)) == {"levels": "A5", "out": "02"}
    at_ace = Climb(("A", "A"), (0, 2))
    assert at_ace.carry((2, 1, 0)) == {LAST_HAND: 1}
    assert at_ace.carry((0, 1, 3)) == {"levels": "AA", "out": "013"}
    assert at_ace.carry((1, 3)) == {"levels": "AA", "out": "13"}


@pytest.mark.parametrize(
    "fields",
    [
        {"level": "B"},
        {"level": [2]},
        {"carry": []},
        {"carry": {"levels": "2", "out": "02"}},
        {"carry": {"levels": "22", "out": "01"}},
        {"carry": {"levels": "22", "out": "021"}},
        {"carry": {"levels": "22", "out": 20}},
        {"hands": [["3s"] * 27] * 4},
    ],
)
def test_a_record_that_no_hand_could_have_is_malformed(fields):
    record = {**cases_of("guandan")[0], "rules": {"climb": True}}
    assert read_record({**record, "level": 10}).setup.deck[-1] == "LT"
    with pytest.raises(MalformedError):
        referee({**record, **fields})


@pytest.mark.parametrize("level", ["novice", "adept", "master"])
def test_a_bot_leaves_its_partners_high_card_alone_and_stops_a_rivals(level):
    def reply(hand):
        return GAME.bot(GAME.rules.view(hand, hand.on_turn), level, Random(0))

    hand = ending("As 3s", "4s 5c R 8d", "R 6s 7c 9d", "4c 5d")
    assert reply(after(hand, "play A")) == "play R = single R"
    assert reply(after(hand, "play A", "pass")) == "pass"
