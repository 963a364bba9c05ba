"""Writes what the server says at each turn of many hands, for the client's tests to agree with.

Run as `python -m tests.games.client_fixtures`. A game adds what only it knows in its tests' `fixtures.py`.
"""

from pathlib import Path
from random import Random

import msgspec

from kinghall.games.records import read_record
from kinghall.games.registry import GAMES
from kinghall.games.rules import Refusal
from tests.fair.hands import played_hand
from tests.games.cases import cases_of
from tests.games.playouts import Turn, play_at_random, shuffled, supplied_by, variants, viewers

FOLDER = Path(__file__).parents[2] / "client" / "fixtures"
SEEDED_HANDS_FOR_EACH_VARIANT = 4


def fixtures(game):
    random = Random(0)
    stories, positions = [], []
    for options, seats in variants(game):
        for _ in range(SEEDED_HANDS_FOR_EACH_VARIANT):
            setup = shuffled(game, options, seats, random)
            turns = list(play_at_random(game, setup, random))
            stories.append(_story(game, turns, random.choice(viewers(setup))))
            positions += [_position(game, turn.before, turn.seat, [], random) for turn in turns]
    for case in cases_of(game.id):
        record = read_record(case)
        turns, state, refused = _follow(record)
        if game.rules.result(state) and turns:
            stories.append(_story(game, turns, random.choice(viewers(record.setup)), every_view=False))
        sampled = random.sample(turns, min(len(turns), 2))
        positions += [_position(game, turn.before, turn.seat, [], random) for turn in sampled]
        positions += [
            _position(game, state, prompt.seat, refused, random) for prompt in game.rules.prompts(state)
        ]
    deals = [_observed_hand(game, *variant, random) for variant in list(variants(game))[-8:] * 2]
    return {"stories": stories, "positions": positions, "deals": deals}


def _observed_hand(game, options, seats, random):
    """What a page has seen by the end of a hand, and the opening that it is then given."""
    hand, turns = played_hand(game, options, seats, random)
    seat = random.randrange(seats)
    events = [told.event for turn in turns for told in turn.events if told.reaches(seat)]
    seen = {
        "hand": hand.id,
        "game": game.id,
        "header": hand.opened.header,
        "seat": seat,
        "seats": seats,
        "duplicate": False,
        "nonces": hand.nonces,
        "revealed": True,
        "sights": [{"view": game.rules.view(game.rules.start(hand.setup), seat), "events": events}],
    }
    return {"seen": seen, "opening": hand.opening_for(seat)}


def _follow(record):
    """The record's turns, the state that they reach, and the action that was then refused, if any."""
    turns, state = [], record.game.rules.start(record.setup)
    for seat, action in record.actions:
        if not 0 <= seat < record.setup.seats:
            return turns, state, []
        step = record.game.rules.apply(state, seat, action)
        if isinstance(step, Refusal):
            return turns, state, [action]
        turns.append(Turn(state, seat, step))
        state = step.state
    return turns, state, []


def _story(game, turns, viewer, every_view=True):
    """One viewer's first view, then the events of each turn and the view that they should lead to."""
    steps = [
        {
            "events": [told.event for told in turn.step.events if told.reaches(viewer)],
            "view": game.rules.view(turn.step.state, viewer) if every_view or turn is turns[-1] else None,
        }
        for turn in turns
    ]
    return {
        "view": game.rules.view(turns[0].before, viewer),
        "steps": steps,
        "result": game.rules.result(turns[-1].step.state),
    }


def _position(game, state, seat, refused, random):
    own = supplied_by(game, "fixtures").position(state, seat, refused, random)
    return {"view": game.rules.view(state, seat), "legal": game.rules.legal(state, seat), **own}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for game_id, registered in GAMES.items():
        (FOLDER / f"{game_id}.json").write_bytes(msgspec.json.encode(fixtures(registered)))
