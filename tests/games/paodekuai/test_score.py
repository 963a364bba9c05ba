from kinghall.games.rules import Line
from tests.games.paodekuai.hands import GAME, holding, play

SIXTEEN = "44556677889TJQKA"


def result(hand, *turns):
    return GAME.rules.result(play(hand, *turns))


def test_each_loser_pays_for_their_cards_but_one_card_is_free():
    assert result(holding("33", "456", "7", base=10), "0 play 33").net == (30, -30, 0)


def test_a_seat_that_never_played_pays_double():
    ended = result(holding("33", SIXTEEN, "99"), "0 play 33")
    assert (ended.net, ended.counters) == ((34, -32, -2), ({"shutouts": 1}, {}, {}))
    assert ended.breakdown[1:4] == (Line("cards", 16, 1), Line("shutout", 2, 1), Line("pays", 32, 1))


def test_the_bird_doubles_what_its_holder_pays_or_is_paid():
    assert result(holding("33", "Th 4", "567", bird=True), "0 play 33").net == (7, -4, -3)
    assert result(holding("Ts Th", "34", "567", bird=True), "0 play TT").net == (10, -4, -6)
    assert result(holding("Ts Th", "34", "567"), "0 play TT").net == (5, -2, -3)


def test_a_bird_that_is_out_of_play_doubles_nothing():
    assert result(holding("33", "45", bird=True), "0 play 33").net == (2, -2)


def test_a_last_bomb_collects_and_the_bird_does_not_double_it():
    assert result(holding("TTTT", "34", "5", bird=True), "0 play TTTT").net == (24, -14, -10)


def test_only_the_highest_bomb_of_a_trick_collects_so_the_seat_that_goes_out_can_lose():
    hand = holding("3333A", "444456K", "77")
    ended = result(hand, "0 play 3333", "1 play 4444", "2 pass", "0 pass", "1 play 5", "2 play 7", "0 play A")
    assert (ended.net, ended.places) == ((-8, 18, -10), (1, 2, 2))
    assert ended.counters == ({"bombs": 1}, {"bombs": 1}, {})


def test_stacks_limit_the_sum():
    ended = result(holding("33", "456", "78", base=10, stacks=(99, 7, 99)), "0 play 33")
    assert ended.net == (27, -7, -20)
    assert ended.breakdown[-2:] == (Line("limited", 50, 0), Line("limited", -30, 1))
