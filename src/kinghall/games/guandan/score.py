"""What a finished hand pays, and why."""

from collections import Counter

from kinghall.games import stakes
from kinghall.games.guandan.climb import steps
from kinghall.games.guandan.hand import Hand
from kinghall.games.rules import Line, Result, Seat
from kinghall.games.two_decks import LEVELS, SEATS


def score(hand: Hand) -> Result:
    """Each loser pays one winner the base for each step."""
    seats, out, climb = range(SEATS), hand.out, hand.climb
    side, paid = out[0] % 2, hand.base * (climb.gain(out) if climb else steps(out))
    gains = [paid if seat % 2 == side else -paid for seat in seats]
    net = stakes.limit(gains, hand.stacks)
    lines = [Line("base", hand.base), Line("steps", steps(out))]
    if climb:
        lines.append(Line("reaches", 2 + LEVELS.index(climb.after(out).levels[side])))
    return Result(
        net=net,
        sides=tuple(seat % 2 for seat in seats),
        places=tuple(1 if seat % 2 == side else 2 for seat in seats),
        reason="summit" if climb and climb.is_won_by(out) else "out",
        breakdown=(*lines, *(Line("limited", gains[s], s) for s in seats if net[s] != gains[s])),
        counters=tuple(_counters(hand, seat) for seat in seats),
    )


def _counters(hand: Hand, seat: Seat) -> dict[str, int]:
    made = [laid.play for laid in hand.plays if laid.seat == seat and laid.cards]
    counts = Counter(
        bombs=sum(play.blast > 0 for play in made),
        flushes=sum(play.kind == "flush" for play in made),
        firsts=int(hand.out[0] == seat),
        sweeps=int(steps(hand.out) == 3 and seat in hand.out),
    )
    return dict(+counts)
