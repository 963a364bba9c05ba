"""战绩: a player's hands, and replays that show only what the rules let that player see."""

from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, select, tuple_

from kinghall.fair import header
from kinghall.fair.header import SEALED
from kinghall.fair.proof import Proof, opening
from kinghall.games.records import read_record
from kinghall.games.rules import Event, Seat, Step, View
from kinghall.history import export
from kinghall.players import guests, own_seat
from kinghall.players.persona import named
from kinghall.protocol.notices import Sheet, Sitter, sheet_of
from kinghall.store import history
from kinghall.store.database import insert_new
from kinghall.store.history import FinishedHand
from kinghall.store.schema import hand_seats, hands, shared_replays
from kinghall.table import deals
from kinghall.world import DeniedError

PAGE_HANDS = 20

# A private standing order, and the time that a seat took, are the host's to know.
_HOSTS_OWN = ("choosers", "took_ms")


class PastHand(Struct, frozen=True):
    id: str
    game: str
    arena: str
    match: str | None  # its kind; `net` is then in points
    ending: str
    ended_ms: int
    opens_ms: int | None  # a duplicate hand's replay is shut until then
    net: int
    place: int


class PastHands(Struct, frozen=True):
    hands: tuple[PastHand, ...]
    more: bool  # ask again, before the last of these


class Frame(Struct, frozen=True):
    seat: Seat  # who acted
    events: tuple[Event, ...]


class Replay(Struct, frozen=True, kw_only=True):
    hand: str
    game: str
    arena: str
    match: str | None
    base: int
    ended_ms: int
    seat: Seat | None
    sitters: tuple[Sitter, ...]
    view: View
    frames: tuple[Frame, ...]
    sheet: Sheet
    coached: bool  # its game has a coach
    can_redo: bool


class Decisions(Struct, frozen=True):
    """What one seat did in a finished hand, and what it knew each time."""

    game: str
    hand: str
    made: tuple[tuple[int, View, str], ...]  # the frames before it, the view, the action


def past_hands(connection: Connection, player_id: str, before: tuple[int, str] | None) -> PastHands:
    columns = [
        hands.c[name] if name in hands.c else hand_seats.c[name] for name in PastHand.__struct_fields__
    ]
    query = select(*columns).join(hand_seats).where(hand_seats.c.player_id == player_id)
    if before is not None:
        earlier = tuple_(hand_seats.c.ended_ms, hand_seats.c.hand_id) < tuple_(*before)
        query = query.where(hand_seats.c.ended_ms <= before[0], earlier)
    query = query.order_by(hand_seats.c.ended_ms.desc(), hand_seats.c.hand_id.desc()).limit(PAGE_HANDS + 1)
    found = [PastHand(*row) for row in connection.execute(query)]
    return PastHands(tuple(found[:PAGE_HANDS]), more=len(found) > PAGE_HANDS)


def own_replay(connection: Connection, player_id: str, hand_id: str, now_ms: int) -> Replay:
    return _replay(connection, *own_hand(connection, player_id, hand_id, now_ms))


def replay_for(connection: Connection, player_id: str, hand_id: str) -> Replay:
    """For someone who may see the hand, whether or not they played it."""
    seat = connection.scalar(select(hand_seats.c.seat).where(own_seat.in_hand(hand_id, player_id)))
    return _replay(connection, history.load(connection, hand_id), seat)


def own_decisions(connection: Connection, player_id: str, hand_id: str, now_ms: int) -> Decisions:
    hand, me = own_hand(connection, player_id, hand_id, now_ms)
    played, first, steps = _steps(hand)
    before = [first, *(step.state for _, step in steps)]
    made = (
        (number, played.game.rules.view(before[number], me), step.action)
        for number, (seat, step) in enumerate(steps)
        if seat == me
    )
    return Decisions(hand.game, hand.id, tuple(made))


def share(connection: Connection, player_id: str, hand_id: str, token: str, now_ms: int) -> str:
    """The token of a link to the replay: this one, unless there is one already."""
    own_hand(connection, player_id, hand_id, now_ms)
    insert_new(connection, shared_replays, token=token, hand_id=hand_id, player_id=player_id)
    return str(
        connection.scalar(select(shared_replays.c.token).filter_by(hand_id=hand_id, player_id=player_id))
    )


def shared_replay(connection: Connection, token: str, now_ms: int) -> Replay:
    """From the sharer's seat if all that it saw became public, and otherwise as a spectator saw it."""
    row = connection.execute(select(shared_replays).filter_by(token=token)).first()
    if row is None:
        raise DeniedError("no_such_hand")
    hand, seat = own_hand(connection, row.player_id, row.hand_id, now_ms)
    return _replay(connection, hand, seat if _known(hand, seat) <= _known(hand, None) else None)


def own_record(connection: Connection, player_id: str, hand_id: str, now_ms: int) -> dict[str, Any]:
    """The public record. A sealed deck is opened only where this player saw it, and is null elsewhere."""
    hand, seat = own_hand(connection, player_id, hand_id, now_ms)
    fields = export.public(hand, lambda one: guests.find(connection, one).persona.name)
    kept = msgspec.convert(fields["proof"], Proof)
    if (fixed := header.parse(kept.header)).scheme == SEALED and kept.secret is not None:
        played, known = read_record(fields), _known(hand, seat)

        def shown(value: Any) -> Any:
            if not isinstance(value, list):
                return value
            return (
                None if {card for card in value if isinstance(card, str)} - known else list(map(shown, value))
            )

        opened = opening(fixed, kept.secret, played.game.deck, known)
        fields |= {name: shown(value) for name, value in played.game.codec.write_deal(played.setup).items()}
        fields["proof"] = msgspec.to_builtins(
            Proof(None, opened.cards, opened.hashes, header=kept.header, nonces=kept.nonces)
        )
    return {name: value for name, value in fields.items() if name not in _HOSTS_OWN}


def own_hand(connection: Connection, player_id: str, hand_id: str, now_ms: int) -> tuple[FinishedHand, Seat]:
    seat = connection.scalar(select(hand_seats.c.seat).where(own_seat.in_hand(hand_id, player_id)))
    if seat is None or (hand := history.load(connection, hand_id)).ending == "aborted":
        raise DeniedError("no_such_hand")
    if hand.opens_ms is not None and now_ms < hand.opens_ms:
        raise DeniedError("opens_later", opens_ms=hand.opens_ms)
    return hand, seat


def _steps(hand: FinishedHand) -> tuple[Any, Any, list[tuple[Seat, Step[Any]]]]:
    """The record, its first state, and each action's seat and step."""
    played = read_record(msgspec.json.decode(hand.record))
    steps, first = [], played.game.rules.start(played.setup)
    state = first
    for seat, action in played.actions:
        step = played.game.rules.apply(state, seat, action)
        assert isinstance(step, Step)
        steps.append((seat, step))
        state = step.state
    return played, first, steps


def _known(hand: FinishedHand, viewer: Seat | None) -> set[str]:
    """The cards in the viewer's last view."""
    played, _, steps = _steps(hand)
    return deals.cards_in(played.game.rules.view(steps[-1][1].state, viewer), played.game.deck)


def _replay(connection: Connection, hand: FinishedHand, viewer: Seat | None) -> Replay:
    played, first, steps = _steps(hand)
    sitters = []
    for seat, stack in zip(hand.seats, played.setup.stacks, strict=True):
        who = (
            guests.find(connection, seat.player_id).persona if seat.player_id else named(seat.bot_name or "")
        )
        sitters.append(Sitter(who.name, who.avatar, stack, bot=not seat.player_id, away=False, trustee=False))
    return Replay(
        hand=hand.id,
        game=hand.game,
        arena=hand.arena,
        match=hand.match,
        base=played.setup.base,
        ended_ms=hand.ended_ms,
        seat=viewer,
        sitters=tuple(sitters),
        view=played.game.rules.view(first, viewer),
        frames=tuple(
            Frame(seat, tuple(one.event for one in step.events if one.reaches(viewer)))
            for seat, step in steps
        ),
        sheet=sheet_of(played.game.rules.result(steps[-1][1].state), hand.fee),
        coached=played.game.appraise is not None,
        can_redo=bool(played.game.deck) and not played.game.sealed,
    )
