"""Playing a hand as it would be told: `"0 play 33", "1 pass"`."""

from kinghall.games.rules import Refusal, Step
from kinghall.games.shedding.holding import holding
from kinghall.games.shedding.naming import pick, read_names


def holdings_for(ranks_by_seat, deck):
    holdings = []
    for ranks in ranks_by_seat:
        holdings.append(pick(holding(deck) - sum(holdings), read_names(ranks)))
    return tuple(holdings)


def script(game):
    """The game's `attempt`, `play` and `refusal`."""

    def attempt(hand, turn):
        seat, action = turn.split(" ", 1)
        return game.rules.apply(hand, int(seat), action)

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
