"""The generic tests repeat a hand's actions with other cards, and so never change what was buried."""

from random import Random

from kinghall.games.shengji.view import Options
from tests.games.playouts import play_at_random, shuffled
from tests.games.shengji.hands import GAME


def test_nobody_but_the_dealer_can_tell_what_was_buried():
    random = Random(0)
    for _ in range(10):
        turns = list(play_at_random(GAME, shuffled(GAME, Options(), 4, random), random))
        real, *later = turns[[turn.step.action[:4] for turn in turns].index("bury") :]
        # The cards that the dealer plays last are buried instead.
        kept = [card for turn in later if turn.seat == real.seat for card in turn.step.action.split()[1:]]
        other = GAME.rules.apply(real.before, real.seat, "bury " + " ".join(kept[-8:]))
        assert other.state.bottom != real.step.state.bottom
        for turn in (real, *later[:4]):
            other = other if turn is real else GAME.rules.apply(other.state, turn.seat, turn.step.action)
            for viewer in {0, 1, 2, 3, None} - {real.seat}:
                seen, otherwise = (
                    (
                        GAME.rules.view(step.state, viewer),
                        [told for told in step.events if told.reaches(viewer)],
                    )
                    for step in (turn.step, other)
                )
                assert seen == otherwise
