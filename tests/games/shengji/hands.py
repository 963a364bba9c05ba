"""Hands that a test sets up by naming only the cards that matter."""

from msgspec.structs import replace

from kinghall.games.cards import low_to_high
from kinghall.games.registry import GAMES
from kinghall.games.rules import Refusal, Setup
from kinghall.games.shengji.view import Options
from kinghall.games.two_decks import CARDS, without

GAME = GAMES["shengji"]
PASSES = ("0 pass @ 25", "1 pass", "2 pass", "3 pass")


def dealing(*tops, kitty="", first=0, carry=None, **options):
    """At level 2. Each pile begins with these cards."""
    named = [cards.split() for cards in (*tops, "", "", "", "")[:4]] + [kitty.split()]
    spare = list(without(CARDS, tuple(card for cards in named for card in cards)))
    piles = zip(named, (25, 25, 25, 25, 8), strict=True)
    deck = [
        card for cards, size in piles for card in (*cards, *(spare.pop(0) for _ in range(size - len(cards))))
    ]
    setup = Setup(options=Options(**options), seats=4, deck=tuple(deck), first=first, carry=carry or {})
    return GAME.rules.start(setup)


def ending(*held, level="2", trump="s", bottom="3d 3d 4d 4d 6d 6d 7d 7d", **options):
    """Seat 0 has dealt and is to lead, and these cards are left."""
    cards = tuple(low_to_high(one.split()) for one in held)
    start = dealing(**options)
    return replace(
        start, dealt=25, dealer=0, level=level, trump=trump, held=cards, bottom=tuple(bottom.split())
    )


def after(hand, *actions):
    """The hand, or the code of the last action's refusal."""
    for number, said in enumerate(actions, 1):
        step = GAME.rules.apply(hand, int(said[0]), said[2:])
        if isinstance(step, Refusal):
            assert number == len(actions), (said, step)
            return step.code
        hand = step.state
    return hand


def trick(hand, *plays):
    for cards in plays:
        hand = after(hand, f"{hand.on_turn} play {cards}")
    return hand
