"""A move, and taking one back. Offers and resigning are as on any board."""

from msgspec.structs import replace

from kinghall.games.boardgame.arbiter import Arbiter, moved, plies_to_undo, step
from kinghall.games.rules import Refusal, Result, Seat, Step
from kinghall.games.xiangqi import repetition
from kinghall.games.xiangqi.board import PIECES, legal_moves, reach, read_move, spell
from kinghall.games.xiangqi.hand import Hand, ending, score
from kinghall.games.xiangqi.notation import ply_of
from kinghall.games.xiangqi.view import Retracted, Stepped


def result(hand: Hand) -> Result | None:
    return None if hand.outcome is None else score(hand, hand.outcome)


def _move(hand: Hand, _verb: str, text: str) -> Step[Hand] | Refusal:
    if (move := read_move(text[:2] + text[2:].removeprefix("-"))) is None:
        return Refusal("malformed")
    board, seat = hand.position.board, hand.position.turn
    if move not in hand.choices:
        if board[move[0]] not in PIECES[seat]:
            return Refusal("not_your_piece")
        return Refusal("exposes_general" if move[1] in reach(board, move[0]) else "cannot_reach")
    position = hand.position.after(move)
    ply = ply_of(board, move)
    hand = replace(
        moved(hand, seat),
        positions=(*hand.positions, position),
        moves=(*hand.moves, move),
        plies=(*hand.plies, ply),
        choices=tuple(legal_moves(position.board, position.turn)),
    )
    hand, action, outcome = _cautioned(hand), f"move {ply.move}", ending(hand)
    stepped = Stepped(seat, ply, position.fen(), hand.spelled_choices, hand.offer, hand.caution)
    return ARBITER.concluded(hand, action, outcome, stepped) if outcome else step(hand, action, stepped)


def _before_last_move(hand: Hand, seat: Seat) -> int:
    return len(hand.moves) - plies_to_undo(seat, hand.position.turn)


def _take_back(hand: Hand, seat: Seat) -> tuple[Hand, Retracted]:
    kept = _before_last_move(hand, seat)
    position = hand.positions[kept]
    hand = replace(
        hand,
        positions=hand.positions[: kept + 1],
        moves=hand.moves[:kept],
        plies=hand.plies[:kept],
        choices=tuple(legal_moves(position.board, seat)),
    )
    hand = _cautioned(hand)
    return hand, Retracted(kept, position.fen(), hand.spelled_choices, hand.caution)


def _cautioned(hand: Hand) -> Hand:
    return replace(hand, caution=repetition.caution(hand.positions, hand.moves, hand.revision))


ARBITER: Arbiter[Hand] = Arbiter(
    verbs=("move",),
    turn=lambda hand: hand.position.turn,
    moves=lambda hand: [f"move {spell(move)}" for move in hand.choices],
    move=_move,
    can_undo=lambda hand, seat: _before_last_move(hand, seat) >= 0,
    take_back=_take_back,
    cleared=lambda hand: replace(hand, choices=(), caution=None),
)
