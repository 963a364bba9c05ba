"""Games written as their moves."""

from kinghall.games.registry import GAMES
from kinghall.games.rules import Refusal, Setup
from kinghall.games.xiangqi.board import POINT_NAMES, legal_moves
from kinghall.games.xiangqi.position import OPENING, Position, read_fen
from kinghall.games.xiangqi.view import Options

GAME = GAMES["xiangqi"]


def placed(pieces, turn="w"):
    """The FEN of pieces such as "Ke0 kd9"."""
    at = {word[1:]: word[0] for word in pieces.split()}
    return Position("".join(at.get(name, ".") for name in POINT_NAMES), "wb".index(turn), 0, 1).fen()


def play(script, fen=OPENING, take_back=False, revision=None):
    """A word is a move of the side on turn, or a seat's action such as 0:draw. Gives a hand or a refusal."""
    setup = Setup(options=Options(take_back), seats=2, deck=(), base=5, carry={"fen": fen}, revision=revision)
    hand = GAME.rules.start(setup)
    for word in script.split():
        seat, action = word.split(":") if ":" in word else (hand.position.turn, f"move {word}")
        step = GAME.rules.apply(hand, int(seat), action)
        if isinstance(step, Refusal):
            return step
        hand = step.state
    return hand


def wandering(random):
    """Positions from games of random moves, without end."""
    while True:
        position = read_fen(OPENING)
        for _ in range(300):
            yield position
            if not (moves := legal_moves(position.board, position.turn)):
                break
            position = position.after(random.choice(moves))
