"""Placing a stone, Swap2's choice, and taking back. Offers and resigning are as on any board."""

from msgspec.structs import replace

from kinghall.games.boardgame.arbiter import Arbiter, moved, plies_to_undo, step
from kinghall.games.boardgame.view import Outcome
from kinghall.games.gomoku import renju
from kinghall.games.gomoku.board import (
    EMPTY,
    NAMES,
    POINT_NAMED,
    Point,
    board_of,
    colour_of,
    five_through,
    named,
    with_stone,
)
from kinghall.games.gomoku.hand import Hand
from kinghall.games.gomoku.view import Chose, Placed, Retracted
from kinghall.games.rules import Refusal, Seat, Step

CHOICES = ("take black", "take white")
_MOVES = tuple(f"move {name}" for name in NAMES)


def _moves(hand: Hand) -> list[str]:
    if hand.must_choose:
        return list(CHOICES)
    empty = (point for point, letter in enumerate(hand.board) if letter == EMPTY)
    placings = [_MOVES[point] for point in empty if point not in hand.forbidden]
    return [*placings, *CHOICES] if hand.may_choose else placings


def _move(hand: Hand, verb: str, word: str) -> Step[Hand] | Refusal:
    if verb == "move" and word in POINT_NAMED:
        return _place(hand, POINT_NAMED[word])
    return _take(hand, word) if f"{verb} {word}" in CHOICES else Refusal("malformed")


def _place(hand: Hand, point: Point) -> Step[Hand] | Refusal:
    if hand.must_choose:
        return Refusal("must_choose")
    if hand.board[point] != EMPTY:
        return Refusal("occupied")
    if point in hand.forbidden and (foul := renju.foul(hand.board, point)):
        return Refusal(foul)
    seat, board = hand.turn, with_stone(hand.board, point, colour_of(len(hand.stones)))
    five = five_through(board, point, exactly=hand.is_restricted)
    hand = _marked(replace(moved(hand, seat), stones=(*hand.stones, point), board=board, five=five))
    placed = Placed(seat, NAMES[point], named(hand.forbidden), named(five), hand.offer)
    if outcome := _ending(hand, seat):
        return ARBITER.concluded(hand, _MOVES[point], outcome, placed)
    return step(hand, _MOVES[point], placed)


def _ending(hand: Hand, mover: Seat) -> Outcome | None:
    if hand.five:
        return Outcome(mover, "five")
    if hand.board.count(EMPTY) == len(hand.forbidden):
        return Outcome(None, "no_move" if hand.forbidden else "full_board")
    return None


def _take(hand: Hand, colour: str) -> Step[Hand] | Refusal:
    if not hand.may_choose:
        return Refusal("no_choice")
    seat = hand.turn
    black = seat if colour == "black" else 1 - seat
    hand = replace(moved(hand, seat), black=black, fixed=len(hand.stones))
    return step(hand, f"take {colour}", Chose(seat, black, hand.offer))


def _before_last_stone(hand: Hand, seat: Seat) -> int:
    return len(hand.stones) - plies_to_undo(seat, hand.turn)


def _take_back(hand: Hand, seat: Seat) -> tuple[Hand, Retracted]:
    stones = hand.stones[: _before_last_stone(hand, seat)]
    hand = _marked(replace(hand, stones=stones, board=board_of(stones)))
    return hand, Retracted(len(stones), named(hand.forbidden))


def _marked(hand: Hand) -> Hand:
    has_marks = hand.is_restricted and not hand.five
    return replace(hand, forbidden=renju.forbidden_points(hand.board) if has_marks else ())


ARBITER: Arbiter[Hand] = Arbiter(
    verbs=("move", "take"),
    turn=lambda hand: hand.turn,
    moves=_moves,
    move=_move,
    can_undo=lambda hand, seat: hand.black is not None and _before_last_stone(hand, seat) >= hand.fixed,
    take_back=_take_back,
    cleared=lambda hand: replace(hand, forbidden=()),
)
