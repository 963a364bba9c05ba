from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from kinghall.games.arena import Level
from kinghall.games.duel import Duel, HouseBot
from tests.games.doudizhu.hands import GAME, dealt, holding, late_view, play

every_level = pytest.mark.parametrize("level", get_args(Level))


def choices(hand, level):
    """All that the bot on turn does under several seeds."""
    view = late_view(hand, hand.turn)
    return {GAME.bot(view, level, Random(seed)) for seed in range(8)}


@every_level
def test_a_bot_that_can_go_out_does_even_over_its_partner(level):
    assert choices(play(holding("34", "6K", "A"), "0 play 3", "1 play K"), level) == {"play A"}
    assert choices(holding("777734", "3", "4", extras="loose"), level) == {"play 347777"}


@every_level
@pytest.mark.parametrize(
    ("held", "rival", "first"),
    [
        ("7777BR", "3", "7777"),
        ("7777BR", "38888", "7777"),
        ("7777BR", "8888", "BR"),  # the rival would go out on the bomb
        ("555666BR", "38888", "BR"),
        ("77778888", "3", "8888"),
        ("77778888", "9999", "77778888"),
    ],
)
def test_a_bot_that_can_go_out_first_lets_off_a_bomb_that_risks_nothing(level, held, rival, first):
    assert choices(holding(held, rival, "4", extras="loose"), level) == {f"play {first}"}


@every_level
@pytest.mark.parametrize("others", ["3", "359", "33459JK", "888", "3888999"])
def test_the_jokers_are_never_spent_as_extras(level, others):
    leading = holding(f"7777BR{others}", "44566TJ", "TTQQKA2", extras="loose")
    following = play(holding("666645TQ", f"7777BR{others}", "TTQQKA2", extras="loose"), "0 play 666645")
    for action in choices(leading, level) | choices(following, level):
        assert action in ("play B", "play R", "play BR") or not set(action) & set("BR")


@every_level
def test_a_peasant_does_not_overtake_or_bomb_its_partner(level):
    hand = play(holding("3345789TQ", "4568TJA", "359JJKKKK2"), "0 play 3", "1 play A")
    assert choices(hand, level) == {"pass"}


@every_level
def test_a_peasant_feeds_a_partner_with_one_card(level):
    hand = play(holding("356TTK", "4477992", "8"), "0 play 3", "1 play 2", "2 pass", "0 pass")
    assert choices(hand, level) == {"play 4"}


@every_level
def test_a_peasant_blocks_a_landlord_with_one_card_even_over_its_partner(level):
    hand = play(holding("3Q", "4567", "689A"), "0 play 3", "1 play 4")
    assert choices(hand, level) == {"play A"}


@every_level
def test_no_single_is_led_to_an_enemy_with_one_card(level):
    assert choices(holding("3599", "K", "4678"), level) == {"play 99"}


@every_level
def test_with_only_singles_left_the_lowest_is_not_led_to_an_enemy_with_one_card(level):
    assert choices(holding("35A", "K", "4678"), level) <= {"play 5", "play A"}


@pytest.mark.parametrize("level", ["adept", "master"])
def test_counting_cards_shows_that_the_kings_cannot_be_beaten_and_it_runs_out_behind_them(level):
    assert choices(holding("3KK", "55A2", "66QQ"), level) == {"play KK"}


@every_level
def test_a_bomb_is_not_spent_to_carry_off_two_small_cards(level):
    assert "play 34AAAA" not in choices(holding("345799QAAAA2B", "4566TTQQKK22R", "3445566789TJJ"), level)


@every_level
def test_with_two_high_cards_left_a_bot_takes_the_trick(level):
    assert "pass" not in choices(play(holding("3344579TTJJK", "2B", "4556889JQAAR"), "0 play 5"), level)


@every_level
def test_a_lead_breaks_up_no_group(level):
    assert choices(holding("34567JJ2", "3489TQKA", "5688TQA2"), level) <= {"play 34567", "play JJ", "play 2"}


@every_level
@pytest.mark.parametrize(
    ("ranks", "points", "grab", "doubling"),
    [("3456789KKKAA222BR", "bid 3", "call", "double"), ("33444557789JJQQKK", "pass", "pass", "pass")],
)
def test_a_bot_raises_the_stakes_on_a_strong_hand_and_not_on_a_weak_one(level, ranks, points, grab, doubling):
    cards = holding(ranks, "T", "T").held[0]
    hands = (dealt(), dealt(bidding="grab"), play(dealt(doubling=True), "0 bid 3"))
    said = [GAME.bot(replace(GAME.rules.view(hand, 0), hand=cards), level, Random(0)) for hand in hands]
    assert said == [points, grab, doubling]


def test_the_adept_beats_the_novice():
    won = Duel("doudizhu", HouseBot("doudizhu", "adept"), HouseBot("doudizhu", "novice")).summary(100, 1).won
    assert won.mean - won.margin > 0.55


def test_the_master_plays_for_coins_and_bombs_a_hand_that_it_has_won_anyway():
    hand = play(holding("3469", "5555KKKK2", "678"), "0 play 3")
    assert GAME.appraise(late_view(hand, 1), "play 2", Random(0)).taken.chance == 1
    for turn in range(9):
        if hand.phase == "playing":
            hand = play(hand, f"{hand.turn} {GAME.bot(late_view(hand, hand.turn), 'master', Random(turn))}")
    assert GAME.rules.result(hand).net[1] >= 3 * 4


def test_the_coach_sees_that_a_low_lead_throws_away_a_won_hand():
    view = late_view(holding("3R", "K", "4", base=50), 0)
    appraisal = GAME.appraise(view, "play 3", Random(0))
    assert (appraisal.best.action, appraisal.best.chance, appraisal.taken.chance) == ("play R", 1, 0)
    # A bid of 3, against two peasants; the win is also a spring.
    assert (appraisal.best.gain, appraisal.taken.gain) == (12, -6)


def test_the_coach_promises_no_more_than_a_clumped_hand_can_pay():
    def gain(**rules):
        bids = ("0 call", "1 grab", "2 grab", "0 grab")
        hand = holding("3333444455556666BR", "7", "8", bids=bids, bidding="grab", **rules)
        return GAME.appraise(late_view(hand, 0), "play 3333", Random(0)).taken.gain

    assert gain(clumped=True) == 2 * 128 < gain()


def test_the_coach_would_have_claimed_a_strong_hand():
    view = replace(
        GAME.rules.view(dealt(bidding="grab"), 0), hand=holding("3456789KKKAA222BR", "T", "T").held[0]
    )
    appraisal = GAME.appraise(view, "pass", Random(0))
    assert appraisal.best.action == "call"
    assert appraisal.best.gain > appraisal.taken.gain + 1
