"""Halls that cheat. `python -m tests.fair.liars LIE serve …` runs one."""

import sys

from msgspec.structs import replace

from kinghall.fair import proof, sealed
from kinghall.table.entries import Shuffled
from kinghall.table.hand import HandState
from kinghall.table.table import Table
from tests import seeded


def with_a_card_twice(deck, places):
    """The first place's card is committed to in all of these places."""
    deck.cards = tuple(deck.cards[0] if place in places else card for place, card in enumerate(deck.cards))
    for place in places:
        deck._leaves[place] = sealed._leaf(deck._salts[place], deck.cards[0])
    return deck


def swap_a_card():
    honest = proof.deal

    def deal(*inputs):
        deck, drawn = honest(*inputs)
        return deck[1:] + deck[:1], drawn  # every pile trades one card with the next

    proof.deal = deal


def commit_to_a_card_twice():
    proof.SealedDeck = lambda *inputs: with_a_card_twice(sealed.SealedDeck(*inputs), range(52))
    proof.order = lambda *inputs: proof.SealedDeck(*inputs).cards


def change_the_header():
    """Once the nonces are known it picks another secret, and shows a header that suits it."""
    honest = Table._write

    def write(self, effects, entry):
        if isinstance(entry, Shuffled):
            fixed, secret = effects.state.header, "5a" * 32
            fixed = replace(fixed, commitment=proof.commitment(fixed.scheme, secret, 52))
            opened = replace(effects.state.opened, header=fixed.text(), secret=secret)
            effects.state = HandState.open(opened, effects.state.next_seq)
        honest(self, effects, entry)

    Table._write = write


def drop_the_nonces():
    honest = Table._write
    Table._write = lambda self, effects, entry: honest(
        self, effects, Shuffled((None,) * len(entry.nonces)) if isinstance(entry, Shuffled) else entry
    )


if __name__ == "__main__":
    globals()[sys.argv[1]]()
    seeded.serve()
