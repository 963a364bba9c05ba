"""Checks a record against its own proof, with no hall and no database."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import msgspec

from kinghall.fair import header
from kinghall.fair.header import Header
from kinghall.fair.proof import Proof, UnfairError, check, draws
from kinghall.games.records import fields_of, game_of, options_of, referee
from kinghall.games.rules import MalformedError, Setup
from kinghall.games.spec import GameSpec, RecordCodec


def verify(typed: object) -> dict[str, Any]:
    """The line that `kinghall verify` prints. Raises `MalformedError`."""
    fields = fields_of(typed, "a record")
    game = game_of(fields)
    if "proof" not in fields:
        return {"verified": False, "reason": "the record has no proof"}
    try:
        proof = msgspec.convert(fields_of(fields["proof"], "`proof`"), Proof)
        fixed = header.parse(proof.header)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise MalformedError(f"`proof` cannot be read: {error}") from None
    try:
        cards = _check(game, fields, proof, fixed)
    except UnfairError as error:
        return {"verified": False, "hand": fixed.hand, "reason": str(error)}
    late = [seat for seat, pledge in enumerate(fixed.pledges) if pledge and not proof.nonces[seat]]
    return {
        "verified": True,
        "hand": fixed.hand,
        "commitment": fixed.commitment,
        "cards": cards,
        "left_out": late,
    }


def _check(game: GameSpec, fields: Mapping[str, Any], proof: Proof, fixed: Header) -> int:
    """How many of the record's cards were checked."""
    if (fixed.game, fixed.hand) != (game.id, fields.get("id", fixed.hand)):
        raise UnfairError("the header is of another hand")
    options = options_of(game, fields.get("rules", {}))
    if options != options_of(game, fixed.rules):
        raise UnfairError("the header has other rules")
    if len(fixed.pledges) not in game.seat_counts:
        raise UnfairError(f"the header has {len(fixed.pledges)} seats")
    deck, drawn = check(proof, game.deck)
    try:
        first = game.opener(drawn, fixed.carry)
    except ValueError:
        raise UnfairError("the header's carry names no seat") from None
    if type(fields.get("first")) not in (int, type(None)):
        raise MalformedError("`first` must be a whole number")
    if fields.get("first") != first:
        raise UnfairError("the proof has another seat go first")
    draw = draws(proof.header, proof.secret, proof.nonces)
    sealed, also_drawn = game.drawing(options, tuple(card or "" for card in deck), draw)
    carry = fixed.carry | also_drawn
    dealt = game.codec.write_deal(
        Setup(options=options, seats=len(proof.nonces), deck=sealed, first=first, carry=carry)
    )
    cards = sum(_compare(game.codec, name, fields.get(name), piles) for name, piles in dealt.items())
    if proof.secret is not None:
        _replay(fields)
    return cards


def _compare(codec: RecordCodec, name: str, typed: object, dealt: Any) -> int:
    """A pile that stays sealed must be null in the record, and no other may be."""
    if not isinstance(dealt, list):
        same, cards = typed == dealt, 0
    elif dealt and isinstance(dealt[0], list) and isinstance(typed, list) and len(typed) == len(dealt):
        return sum(_compare(codec, f"{name}[{at}]", typed[at], pile) for at, pile in enumerate(dealt))
    elif dealt and not any(dealt):
        same, cards = typed is None, 0
    else:
        written = typed if isinstance(typed, list) else [None]
        read = [codec.read_card(card) if isinstance(card, str) else None for card in written]
        same, cards = (
            read == dealt if name in codec.in_order else Counter(read) == Counter(map(str, dealt)),
            len(dealt),
        )
    if not same:
        raise UnfairError(f"`{name}` is not what the proof deals")
    return cards


def _replay(fields: Mapping[str, Any]) -> None:
    verdict = referee(fields)
    if "illegal" in verdict:
        raise UnfairError(f"action {verdict['illegal']} breaks the rules: {verdict['reason']}")
    result = fields.get("result")
    if isinstance(result, Mapping) and result.get("net") != verdict.get("net"):
        raise UnfairError("`result` is not what the actions lead to")
