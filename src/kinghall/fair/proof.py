"""From a header and what is opened of it to the cards, for the hall that deals and for whoever checks."""

from collections.abc import Callable, Collection, Sequence
from typing import Annotated, TypeAlias, TypeVar

from msgspec import Meta, Struct

from kinghall.fair import header, shuffle
from kinghall.fair.header import OPEN, SEALED, Header, pledge
from kinghall.fair.sealed import SealedDeck, Shown, order, root_of

T = TypeVar("T")

Hex32: TypeAlias = Annotated[str, Meta(pattern="^[0-9a-fA-F]{64}$", max_length=64)]
Hex16: TypeAlias = Annotated[str, Meta(pattern="^[0-9a-fA-F]{32}$", max_length=32)]
Nonces: TypeAlias = tuple[Hex32 | None, ...]  # by seat


class Opening(Struct, frozen=True, omit_defaults=True):
    """The secret; or, of a sealed deck, some cards and the hashes of the rest."""

    secret: Hex32 | None = None
    cards: tuple[tuple[int, int, Hex16, Hex16], ...] = ()
    hashes: tuple[Hex32, ...] = ()


class Proof(Opening, frozen=True, kw_only=True):
    """A record's `proof`."""

    header: str
    nonces: Nonces


class UnfairError(Exception):
    """Why a proof does not hold."""


def commitment(scheme: int, secret: str, size: int) -> str:
    return SealedDeck(secret, size).root() if scheme == SEALED else pledge(secret)


def deal(text: str, secret: str, nonces: Nonces, deck: Sequence[T]) -> tuple[tuple[T, ...], int]:
    """The shuffled deck, and the seat drawn to go first."""
    fixed = header.parse(text)
    if fixed.scheme == OPEN:
        return shuffle.deal(fixed.shared or text, secret, nonces, deck)
    return shuffle.deal(text, "", nonces, [deck[card] for card in order(secret, len(deck))])


def draws(text: str, secret: str | None, nonces: Nonces) -> Callable[[int], int]:
    fixed = header.parse(text)
    return shuffle.draws(fixed.shared or text, secret if secret and fixed.scheme == OPEN else "", nonces)


def opening(fixed: Header, secret: str, deck: Sequence[T], seen: Collection[T]) -> Opening:
    """What a viewer who has `seen` these cards is given when the hand is over."""
    if fixed.scheme == OPEN:
        return Opening(secret)
    shown = {number for number, card in enumerate(deck) if card in seen}
    return Opening(None, *SealedDeck(secret, len(deck)).show(shown))


def check(proof: Proof, deck: Sequence[T]) -> tuple[tuple[T | None, ...], int]:
    """As `deal`, with None for each card that stays sealed. Raises `UnfairError`."""
    fixed = header.parse(proof.header)
    if fixed.scheme not in (OPEN, SEALED):
        raise UnfairError(f"the header names scheme {fixed.scheme}, which this version does not know")
    if len(proof.nonces) != len(fixed.pledges):
        raise UnfairError("the header and the nonces have different numbers of seats")
    for seat, nonce in enumerate(proof.nonces):
        if nonce is not None and pledge(nonce) != fixed.pledges[seat]:
            raise UnfairError(f"the nonce of seat {seat} is not the one that it pledged")
    if proof.secret is not None:
        if commitment(fixed.scheme, proof.secret, len(deck)) != fixed.commitment:
            raise UnfairError("the secret is not the one that the header commits to")
        return deal(proof.header, proof.secret, proof.nonces, deck)
    if fixed.scheme == OPEN:
        raise UnfairError("the proof has no secret")
    shown = [Shown(*one) for one in proof.cards]
    if root_of(shown, proof.hashes, len(deck)) != fixed.commitment:
        raise UnfairError("the cards shown are not those that the header commits to")
    by_place = {one.place: deck[one.card] for one in shown}
    return shuffle.deal(proof.header, "", proof.nonces, [by_place.get(place) for place in range(len(deck))])
