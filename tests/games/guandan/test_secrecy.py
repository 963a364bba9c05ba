"""The conformance tests deal first hands only, which have no tribute."""

from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from kinghall.games.guandan.hand import DEALT_EACH
from kinghall.games.guandan.view import Options
from kinghall.games.registry import GAMES
from kinghall.games.rules import Setup
from kinghall.games.two_decks import CARDS
from tests.games.playouts import exchanged, play_at_random, viewers

GAME = GAMES["guandan"]
TOO_LOW_FOR_A_TRIBUTE = "3456789"


def seen(setup, turns, viewer):
    state = GAME.rules.start(setup)
    shown = [GAME.rules.view(state, viewer)]
    for turn in turns:
        step = GAME.rules.apply(state, turn.seat, turn.step.action)
        state = step.state
        told = [one.event for one in step.events if one.reaches(viewer)]
        shown += [GAME.rules.view(state, viewer), told, GAME.rules.prompts(state)]
    return shown, state


@pytest.mark.parametrize("out", ["02", "012", "013"])
def test_a_tribute_shows_nothing_of_the_cards_that_stay_in_other_hands(out):
    random, gifts = Random(out), set()
    for _ in range(12):
        deck, carry = tuple(random.sample(CARDS, len(CARDS))), {"levels": "22", "out": out}
        setup = Setup(options=Options(climb=True), seats=4, deck=deck, carry=carry)
        turns = list(islice(play_at_random(GAME, setup, random), 5))
        named = {word for turn in turns for word in turn.step.action.split()}
        unseen = [
            at for at, card in enumerate(deck) if card[0] in TOO_LOW_FOR_A_TRIBUTE and card not in named
        ]
        for viewer in viewers(setup):
            hidden = [at for at in unseen if at // DEALT_EACH != viewer]
            moves = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
            shown, state = seen(setup, turns, viewer)
            other_shown, other_state = seen(replace(setup, deck=exchanged(deck, moves)), turns, viewer)
            assert other_state.held != state.held
            assert other_shown == shown
            gifts.add(len(state.gifts))
    assert gifts == {0, 4 if out == "02" else 2}  # both resisted and paid
