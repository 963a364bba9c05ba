"""Playing a hand as it would be told: `"0 play 33", "1 pass"`."""

from kinghall.games.game import Refusal, Step
from kinghall.games.shedding.naming import pick


def cards_for(ranks_by_seat, deck):
    held = []
    for ranks in ranks_by_seat:
        cards, deck = pick(deck, ranks)
        held.append(cards)
    return tuple(held)


def script(game):
    """The game's `attempt`, `play` and `refusal`."""

    def attempt(hand, turn):
        seat, action = turn.split(" ", 1)
        return game.apply(hand, int(seat), action)

    def play(hand, *turns):
        for turn in turns:
            step = attempt(hand, turn)
            assert isinstance(step, Step), f"{turn}: {step}"
            hand = step.state
        return hand

    def refusal(hand, turn):
        step = attempt(hand, turn)
        assert isinstance(step, Refusal), f"{turn} was allowed"
        return step.code

    return attempt, play, refusal
