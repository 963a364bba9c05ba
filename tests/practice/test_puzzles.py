"""Each kind of puzzle, held to a slow and plain solver that shares no search with the hall's."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from mahjong.shanten import Shanten

from kinghall.games.doudizhu.endgame import Ending
from kinghall.games.doudizhu.hints import hints
from kinghall.games.doudizhu.plays import judge
from kinghall.games.mahjong.tiles import KINDS, counts_of, without
from kinghall.games.registry import GAMES
from kinghall.games.rules import MalformedError
from kinghall.games.shedding.play import Play, selections
from kinghall.games.shedding.tally import size, tally
from kinghall.games.xiangqi.board import BLACK, RED, after, legal_moves, spell
from kinghall.games.xiangqi.position import read_fen
from tests.games.xiangqi.mates import can_mate, is_doomed

WITH_PUZZLES = [game for game in GAMES.values() if game.puzzles]


def positions(game):
    return GAMES[game].puzzles.positions


def plays_of(hand, to_beat):
    subsets = (cards for number in range(1, size(hand) + 1) for cards in selections(hand, number))
    return [play for cards in subsets if isinstance(play := judge(cards, to_beat, False), Play)]


@cache
def wins(own, other, to_beat=None):
    if any(play.cards == own or not wins(other, own - play.cards, play) for play in plays_of(own, to_beat)):
        return True
    return to_beat is not None and not wins(other, own)


def test_an_endgame_is_won_by_one_or_two_leads():
    for position in positions("doudizhu")[:200:10]:
        own, other = map(tally, position.split("/"))
        assert 1 <= sum(not wins(other, own - play.cards, play) for play in plays_of(own, None)) <= 2, (
            position
        )


def test_the_solver_agrees_on_hands_that_nobody_chose():
    random, deck = Random(0), "3456789TJQKA2" * 4 + "BR"
    hands = [(tally(cards[:6]), tally(cards[6:])) for cards in (random.sample(deck, 12) for _ in range(60))]
    verdicts = [wins(*pair) for pair in hands]
    assert [Ending(*pair).is_won() for pair in hands] == verdicts
    assert 10 < sum(verdicts) < 55


def test_the_obvious_lead_of_an_endgame_usually_fails_and_later_levels_are_larger():
    endings = [Ending(*map(tally, position.split("/"))) for position in positions("doudizhu")]
    assert sum(one.after(hints(one.own, None, False)[0]).is_won() for one in endings) > 0.8 * len(endings)
    cards = [size(one.own) + size(one.other) for one in endings]
    assert sum(cards[:100]) < sum(cards[130:230]) < sum(cards[-100:])


def test_the_defence_of_an_endgame_punishes_every_wrong_lead():
    puzzles = GAMES["doudizhu"].puzzles
    own, other = map(tally, (position := puzzles.positions[40]).split("/"))
    for play in plays_of(own, None):
        ranks = "".join(letter * (play.cards >> 4 * at & 15) for at, letter in enumerate("3456789TJQKA2BR"))
        has_a_way = puzzles.attempt(position, [f"play {ranks}"]).hint is not None
        assert has_a_way != wins(other, own - play.cards, play)


@pytest.mark.parametrize(("moves", "sample"), [(1, 40), (2, 10), (3, 3), (4, 2), (5, 1)])
def test_a_mate_takes_just_so_many_moves(moves, sample):
    """Past three, the plain solver can follow only checks, and can rule out only a mate in two."""
    boards = (read_fen(line[2:]).board for line in positions("xiangqi") if line[0] == str(moves))
    proved = (board for board in boards if can_mate(board, RED, moves, by_checks=moves > 2))
    for board in [next(proved) for _ in range(sample)]:
        assert not can_mate(board, RED, min(moves - 1, 2))
        assert not can_mate(board, RED, moves - 1, by_checks=True)


def test_any_move_that_still_mates_in_time_is_accepted_and_no_other():
    puzzles, ways = GAMES["xiangqi"].puzzles, Counter()
    for position in positions("xiangqi")[44:60]:
        board = read_fen(position[2:]).board
        for move in legal_moves(board, RED):
            mates = is_doomed(after(board, move), BLACK, int(position[0]) - 1)
            assert (puzzles.attempt(position, [f"move {spell(move)}"]).status != "failed") == mates
            ways[position] += mates
    assert (min(ways.values()), max(ways.values()) > 1) == (1, True)


def test_the_best_discard_is_the_one_that_another_program_counts():
    def lacking(tiles):
        return Shanten().calculate_shanten([*counts_of(tiles), *[0] * 7], use_kokushi=False)

    puzzles, compared = GAMES["sichuan"].puzzles, 0
    for position in puzzles.positions[::10]:
        hand = tuple(position.split())
        if max(counts_of(hand)) > 2:
            continue  # it does not count four alike as two pairs, as this game does
        kinds = [kind for kind in KINDS if kind[1] in position]
        rests = {tile: without(hand, tile) for tile in hand}
        worth = {
            tile: (
                -lacking(rest),
                sum(4 - hand.count(one) for one in kinds if lacking((*rest, one)) < lacking(rest)),
            )
            for tile, rest in rests.items()
        }
        best = max(worth, key=worth.get)
        solved = puzzles.attempt(position, [f"discard {best}"])
        assert (solved.status, solved.view.discards[0].count) == ("solved", worth[best][1])
        compared += 1
    assert compared >= 8


@pytest.mark.parametrize("game", WITH_PUZZLES, ids=lambda game: game.id)
def test_hints_solve_a_puzzle_and_nonsense_is_refused(game):
    puzzles = game.puzzles
    assert len(set(puzzles.positions)) == len(puzzles.positions) >= 100
    for position in puzzles.positions[::23]:
        actions = []
        while (attempt := puzzles.attempt(position, actions)).status == "open":
            actions.append(attempt.hint)
        assert attempt.status == "solved"
        for wrong in (["?"], [*actions, actions[-1]]):
            with pytest.raises(MalformedError):
                puzzles.attempt(position, wrong)
