"""One game of Gomoku, which the hall calls a hand."""

from kinghall.games.boardgame.hand import BoardHand, pay, require_two_seats
from kinghall.games.gomoku.board import EMPTY_BOARD, Board, Point, named
from kinghall.games.gomoku.view import GomokuView, Options
from kinghall.games.rules import MalformedError, Result, Seat, Setup

FIRST_CHOICE, SECOND_CHOICE = 3, 5  # the stones on the board when Swap2 offers the colours
CONTEST_STONES = 10  # a game that is given up or agreed sooner was not really played
COUNTERS = ("stones", "fives", "white_wins", "draws")


class Hand(BoardHand, frozen=True, kw_only=True):
    black: Seat | None
    fixed: int = 0
    stones: tuple[Point, ...] = ()
    board: Board = EMPTY_BOARD
    forbidden: tuple[Point, ...] = ()
    five: tuple[Point, ...] = ()

    @property
    def turn(self) -> Seat:
        return self.placer(len(self.stones))

    @property
    def may_choose(self) -> bool:
        return self.black is None and len(self.stones) in (FIRST_CHOICE, SECOND_CHOICE)

    @property
    def must_choose(self) -> bool:
        return self.black is None and len(self.stones) == SECOND_CHOICE

    @property
    def is_restricted(self) -> bool:
        """The next stone is black, under Renju."""
        return self.setup.options.rule == "renju" and len(self.stones) % 2 == 0

    def placer(self, ply: int) -> Seat:
        if self.black is None or ply < self.fixed:
            return int(FIRST_CHOICE <= ply < SECOND_CHOICE)
        return (self.black + ply) % 2


def set_up(setup: Setup[Options]) -> Hand:
    require_two_seats(setup)
    if setup.first not in (None, 0):
        raise MalformedError("`first` must be 0: seat 0 places the first stone")
    return Hand(setup=setup, black=0 if setup.options.opening == "free" else None)


def seen_from(hand: Hand, seat: Seat | None) -> GomokuView:
    return GomokuView(
        seat=seat,
        options=hand.setup.options,
        stones=named(hand.stones),
        black=hand.black,
        fixed=hand.fixed,
        forbidden=named(hand.forbidden),
        five=named(hand.five),
        offers=hand.offers,
        offer=hand.offer,
        outcome=hand.outcome,
    )


def result(hand: Hand) -> Result | None:
    if (outcome := hand.outcome) is None:
        return None

    def counters(seat: Seat) -> dict[str, int]:
        has_won = outcome.winner == seat
        return {
            "stones": sum(hand.placer(ply) == seat for ply in range(len(hand.stones))),
            "fives": int(has_won and bool(hand.five)),
            "white_wins": int(has_won and hand.black == 1 - seat),
        }

    was_contest = len(hand.stones) >= CONTEST_STONES or bool(hand.five)
    return pay(hand.setup, outcome, counters, was_contest=was_contest)
