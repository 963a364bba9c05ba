"""What is kept of a finished hand."""

from typing import Any

import msgspec

from kinghall.games.records import write_record
from kinghall.games.rules import Result, Seat
from kinghall.store.history import FinishedHand, FinishedSeat
from kinghall.table.hand import HandState


def finished(hand: HandState, result: Result, ended_ms: int) -> FinishedHand:
    seats = tuple(
        FinishedSeat(
            player_id=sitter if isinstance(sitter, str) else None,
            bot_name=None if isinstance(sitter, str) else sitter.name,
            net=result.net[seat],
            side=result.sides[seat],
            place=result.places[seat],
            played=_really_played(hand, result, seat),
            counters=result.counters[seat] if result.counters else {},
        )
        for seat, sitter in enumerate(hand.opened.sitters)
    )
    occasion = hand.opened.occasion
    return FinishedHand(
        id=hand.id,
        game=hand.header.game,
        arena=hand.opened.arena.id,
        ending=hand.ending,
        fee=hand.fee,
        ended_ms=ended_ms,
        record=msgspec.json.encode({} if hand.aborted else _record(hand, result)).decode(),
        seats=seats,
        match=occasion.kind if occasion else None,
        opens_ms=occasion.opens_ms if occasion else None,
    )


def _really_played(hand: HandState, result: Result, seat: Seat) -> bool:
    """Someone who is gone by the end must have made at least half of their own decisions."""
    if seat in result.unplayed or hand.pilots[seat] != "absent":
        return seat not in result.unplayed
    choosers = [acted.by for acted in hand.actions if acted.seat == seat and acted.by != "table"]
    return 2 * sum(by in ("person", "standing") for by in choosers) >= len(choosers)


def _record(hand: HandState, result: Result) -> dict[str, Any]:
    assert hand.setup is not None
    return {
        **write_record(hand.game, hand.setup, [(acted.seat, acted.action) for acted in hand.actions]),
        "choosers": [acted.by for acted in hand.actions],
        "took_ms": [acted.took_ms for acted in hand.actions],
        "result": {"net": result.net, "reason": result.reason, "breakdown": result.breakdown},
        "proof": {"header": hand.opened.header, "secret": hand.opened.secret, "nonces": hand.nonces},
        **({"next": hand.game.carry(hand.state)} if hand.opened.occasion else {}),
    }
