from kinghall.games.doudizhu.hints import hints
from kinghall.games.doudizhu.plays import reading
from kinghall.games.shedding.tally import spell, tally


def offered(hand, after=None):
    to_beat = after and reading(tally(after), None, strict=False)
    return [spell(play.cards) for play in hints(tally(hand), to_beat, strict=False)]


def test_nothing_is_offered_against_the_rocket():
    assert offered("4444", after="RB") == []


def test_odd_cards_come_weakest_first_and_before_any_that_break_a_pair():
    assert offered("559K2", after="4") == ["9", "K", "2", "5"]


def test_a_straight_is_not_broken_while_another_card_will_do():
    assert offered("56789A", after="4")[0] == "A"


def test_a_bomb_is_offered_whole_before_it_is_broken():
    assert offered("5555KK3", after="44") == ["KK", "5555", "55"]


def test_a_triple_is_offered_once_with_its_cheapest_extra():
    assert offered("44888J2", after="5553") == ["888J"]


def test_a_play_that_goes_out_comes_first():
    assert offered("333345")[0] == "333345"


def test_a_leader_is_offered_whole_groups_from_the_lowest():
    assert offered("45678TTK") == ["45678", "TT", "K"]


def test_a_leader_is_not_told_to_throw_a_joker_in():
    assert offered("333KKR")[0] == "333KK"
    assert offered("3332R")[0] == "333"
