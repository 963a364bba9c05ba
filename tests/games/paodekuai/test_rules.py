from kinghall.games.paodekuai.hand import DECK
from kinghall.games.paodekuai.view import Options
from kinghall.games.rules import Setup
from tests.games.paodekuai.hands import GAME, holding, legal, play, refusal


def forced(hand):
    [prompt] = GAME.rules.prompts(hand)
    return prompt.forced


def test_the_holder_of_the_lowest_card_leads_and_need_not_play_it():
    hand = GAME.rules.start(Setup(options=Options(), seats=3, deck=DECK[::-1], first=GAME.opener(0, {})))
    assert "3s" in play(hand, "2 play 66").held[2]


def test_with_two_seats_the_lowest_card_dealt_leads():
    assert GAME.rules.start(Setup(options=Options(), seats=2, deck=DECK[::-1])).on_turn == 1


def test_the_winner_leads_the_next_hand():
    hand = play(holding("34", "5", "66"), "0 play 4", "1 play 5")
    assert GAME.opener(0, GAME.carry(hand)) == 1


def test_a_seat_that_can_beat_the_play_must_even_with_a_bomb():
    hand = play(holding("AA5", "33334", "67"), "0 play AA")
    assert (refusal(hand, "1 pass"), legal(hand), forced(hand)) == ("must_beat", {"play 3333"}, None)


def test_the_table_passes_for_a_seat_that_cannot_beat_the_play():
    assert forced(play(holding("AA5", "34", "67"), "0 play AA")) == "pass"


def test_without_must_beat_the_table_never_passes_for_a_seat():
    hand = play(holding("AA5", "34", "67", must_beat=False), "0 play AA")
    assert (legal(hand), forced(hand)) == ({"pass"}, None)


def test_a_seat_that_passed_may_play_later_in_the_trick():
    hand = play(holding("378", "9TJ", "456", must_beat=False), "0 play 3", "1 pass", "2 play 4", "0 pass")
    assert legal(hand) == {"pass", "play 9", "play T", "play J"}


def test_with_two_seats_one_pass_returns_the_lead():
    assert refusal(play(holding("235", "46"), "0 play 2", "1 pass"), "0 pass") == "must_lead"


def test_before_a_seat_with_one_card_a_single_must_be_the_highest():
    hand = holding("33K", "5", "67")
    assert (refusal(hand, "0 play 3"), legal(hand)) == ("highest_single", {"play K", "play 33"})


def test_one_card_binds_only_the_seat_before_it():
    assert "play 3" in legal(holding("33K", "67", "5"))


def test_before_a_seat_with_one_card_a_single_must_be_beaten_even_without_must_beat():
    hand = play(holding("345", "7K", "9", must_beat=False), "0 play 3")
    assert (refusal(hand, "1 pass"), legal(hand)) == ("must_block", {"play K"})


def test_a_timeout_passes_if_it_may_and_otherwise_plays_the_first_hint():
    cards = "345", "779K", "68"
    assert GAME.on_timeout(play(holding(*cards, must_beat=False), "0 play 3"), 1) == "pass"
    assert GAME.on_timeout(play(holding(*cards), "0 play 3"), 1) == "play 9"
