"""A deck that is fixed under one hash, and then shown card by card. See docs/players/fairness.md."""

import hashlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from kinghall.fair import shuffle

SALT_BYTES = 16


class Shown(NamedTuple):
    """One card, by its number in the game's own deck, with the salts of its two leaves."""

    card: int
    place: int
    place_salt: str
    card_salt: str


def order(secret: str, size: int) -> tuple[int, ...]:
    """The card at each place, by its number in the game's own deck."""
    return shuffle.shuffled(range(size), shuffle.words(_hash(b"kinghall deck 2", bytes.fromhex(secret))))


class SealedDeck:
    """Its leaves are two tables: the card at each place, and then the place of each card."""

    def __init__(self, secret: str, size: int) -> None:
        key = bytes.fromhex(secret)
        self.cards = order(secret, size)
        places = sorted(range(size), key=self.cards.__getitem__)
        self._salts = [_hash(b"kinghall salt 2", key, _two(leaf))[:SALT_BYTES] for leaf in range(2 * size)]
        self._leaves = list(map(_leaf, self._salts, (*self.cards, *places)))

    def root(self) -> str:
        return self._node(0, len(self._leaves)).hex()

    def show(self, cards: Collection[int]) -> tuple[tuple[Shown, ...], tuple[str, ...]]:
        """These cards, and the hashes that stand for the rest of the tree."""
        size = len(self.cards)
        shown = tuple(
            Shown(card, place, self._salts[place].hex(), self._salts[size + card].hex())
            for place, card in enumerate(self.cards)
            if card in cards
        )
        opened = {one.place for one in shown} | {size + one.card for one in shown}
        return shown, tuple(node.hex() for node in self._beside(opened, 0, 2 * size))

    def _beside(self, opened: set[int], start: int, end: int) -> Iterator[bytes]:
        if opened.isdisjoint(range(start, end)):
            yield self._node(start, end)
        elif end - start > 1:
            yield from self._beside(opened, start, (start + end) // 2)
            yield from self._beside(opened, (start + end) // 2, end)

    def _node(self, start: int, end: int) -> bytes:
        if end - start == 1:
            return self._leaves[start]
        return _hash(b"\1", self._node(start, (start + end) // 2), self._node((start + end) // 2, end))


def root_of(shown: Sequence[Shown], hashes: Sequence[str], size: int) -> str | None:
    """The root that these lead to. None if they show a card or a place twice, or do not fill the tree."""
    if not all(0 <= one.card < size and 0 <= one.place < size for one in shown):
        return None
    leaves, rest = _leaves_of(shown, size), iter(hashes)
    if len(leaves) != 2 * len(shown):
        return None

    def node(start: int, end: int) -> bytes:
        if not any(start <= leaf < end for leaf in leaves):
            return bytes.fromhex(next(rest))
        if end - start == 1:
            return leaves[start]
        return _hash(b"\1", node(start, (start + end) // 2), node((start + end) // 2, end))

    try:
        root = node(0, 2 * size)
    except StopIteration:
        return None
    return root.hex() if next(rest, None) is None else None


def _leaves_of(shown: Sequence[Shown], size: int) -> Mapping[int, bytes]:
    by_place = {one.place: _leaf(bytes.fromhex(one.place_salt), one.card) for one in shown}
    return by_place | {size + one.card: _leaf(bytes.fromhex(one.card_salt), one.place) for one in shown}


def _leaf(salt: bytes, value: int) -> bytes:
    return _hash(b"\0", salt, _two(value))


def _two(number: int) -> bytes:
    return number.to_bytes(2, "big")


def _hash(*parts: bytes) -> bytes:
    return hashlib.sha256(b"".join(parts)).digest()
