import pytest

from kinghall.games.records import referee
from kinghall.games.rules import MalformedError, Refusal
from tests.games.zhajinhua.hands import GAME, after_rounds, deal, net, play, sees

ACE, SAME, ALSO_SAME, JUNK = "As Kh 9c", "Ah Kc 9d", "Ac Kd 9s", "5s 3h 2c"


def test_a_seat_that_has_looked_pays_double():
    hand = play(after_rounds(1, ACE, JUNK), "1 look, 0 raise 5, 1 call")
    assert [bettor.paid for bettor in hand.bettors] == [7, 12]


@pytest.mark.parametrize(("action", "opens"), [("look", 2), ("compare 1", 3), ("allin", 3)])
def test_a_control_says_from_which_round_it_opens(action, opens):
    assert GAME.rules.apply(after_rounds(opens - 2, ACE, JUNK), 0, action) == Refusal(
        "too_early", {"round": opens}
    )
    assert action in GAME.rules.legal(after_rounds(opens - 1, ACE, JUNK), 0)


def test_a_tied_comparison_is_lost_by_the_seat_that_asked():
    assert play(after_rounds(2, ACE, SAME), "0 compare 1").winners == (1,)


def test_among_equal_best_hands_the_earliest_all_in_loses_even_if_it_only_answered():
    hand = play(after_rounds(2, JUNK, ACE, SAME, ALSO_SAME), "0 allin, 1 allin, 2 allin, 3 allin")
    assert net(hand) == [-1_000, -1_000, 1_000, 1_000]


def test_after_the_last_round_equal_hands_share_and_the_odd_coin_goes_from_the_dealer():
    hand = after_rounds(2, ACE, JUNK, SAME, first=2, rounds=2)
    assert (hand.ending, net(hand)) == ("rounds", [1, -3, 2])


def test_the_hands_are_shown_when_a_seat_cannot_pay_for_the_next_round():
    hand = after_rounds(2, ACE, JUNK, stacks=(3, 99))
    assert (hand.ending, net(hand), sees(hand, None)) == ("short", [3, -3], [0, 1])


def test_the_all_in_stays_fixed_when_the_smallest_stack_folds():
    hand = play(after_rounds(2, ACE, JUNK, "6s 3d 2d", stacks=(99, 10, 50)), "0 allin, 1 fold, 2 allin")
    assert net(hand) == [13, -3, -10]


def test_a_blind_hand_is_unknown_even_to_its_owner():
    hand = after_rounds(1, ACE, JUNK)
    assert (sees(hand, 0), sees(play(hand, "0 look"), 0), sees(play(hand, "0 look"), 1)) == ([], [0], [])


def test_afterwards_a_blind_folder_sees_their_own_cards_and_the_winners_stay_secret():
    hand = play(deal(ACE, JUNK), "1 fold")
    assert [sees(hand, viewer) for viewer in (0, 1, None)] == [[0], [1], []]


def test_seats_that_compared_see_each_other_only_when_the_hand_is_over():
    hand = play(after_rounds(2, ACE, JUNK, SAME), "0 compare 1")
    assert [sees(hand, viewer) for viewer in range(3)] == [[], [], []]
    assert [sees(play(hand, "2 fold"), viewer) for viewer in range(3)] == [[0, 1], [0, 1], [2]]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hands": [ACE.split(), None]}, "stayed secret"),
        ({"hands": [ACE.split()]}, "1 seats"),
        ({"hands": [ACE.split(), ["B", "3s", "4s"]]}, "not in this game's deck"),
        ({"hands": [ACE.split(), ACE.split()]}, "dealt twice"),
        ({"stacks": ...}, "needs `stacks`"),
        ({"stacks": [9, 1]}, "twice the base"),
        ({"rules": {"rounds": 0}}, "`rounds` cannot be 0"),
        ({"rules": {"chips": [1, 0]}}, "`chips` cannot be"),
        ({"rules": {"chips": [1.5]}}, "`chips` cannot be"),
    ],
)
def test_a_malformed_record_names_its_cause(change, cause):
    record = {"game": "zhajinhua", "hands": [ACE.split(), JUNK.split()], "stacks": [9, 9], **change}
    with pytest.raises(MalformedError, match=cause):
        referee({name: value for name, value in record.items() if value is not ...})
