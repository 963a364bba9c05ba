"""Seeded hands of any registered game, under each pair of values of its options and seats."""

from dataclasses import dataclass
from importlib import import_module
from itertools import combinations, product
from typing import Any

import msgspec
from msgspec import inspect

from kinghall.games.rules import Setup, Step


@dataclass(frozen=True)
class Turn:
    before: Any
    seat: int
    step: Step


def variants(game):
    """Each arena's (options, seats), and enough others that every two values meet at least once."""
    fields = inspect.type_info(game.options_type).fields
    arenas = [msgspec.convert(arena.rules, game.options_type) for arena in game.arenas]
    chosen = [(options, game.table_size) for options in arenas]
    for *values, seats in covering_pairs([*map(_values, fields), game.seat_counts]):
        named = {field.encode_name: value for field, value in zip(fields, values, strict=True)}
        chosen.append((msgspec.convert(named, game.options_type), seats))
    return iter(dict.fromkeys(chosen))


def covering_pairs(choices):
    """Greedily, the combination that has the most pairs not yet seen."""
    pairs_of = {one: set(combinations(enumerate(one), min(2, len(one)))) for one in product(*choices)}
    unseen = set().union(*pairs_of.values())
    while unseen:
        best = max(pairs_of, key=lambda one: len(pairs_of[one] & unseen))
        unseen -= pairs_of[best]
        yield best


def _values(field):
    match field.type:
        case inspect.BoolType():
            return False, True
        case inspect.LiteralType(values=values):
            return values
        case inspect.IntType(ge=least, le=most):
            return sorted({field.default, least, most} - {None})
    return (field.default,)


def shuffled(game, options, seats, random):
    base = random.choice([1, 7, 50])
    deck, carry = game.drawing(options, tuple(random.sample(game.deck, len(game.deck))), random.randrange)
    return Setup(
        options=options,
        seats=seats,
        deck=deck,
        base=base,
        stacks=tuple(base * random.choice([2, 9, 5_000]) + random.randrange(base) for _ in range(seats)),
        first=game.opener(random.randrange(seats), {}),
        carry=carry,
    )


def play(game, setup, choose, random):
    """Every turn of one hand. `choose(state, seat)` acts for one of the awaited seats."""
    state = game.rules.start(setup)
    for _ in range(2_000):
        if not (prompts := game.rules.prompts(state)):
            return
        seat = random.choice(prompts).seat
        action = choose(state, seat)
        step = game.rules.apply(state, seat, action)
        assert isinstance(step, Step), f"seat {seat} said {action!r}: {step}"
        yield Turn(state, seat, step)
        state = step.state
    raise AssertionError("the hand does not end")


def play_at_random(game, setup, random):
    return play(game, setup, lambda state, seat: random.choice(game.rules.legal(state, seat)), random)


def viewers(setup):
    return [*range(setup.seats), None]


def hidden_places(game, setup, record, viewer):
    """The places in the deck whose cards the viewer may not know. With several decks a name is not enough."""
    knowledge = supplied_by(game, "knowledge")
    if len(set(setup.deck)) < len(setup.deck):
        return knowledge.hidden_places(setup.deck, record, viewer)
    known = knowledge.known_cards(record, viewer)
    return sorted((at for at, card in enumerate(setup.deck) if card not in known), key=setup.deck.__getitem__)


def exchanged(deck, moves):
    """`moves` gives, for some places, the place whose card comes there."""
    return tuple(deck[moves.get(at, at)] for at in range(len(deck)))


def scrambled(game, setup, record, viewer, random):
    """The setup, with the cards that the viewer may not know shuffled among their places."""
    hidden = hidden_places(game, setup, record, viewer)
    moves = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
    return msgspec.structs.replace(setup, deck=exchanged(setup.deck, moves))


def supplied_by(game, name):
    """The module that a game's tests must supply, such as its `knowledge`."""
    return import_module(f"tests.games.{game.id}.{name}")
