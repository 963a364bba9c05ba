import pytest

from kinghall.games.boardgame.view import Outcome
from kinghall.games.records import referee
from kinghall.games.rules import MalformedError, Refusal
from kinghall.games.xiangqi.position import OPENING, read_fen
from kinghall.games.xiangqi.view import Caution
from tests.games.xiangqi.hands import GAME, placed, play

DRAWN = Outcome(None, "repetition")
RED_CHASED = Outcome(1, "perpetual_chase")


def test_a_double_cannon_mates_and_the_loser_pays_the_base():
    hand = play("h2e2 a9a8 e2e6 a8a7 b2b4 i9i8 b4e4")
    result = GAME.rules.result(hand)
    assert (result.reason, result.net, result.places) == ("mate", (5, -5), (1, 2))
    assert result.counters[0] == {"captures": 1, "checks": 1, "mates": 1, "draws": 0}


def test_stalemate_is_a_loss():
    assert play("a7a8", placed("Ke0 kd9 Ra7")).outcome == Outcome(0, "stalemate")


@pytest.mark.parametrize(
    ("move", "code"), [("e4d6", "exposes_general"), ("e4e6", "cannot_reach"), ("e9e8", "not_your_piece")]
)
def test_the_last_piece_between_the_generals_stays_there(move, code):
    assert play(move, placed("Ke0 ke9 Ne4")) == Refusal(code)


@pytest.mark.parametrize(
    ("pieces", "cycle", "outcome"),
    [
        ("Ra8", "a8a9 f9f8 a9a8 f8f9", Outcome(1, "perpetual_check")),
        ("Ra1", "a1a2 f9f8 a2a1 f8f9", DRAWN),
        ("Ra1 cb7", "a1b1 b7a7 b1a1 a7b7", RED_CHASED),
        ("Ra1 cb7 ri7", "a1b1 b7a7 b1a1 a7b7", DRAWN),  # protected
        ("Ca1 Pa3 Pc3 rc7 ri7", "a1c1 c7a7 c1a1 a7c7", RED_CHASED),  # a cannon may not hunt any chariot
        ("Ra1 rb7", "a1b1 b7a7 b1a1 a7b7", DRAWN),  # offers to exchange
        ("Pa6 cb7", "a6b6 b7a7 b6a6 a7b7", DRAWN),  # a soldier may chase
        ("Ra1 pb4", "a1b1 b4a4 b1a1 a4b4", RED_CHASED),  # a soldier across the river is prey
        ("Ra1 ca7 cb7 ", "a1b1 f9f8 b1a1 f8f9", DRAWN),  # not the same piece each time
        ("Ra1 cb7", "a1b1 b7c7 b1a1 c7b7", DRAWN),  # one chase, one idle move
    ],
)
def test_the_third_time_a_position_comes_is_a_warning_and_the_fourth_ends_the_game(pieces, cycle, outcome):
    fen, moves = placed(f"Kd0 kf9 {pieces}"), cycle.split() * 3
    assert play(" ".join(moves[:7]), fen).caution is None
    for plies in range(8, 12):
        hand = play(" ".join(moves[:plies]), fen)
        assert (hand.outcome, hand.caution) == (
            None,
            Caution(None if outcome == DRAWN else 0, outcome.reason),
        )
    assert play(" ".join(moves), fen).outcome == outcome
    assert play(" ".join(moves[:7]), fen, revision=1).outcome is None
    assert play(" ".join(moves[:8]), fen, revision=1).outcome == outcome


def test_black_loses_by_perpetual_check_too():
    hand = play("a1a0 d0d1 a0a1 d1d0 " * 3, placed("Kd0 kf9 ra1", "b"))
    assert hand.outcome == Outcome(0, "perpetual_check")


def test_a_side_that_heeds_the_warning_plays_on():
    fen, checks = "3k5/9/9/9/9/9/9/9/9/R3K4 w", "a0a9 d9d8 a9a8 d8d9 a8a9 d9d8 a9a8 d8d9 a8a9 d9d8"
    assert play(checks, fen).caution == Caution(0, "perpetual_check")
    hand = play(f"{checks} a9a0", fen)
    assert (hand.outcome, hand.caution) == (None, None)
    assert play(f"{checks} a9a0 0:undo 1:allow", fen, take_back=True).caution == Caution(0, "perpetual_check")


def test_taking_away_a_pieces_protection_chases_it():
    fen, cycle = "5k3/9/9/9/9/9/9/9/9/3NK1cr1 w", "d0c2 h0h2 c2d0 h2h0 "
    assert play(cycle * 3, fen).outcome == Outcome(0, "perpetual_chase")
    assert play(cycle * 2, fen, revision=1).outcome == DRAWN


def test_protection_that_is_lost_to_a_check_is_no_chase():
    assert play("d7f6 f9f8 f6d7 f8f9 " * 3, placed("Kd0 kf9 Rd4 Nd7 rd5 cf7")).outcome == DRAWN


def test_parrying_a_chase_is_no_chase_though_it_takes_protection_away():
    """Black's horse keeps the cannon off the chariot, and so also from guarding red's horse."""
    assert play("b3b5 c7d5 b5b3 d5c7 " * 3, placed("Kd0 kf9 Ca5 Ng5 Rb3 rf5 nc7")).outcome == RED_CHASED


def test_a_records_revision_chooses_the_ruling():
    actions = [[ply % 2, f"move {move}"] for ply, move in enumerate(["a8a9", "f9f8", "a9a8", "f8f9"] * 2)]
    record = {"game": "xiangqi", "fen": placed("Kd0 kf9 Ra8"), "actions": actions}
    assert referee(record | {"revision": 1}) == {"net": [-1, 1]}
    assert "legal" in referee(record)
    assert referee(record | {"revision": 2}) == referee(record)
    for unknown in (0, 3, "1", None):
        with pytest.raises(MalformedError, match="`revision` must be a whole number from 1 to 2"):
            referee(record | {"revision": unknown})


@pytest.mark.parametrize(
    "pasted",
    [
        "[{}]",
        '[FEN "{}"]',
        "（{}）",
        "FEN: {}",
        "position fen {} moves",
        "{} moves h2e2 h9g7 e2h2 g7h9",
        "[{} moves H2-E2 h9g7 e2h2 g7h9]",
    ],
)
@pytest.mark.parametrize("space", [" ", "%20", "+"])
def test_a_fen_is_read_as_people_paste_it(pasted, space):
    assert read_fen(pasted.format(OPENING).replace(" ", space))[:2] == read_fen(OPENING)[:2]


def test_the_moves_after_a_fen_are_played():
    assert read_fen(f"{OPENING} moves h2e2") == play("h2e2").position
    with pytest.raises(MalformedError, match="h2h8"):
        read_fen(f"{OPENING} moves h2h8")


def test_sixty_moves_without_a_capture_draw_unless_the_last_mates_or_captures():
    fen = placed("Ke0 kd9 Ra7 pi6 Ri1").replace(" 0 1", " 119 80")
    drawn = GAME.rules.result(play("a7a6", fen))
    assert (drawn.reason, drawn.net, drawn.places) == ("sixty_moves", (0, 0), (2, 2))
    assert play("i1i6", fen).outcome is None
    assert play("i1d1", fen).outcome == Outcome(0, "mate")


def test_either_side_may_resign_but_only_the_side_to_move_runs_out_of_time():
    assert play("1:resign").outcome == Outcome(0, "resign")
    assert play("0:timeout").outcome == Outcome(1, "timeout")
    assert play("1:timeout") == Refusal("not_your_turn")


def test_an_offer_of_a_draw_stands_until_the_rival_answers_or_moves():
    assert play("0:draw h2e2 1:draw").outcome == Outcome(None, "agreement")
    assert play("0:draw h2e2 h9g7 1:draw").outcome is None
    assert play("0:draw 1:decline 1:draw").outcome is None
    assert play("0:draw 0:draw") == Refusal("offer_stands")
    assert play("0:draw 1:allow") == play("0:draw 0:decline") == Refusal("no_offer")
    assert play("0:draw 1:decline " * 3 + "0:draw") == Refusal("too_many_offers")


@pytest.mark.parametrize("moves", ["h2e2", "h2e2 h9g7"])
def test_a_take_back_undoes_the_askers_last_move_and_any_reply(moves):
    before, hand = (play(f"{moves} 0:undo {then}", take_back=True) for then in ("", "1:allow"))
    assert (hand.position.fen(), hand.plies, len(hand.choices)) == (OPENING, (), 44)
    assert GAME.rules.prompts(hand)[0].id > GAME.rules.prompts(before)[0].id


def test_a_take_back_needs_the_option_a_move_and_consent():
    assert play("h2e2 0:undo") == Refusal("no_take_back")
    assert play("h2e2 1:undo", take_back=True) == Refusal("nothing_to_undo")
    assert play("h2e2 0:undo 0:allow", take_back=True) == Refusal("no_offer")
    assert play("h2e2 0:undo h9g7 1:allow", take_back=True) == Refusal("no_offer")


def test_a_record_may_start_from_a_fen_with_black_to_move():
    record = {"game": "xiangqi", "base": 3, "fen": placed("Kd0 ke9 ra2", "b"), "actions": [[1, "Move A2-A1"]]}
    assert referee(record) == {"net": [-3, 3]}
