import pytest

from tests.games.paodekuai.hands import holding, legal, play, refusal


def led(ranks, **rules):
    """As a lead that keeps the 2 in hand."""
    made = play(holding(ranks + "2", "KK", **rules), f"0 play {ranks}").to_beat
    return made.kind, made.length


@pytest.mark.parametrize(
    ("ranks", "kind", "length"),
    [
        ("3344", "pair_run", 2),
        ("3456789TJQKA", "straight", 12),
        ("99934", "triple_two", 1),
        ("99993", "triple_two", 1),
        ("3334445555", "plane", 2),
        ("9999", "bomb", 1),
    ],
)
def test_plays(ranks, kind, length):
    assert led(ranks) == (kind, length)


def test_a_triple_takes_any_two_cards():
    assert "play 39992" in legal(holding("999234", "KK"))


@pytest.mark.parametrize("ranks", ["3456", "JQKA2", "3355", "33345678"])
def test_no_plays(ranks):
    assert refusal(holding(ranks + "T", "KK"), f"0 play {ranks}") == "no_such_play"


@pytest.mark.parametrize("ranks", ["999", "9993", "333444", "333444567"])
def test_only_a_last_play_may_be_short_of_extras(ranks):
    assert refusal(holding(ranks + "2", "KK"), f"0 play {ranks}") == "short_of_extras"
    assert play(holding(ranks, "KK"), f"0 play {ranks}").is_over


def test_the_highest_body_counts():
    hand = play(holding("3334445556667772", "KK"), "0 play 333444555666777")
    assert (hand.to_beat.length, hand.to_beat.top) == (3, 4)


def test_a_short_last_play_follows_if_any_reading_of_it_beats():
    hand = play(holding("333444TJQKA", "555666777"), "0 play 333444TJQK")
    assert legal(hand) == {"play 555666777"}


def test_four_and_three_is_an_option_has_seven_cards_and_is_no_bomb():
    assert refusal(holding("99993452", "KK"), "0 play 9999345") == "no_such_play"
    assert led("9999345", four_three=True) == ("four_three", 1)
    assert refusal(holding("999934", "KK", four_three=True), "0 play 999934") == "no_such_play"
    assert (
        refusal(play(holding("67", "9999345", four_three=True), "0 play 6"), "1 play 9999345") == "wrong_kind"
    )


def test_four_of_a_rank_is_a_bomb_even_as_a_last_play():
    assert play(holding("99934A", "5555"), "0 play 99934", "1 play 5555").to_beat.kind == "bomb"
