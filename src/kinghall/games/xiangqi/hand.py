"""One game of Xiangqi, which the hall calls a hand."""

from msgspec.structs import replace

from kinghall.games.boardgame.hand import BoardHand, pay, require_two_seats
from kinghall.games.boardgame.view import Outcome
from kinghall.games.rules import MalformedError, Result, Seat, Setup
from kinghall.games.xiangqi import repetition
from kinghall.games.xiangqi.board import EMPTY, Move, in_check, legal_moves, spell
from kinghall.games.xiangqi.position import OPENING, Position, read_fen
from kinghall.games.xiangqi.view import REVISION, Caution, Options, Ply, XiangqiView

QUIET_PLIES = 120  # sixty moves each
CONTEST_PLIES = 20  # a game that is given up or agreed sooner was not really played
COUNTERS = ("captures", "checks", "mates", "draws")


class Hand(BoardHand, frozen=True, kw_only=True):
    revision: int
    positions: tuple[Position, ...]  # one more than the moves
    choices: tuple[Move, ...]
    moves: tuple[Move, ...] = ()
    plies: tuple[Ply, ...] = ()
    caution: Caution | None = None

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def spelled_choices(self) -> str:
        return " ".join(map(spell, self.choices))


def set_up(setup: Setup[Options]) -> Hand:
    require_two_seats(setup)
    start = read_fen(setup.carry.get("fen", OPENING))
    if setup.first not in (None, start.turn):
        raise MalformedError("`first` must be the side to move: seat 0 is red")
    choices = tuple(legal_moves(start.board, start.turn))
    hand = Hand(setup=setup, revision=setup.revision or REVISION, positions=(start,), choices=choices)
    return replace(hand, choices=(), outcome=outcome) if (outcome := ending(hand)) else hand


def ending(hand: Hand) -> Outcome | None:
    """What the board itself decides."""
    board, turn, quiet, _ = hand.position
    if not hand.choices:
        return Outcome(1 - turn, "mate" if in_check(board, turn) else "stalemate")
    return repetition.judge(hand.positions, hand.moves, hand.revision) or (
        Outcome(None, "sixty_moves") if quiet >= QUIET_PLIES else None
    )


def seen_from(hand: Hand, seat: Seat | None) -> XiangqiView:
    return XiangqiView(
        seat=seat,
        revision=hand.revision,
        options=hand.setup.options,
        start=hand.positions[0].fen(),
        plies=hand.plies,
        fen=hand.position.fen(),
        choices=hand.spelled_choices,
        offers=hand.offers,
        offer=hand.offer,
        caution=hand.caution,
        outcome=hand.outcome,
    )


def score(hand: Hand, outcome: Outcome) -> Result:
    was_contest = len(hand.moves) >= CONTEST_PLIES or outcome.reason in ("mate", "stalemate")
    return pay(hand.setup, outcome, lambda seat: _counters(hand, outcome, seat), was_contest=was_contest)


def _counters(hand: Hand, outcome: Outcome, seat: Seat) -> dict[str, int]:
    own = [ply for ply in range(len(hand.moves)) if hand.positions[ply].turn == seat]
    return {
        "captures": sum(hand.positions[ply].board[hand.moves[ply][1]] != EMPTY for ply in own),
        "checks": sum(hand.plies[ply].check for ply in own),
        "mates": int(outcome.winner == seat and outcome.reason in ("mate", "stalemate")),
    }
