import json
from itertools import islice
from random import Random

import pytest
from msgspec.structs import astuple, replace

from kinghall.games.duel import Duel, HouseBot
from kinghall.games.xiangqi.board import after, read_move
from kinghall.games.xiangqi.bot import BOOK
from kinghall.games.xiangqi.view import Options
from tests.games.xiangqi.hands import GAME, placed, play
from tests.games.xiangqi.mates import is_doomed, mates_in_three


def choice(hand, level, seed=0):
    return GAME.bot(GAME.rules.view(hand, hand.position.turn), level, Random(seed)).split()[1]


@pytest.mark.parametrize(
    ("count", "by_checks"),
    [(40, True), (4, False)],
)
def test_the_master_finds_every_mate_in_three(count, by_checks):
    for position in islice(mates_in_three(Random(count), by_checks), count):
        move = read_move(choice(play("", position.fen()), "master"))
        assert is_doomed(after(position.board, move), 1, 2), position.fen()


def test_the_adept_beats_the_novice():
    duel = Duel("xiangqi", HouseBot("xiangqi", "adept"), HouseBot("xiangqi", "novice"))
    assert duel.summary(4, workers=1).won.mean > 0.8


@pytest.mark.parametrize("level", ["novice", "adept", "master"])
@pytest.mark.parametrize(("revision", "rounds"), [(1, 2), (2, 3)])
@pytest.mark.parametrize(
    ("start", "turn", "cycle", "last_check"),
    [("Ra9", "b", "f9f8 a9a8 f8f9 a8a9", -1), ("Ra8", "w", "a8a9 f9f8 a9a8 f8f9", -2)],
    ids=["by its own move", "by the reply"],
)
def test_a_bot_that_is_behind_does_not_complete_a_perpetual_check(
    level, revision, rounds, start, turn, cycle, last_check
):
    fen, moves = placed(f"Kd0 kf9 {start} rh4 ri4 ci5 ch5", turn), cycle.split() * rounds
    assert play(" ".join(moves), fen, revision=revision).outcome.winner == 1
    assert choice(play(" ".join(moves[:last_check]), fen, revision=revision), level) != moves[last_check]


@pytest.mark.parametrize(
    ("pieces", "reply"), [("Ra1 rb7", "decline"), ("Ra1 Na2 rb7", "draw"), ("", "draw"), ("rb7", "decline")]
)
def test_a_bot_takes_a_draw_when_it_is_behind_or_cannot_win(pieces, reply):
    hand = play("0:draw", placed(f"Kd0 kf9 {pieces}"))
    assert [GAME.answer(GAME.rules.view(hand, seat)) for seat in (0, 1)] == [None, reply]


def test_a_rung_of_the_ladder_outranks_the_level_and_the_book_varies_the_opening():
    view = GAME.rules.view(play(""), 0)
    child, master = (
        {GAME.bot(replace(view, options=Options(rung=rung)), "master", Random(seed)) for seed in range(30)}
        for rung in (1, "by_level")
    )
    assert master == {f"move {move}" for move in json.loads(BOOK.read_text())[""]}
    assert (len(master) > 3, child <= master) == (True, False)


def test_every_move_of_the_book_is_legal():
    for played, moves in json.loads(BOOK.read_text()).items():
        assert set(moves) <= set(play(played).spelled_choices.split())


def test_the_coach_marks_a_lost_chariot_and_names_moves_as_players_do():
    view = GAME.rules.view(play("", placed("Kd0 kf9 Ra1 ra7 nb9 Pc3 pg6")), 0)
    best, taken = astuple(GAME.appraise(view, "move a1a6", Random(0)))
    assert best.gain - taken.gain > 0.5
    assert GAME.retell(view, taken.action) == "move 车九进五"
