from kinghall.games.rules import Line
from tests.games.doudizhu.hands import GAME, holding, play


def test_the_landlord_collects_base_times_bid_from_each_peasant():
    hand = holding("3A", "45", "67", base=10, bids=["0 bid 2", "1 pass", "2 pass"])
    result = GAME.rules.result(play(hand, "0 play 3", "1 play 4", "2 pass", "0 play A"))
    assert (result.net, result.reason) == ((40, -20, -20), "landlord")
    assert (result.sides, result.places) == ((0, 1, 1), (1, 2, 2))
    assert result.breakdown == (Line("base", 10), Line("bid", 2), Line("multiplier", 2))


def test_grabs_bombs_the_rocket_and_a_spring_each_double():
    hand = holding("33334444BR", "5", "6", bidding="grab", bids=["0 call", "1 grab", "2 pass", "0 grab"])
    passes = ("1 pass", "2 pass")
    result = GAME.rules.result(play(hand, "0 play 3333", *passes, "0 play 4444", *passes, "0 play BR"))
    lines = {line.code: line.value for line in result.breakdown}
    assert lines == {"base": 1, "grab": 4, "bomb": 4, "rocket": 2, "spring": 2, "multiplier": 64}
    assert result.counters == (
        {"landlord": 1, "landlord_wins": 1, "bombs": 2, "rockets": 1, "springs": 1},
        {},
        {},
    )


def test_peasants_who_let_the_landlord_play_only_once_have_a_spring_together():
    result = GAME.rules.result(play(holding("345678", "9TJQK", "22"), "0 play 34567", "1 play 9TJQK"))
    assert result.net == (-12, 6, 6)
    assert Line("anti_spring", 2) in result.breakdown
    assert result.counters == (
        {"landlord": 1, "straights": 1},
        {"straights": 1, "springs": 1},
        {"springs": 1},
    )


def test_four_with_two_is_no_bomb():
    result = GAME.rules.result(play(holding("333345", "6", "7"), "0 play 333345"))
    assert [line.code for line in result.breakdown] == ["base", "bid", "spring", "multiplier"]


def test_doubling_is_between_the_landlord_and_each_peasant():
    hand = holding("3", "4", "5", doubling=True, bids=["0 bid 3", "0 double", "1 pass", "2 double"])
    result = GAME.rules.result(play(hand, "0 play 3"))
    assert result.net == (36, -12, -24)
    assert result.breakdown[-2:] == (Line("double", 2, 0), Line("double", 2, 2))


def test_the_sheet_says_whose_gain_the_stacks_limited():
    result = GAME.rules.result(play(holding("3", "4", "5", base=10, stacks=(900, 25, 900)), "0 play 3"))
    assert result.net == (85, -25, -60)
    assert result.breakdown[-2:] == (Line("limited", 120, 0), Line("limited", -60, 1))
