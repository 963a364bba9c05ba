"""Hands dealt by the committed shuffle and played at random, with no hall around them."""

import msgspec

from kinghall.fair.header import pledge
from kinghall.history import export
from kinghall.table import deals, record
from kinghall.table.entries import Acted, Opened, Shuffled
from kinghall.table.hand import HandState


def played_hand(game, options, seats, random):
    """The finished hand, and its steps."""
    secret, *nonces = (random.randbytes(32).hex() for _ in range(1 + seats))
    arena = game.arenas[0]
    header = deals.fix(
        hand=secret[:12],
        game=game.id,
        rules=msgspec.to_builtins(options),
        carry={},
        pledges=tuple(map(pledge, nonces)),
        secret=secret,
    )
    opened = Opened(
        header=header.text(),
        secret=secret,
        revision=game.revision,
        arena=arena,
        sitters=tuple(map(str, range(seats))),
        stacks=(arena.cap,) * seats,
    )
    hand, steps = HandState.open(opened, 0).after(Shuffled(tuple(nonces))), []
    while prompts := game.rules.prompts(hand.state):
        seat = prompts[0].seat
        steps.append(
            step := game.rules.apply(hand.state, seat, random.choice(game.rules.legal(hand.state, seat)))
        )
        hand = hand.after_step(Acted(seat, step.action, "person", 0), step)
    return hand, steps


def record_of(hand):
    return export.public(record.finished(hand, hand.result, 0), str)
