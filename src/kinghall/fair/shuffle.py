"""The committed shuffle of docs/players/fairness.md, which the page repeats."""

import hashlib
import struct
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, count
from typing import TypeVar

T = TypeVar("T")

_DOMAIN = b"kinghall deal 1"
_WORD = 2**32
_EIGHT_WORDS = struct.Struct(">8I")


def deal(
    header: str, secret: str, nonces: Sequence[str | None], deck: Sequence[T]
) -> tuple[tuple[T, ...], int]:
    """The shuffled deck, and the seat drawn to go first. `nonces` has an item for each seat."""
    stream = words(_seed(header, secret, nonces))
    return shuffled(deck, stream), below(len(nonces), stream)


def draws(header: str, secret: str, nonces: Sequence[str | None]) -> Callable[[int], int]:
    """For whatever else a game leaves to chance."""
    stream = words(_seed(header, secret, nonces) + b"draws")
    return lambda bound: below(bound, stream)


def shuffled(deck: Sequence[T], stream: Iterator[int]) -> tuple[T, ...]:
    cards = list(deck)
    always_kept = _WORD - len(cards)  # `below` throws away no word under this
    for last, word in zip(range(len(cards) - 1, 0, -1), stream, strict=False):
        other = word % (last + 1) if word < always_kept else below(last + 1, chain((word,), stream))
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(cards)


def below(bound: int, stream: Iterator[int]) -> int:
    """Uniform: the few words that would favour low numbers are thrown away."""
    limit = _WORD - _WORD % bound
    while (word := next(stream)) >= limit:
        pass
    return word % bound


def _seed(header: str, secret: str, nonces: Sequence[str | None]) -> bytes:
    parts = [_DOMAIN, hashlib.sha256(header.encode()).digest(), bytes.fromhex(secret)]
    parts += [b"\0" if nonce is None else b"\1" + bytes.fromhex(nonce) for nonce in nonces]
    return hashlib.sha256(b"".join(parts)).digest()


def words(seed: bytes) -> Iterator[int]:
    blocks = (hashlib.sha256(seed + block.to_bytes(4, "big")).digest() for block in count())
    return chain.from_iterable(map(_EIGHT_WORDS.unpack, blocks))
