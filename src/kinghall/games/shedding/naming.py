"""Which of a seat's cards an action means: `play 3s 3h`, `play 33344`, or a mix of the two."""

from functools import lru_cache
from typing import final

from msgspec import Struct

from kinghall.games.cards import FULL_DECK, SUITS, Card, read_action, read_card, tidy
from kinghall.games.rules import Refusal
from kinghall.games.shedding.holding import Holding, holding
from kinghall.games.shedding.tally import LETTERS, ONE_OF_EACH, Tally, at_least, spell, tally

_DIAMONDS: Holding = 0b1000 * ONE_OF_EACH
_NOT_HELD = Refusal("not_held")


@final
class Named(Struct, frozen=True, gc=False):
    """The cards and the bare ranks that a play names."""

    cards: Holding = 0
    layers: tuple[Tally, ...] = ()  # of ranks, none twice in a layer: 33344 is 34, 34 and 3
    fault: Refusal | None = None  # why no hand could play it


@lru_cache(maxsize=1 << 12)
def understand(typed: str) -> Named | str:
    """What a play names, or any other action in its clean spelling."""
    action = read_action(typed)
    verb, _, names = action.partition(" ")
    return read_names(names) if verb == "play" else action


def read_names(typed: str) -> Named:
    cards: list[Card] = []
    ranks = ""
    for word in tidy(typed).split():
        if not word.strip(LETTERS):
            ranks += word
        elif card := read_card(word):
            cards.append(card)
        else:
            return Named(fault=Refusal("unreadable_cards"))
    if not 0 < len(cards) + len(ranks) <= len(FULL_DECK):
        return Named(fault=Refusal("unreadable_cards"))
    most = max(map(ranks.count, ranks), default=0)
    if most > len(SUITS) or len(set(cards)) < len(cards):
        return Named(fault=_NOT_HELD)
    counted = tally(ranks)
    return Named(holding(cards), tuple([at_least(counted, copies + 1) for copies in range(most)]))


def pick(held: Holding, named: Named) -> Holding | Refusal:
    """The cards meant. Named cards are taken first, and then for each rank the first suit held."""
    if named.fault is not None:
        return named.fault
    left = held
    if named.cards:
        if held & named.cards != named.cards:
            return _NOT_HELD
        left -= named.cards
    for ranks in named.layers:
        lowered = left - ranks  # clears the lowest bit of each rank, or for an empty one borrows
        if lowered & ~left & _DIAMONDS:
            return _NOT_HELD
        left &= lowered
    return held - left


@lru_cache(maxsize=1 << 11)
def by_ranks(cards: Tally) -> str:
    """The action that plays these cards, whatever their suits."""
    return "play " + spell(cards)


@lru_cache(maxsize=1 << 11)
def tally_in(action: str) -> Tally:
    """The other way round."""
    return tally(action.removeprefix("play "))
