"""Sharing the pot."""

from collections import Counter

from kinghall.games.rules import Line, Result, Seat
from kinghall.games.zhajinhua.betting import pot
from kinghall.games.zhajinhua.hand import Hand
from kinghall.games.zhajinhua.view import Compared, Paid


def score(hand: Hand, reason: str) -> Result:
    """Coins that do not divide go, one each, to the sharing seats in turn order from the dealer."""
    share, odd = divmod(pot(hand), len(hand.winners))
    takings = {seat: share + (place < odd) for place, seat in enumerate(hand.winners)}
    seats = range(len(hand.bettors))
    return Result(
        net=tuple(takings.get(seat, 0) - hand.bettors[seat].paid for seat in seats),
        sides=tuple(seats),
        places=tuple(1 if seat in takings else 2 for seat in seats),
        reason=reason,
        breakdown=(Line("pot", pot(hand)), *(Line("share", coins, seat) for seat, coins in takings.items())),
        counters=tuple(_counters(hand, seat) for seat in seats),
        unplayed=_unplayed(hand),
    )


def _unplayed(hand: Hand) -> frozenset[Seat]:
    """It takes two bets to make a contest, and a seat that gave up without one had no part in it."""
    seats = frozenset(range(len(hand.bettors)))
    bettors = {move.seat for move in hand.moves if isinstance(move, Paid)}
    return seats - bettors if len(bettors) > 1 else seats


def _counters(hand: Hand, seat: Seat) -> dict[str, int]:
    duels = [move for move in hand.moves if isinstance(move, Compared) and seat in (move.seat, move.rival)]
    kind, won = hand.strength(seat).kind, seat in hand.winners
    counted = Counter(
        duels=len(duels),
        duels_won=sum(duel.loser != seat for duel in duels),
        blind_wins=int(won and not hand.bettors[seat].looked),
        flushes=int(kind in ("flush", "straight_flush")),
        triples=int(kind == "triple"),
    )
    return dict(+counted)
