import pytest

from kinghall.games.doudizhu.view import Answered, Doubled, Revealed
from tests.games.doudizhu.hands import GAME, attempt, dealt, holding, play, refusal


def awaited(hand):
    return [prompt.seat for prompt in GAME.rules.prompts(hand)]


def test_a_bid_of_three_ends_the_bidding_and_the_landlord_takes_the_kitty_and_leads():
    hand = play(dealt(), "0 bid 1", "1 bid 3")
    view = GAME.rules.view(hand, 2)
    assert (view.landlord, view.counts, view.kitty) == (1, (17, 20, 17), ("2d", "B", "R"))
    assert awaited(hand) == [1]


def test_a_bid_must_be_higher_than_any_so_far():
    assert refusal(play(dealt(), "0 bid 2"), "1 bid 2") == "bid_too_low"


def test_the_caller_has_the_last_word_only_if_someone_grabbed():
    called = play(dealt(bidding="grab"), "0 pass", "1 call")
    assert play(called, "2 pass").landlord == 1
    assert play(called, "2 grab", "1 pass").landlord == 2
    assert play(called, "2 grab", "1 grab").landlord == 1


@pytest.mark.parametrize(
    ("turn", "code"),
    [
        ("1 pass", "not_your_turn"),
        ("0 call", "wrong_phase"),
        ("0 double", "wrong_phase"),
        ("0 play 3", "wrong_phase"),
        ("0 bid 4", "unknown_action"),
    ],
)
def test_what_cannot_open_the_bidding(turn, code):
    assert refusal(dealt(), turn) == code


def test_three_passes_void_the_hand_show_no_cards_and_deal_again_from_the_next_seat():
    hand = play(dealt(first=2), "2 pass", "0 pass", "1 pass")
    assert (GAME.rules.result(hand).void, GAME.rules.result(hand).net) == (True, (0, 0, 0))
    assert GAME.rules.view(hand, 0).kitty == GAME.rules.view(hand, 0).revealed == ()
    assert GAME.carry(hand) == {"first": 0, "voids": 1}
    assert GAME.opener(1, GAME.carry(hand)) == 0
    assert refusal(hand, "2 bid 1") == "hand_over"


@pytest.mark.parametrize(("bidding", "forced"), [("points", "bid 1"), ("grab", "call")])
def test_after_two_void_hands_the_table_speaks_for_the_third_seat(bidding, forced):
    def third_seat(voids):
        return play(dealt(bidding=bidding, carry={"voids": voids}), "0 pass", "1 pass")

    assert GAME.rules.prompts(third_seat(1))[0].forced is None
    assert GAME.rules.prompts(third_seat(2))[0].forced == forced
    assert GAME.rules.result(play(third_seat(2), "2 pass")).void
    assert GAME.carry(play(third_seat(2), f"2 {forced}")) == {}


def test_an_answer_to_doubling_stays_secret_until_all_have_answered():
    hand = play(dealt(doubling=True), "0 bid 3")
    assert [(prompt.seat, prompt.quick) for prompt in GAME.rules.prompts(hand)] == [
        (0, True),
        (1, True),
        (2, True),
    ]
    doubled, passed = attempt(hand, "2 double"), attempt(hand, "2 pass")
    assert doubled.events == passed.events
    assert GAME.rules.prompts(doubled.state) == GAME.rules.prompts(passed.state)
    assert all(
        GAME.rules.view(doubled.state, seat) == GAME.rules.view(passed.state, seat) for seat in (0, 1, None)
    )
    assert refusal(doubled.state, "2 pass") == "not_your_turn"
    last = attempt(play(doubled.state, "0 pass"), "1 pass")
    assert [told.event for told in last.events] == [Answered(1), Doubled((False, False, True))]


def test_after_two_passes_the_last_seat_to_play_leads_and_may_not_pass():
    hand = play(holding("3K", "4A", "56"), "0 play K", "1 play A", "2 pass", "0 pass")
    assert refusal(hand, "1 pass") == "must_lead"
    assert GAME.rules.legal(hand, 1) == ["play 4"]


@pytest.mark.parametrize("cards", ["JJQQKKAA", "Js Js", "Jd", "Js JJ"])
def test_cards_that_the_seat_does_not_hold_are_refused(cards):
    assert refusal(holding("JJQQKA", "3", "4"), f"0 play {cards}") == "not_held"


@pytest.mark.parametrize("cards", ["", "1", "3x", "Js,Jh", "J" * 99])
def test_what_names_no_cards_is_refused(cards):
    assert refusal(holding("JJQQKA", "3", "4"), f"0 play {cards}") == "unreadable_cards"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("play TT", "play Ts Th"),
        ("play T Ts", "play Ts Th"),
        ("play Tc T", "play Ts Tc"),
        ("  PLAY  10 10 ", "play Ts Th"),
        ("play 10103t", "play 3s Ts Th Tc"),
        ("play ♥\ufe0f10 10♣", "play Th Tc"),
        ("ｐｌａｙ　１０", "play Ts"),
        ("play rb", "play B R"),
    ],
)
def test_named_cards_are_taken_first_and_ranks_in_suit_order(typed, clean):
    assert attempt(holding("3TTTBR", "4", "5"), f"0 {typed}").action == clean


def test_the_cards_left_are_shown_when_someone_is_out():
    step = attempt(holding("3", "44", "R"), "0 play 3")
    assert step.events[-1].event == Revealed(((), ("4s", "4h"), ("R",)))
    assert awaited(step.state) == []


def test_a_timeout_passes_unless_the_seat_leads():
    hand = holding("34567JJ2", "89TJQ", "K")
    assert GAME.on_timeout(dealt(), 0) == "pass"
    assert GAME.on_timeout(hand, 0) == "play 34567"
    assert GAME.on_timeout(play(hand, "0 play 34567"), 1) == "pass"
