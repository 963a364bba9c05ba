"""Games written as their moves."""

from kinghall.games.gomoku.board import NAMES, POINT_NAMED, POINTS, SIDE, distance
from kinghall.games.gomoku.view import Options
from kinghall.games.registry import GAMES
from kinghall.games.rules import Refusal, Setup

GAME = GAMES["gomoku"]


def play(script, **options):
    """A word is a point or colour of the seat on turn, or such as 0:draw. Gives a hand or a refusal."""
    hand = GAME.rules.start(Setup(options=Options(**options), seats=2, deck=(), base=5))
    for word in script.split():
        verb = "take" if word in ("black", "white") else "move"
        seat, action = word.split(":") if ":" in word else (hand.turn, f"{verb} {word}")
        step = GAME.rules.apply(hand, int(seat), action)
        if isinstance(step, Refusal):
            return step
        hand = step.state
    return hand


def by_turns(black, white=""):
    """A script that leaves black to move. The side with fewer stones makes them up far from everything."""
    sides = [black.split(), white.split()]
    taken = [POINT_NAMED[name] for side in sides for name in side]
    spare = (
        NAMES[point]
        for point in POINTS[::-1]
        if point % SIDE % 2 == 0
        and point // SIDE in (0, SIDE - 1)
        and all(distance(point, one) > 1 for one in taken)
    )
    count = max(map(len, sides))
    padded = [side + [next(spare) for _ in range(count - len(side))] for side in sides]
    return " ".join(name for pair in zip(*padded, strict=True) for name in pair)


def without_a_five():
    """Each colour's points on a full board, where no row is longer than two."""
    return [
        [NAMES[one] for one in POINTS if (one % SIDE // 2 + one // SIDE) % 2 == colour] for colour in (0, 1)
    ]
