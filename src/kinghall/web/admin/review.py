"""A finished hand with every card face up. A hand in progress is only in the journal, which is not read."""

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, select

from kinghall.games.records import read_record
from kinghall.games.rules import Step
from kinghall.players import guests
from kinghall.store import history
from kinghall.store.schema import hands
from kinghall.table.entries import Chooser
from kinghall.world import DeniedError


class ReviewedSeat(Struct, frozen=True, kw_only=True):
    player_id: str | None
    name: str
    dealt: tuple[str, ...]
    landlord: bool
    net: int


class ReviewedMove(Struct, frozen=True, kw_only=True):
    seat: int
    action: str
    told: str  # the action, with a verb for its sense
    cards: tuple[str, ...]  # that it played or gave
    chooser: Chooser
    took_ms: int
    held: tuple[str, ...]  # before the action


class Review(Struct, frozen=True, kw_only=True):
    id: str
    game: str
    arena: str
    match: str | None
    ended_ms: int
    base: int
    void: bool
    level: str | None  # the rank that is promoted, where there is one
    seats: tuple[ReviewedSeat, ...]
    kitty: tuple[str, ...]
    moves: tuple[ReviewedMove, ...]


def review(connection: Connection, hand_id: str, now_ms: int) -> Review:
    if connection.scalar(select(hands.c.ending).filter_by(id=hand_id)) in (None, "aborted"):
        raise DeniedError("no_such_hand")
    hand = history.load(connection, hand_id)
    if hand.opens_ms is not None and now_ms < hand.opens_ms:  # others are still playing this deal
        raise DeniedError("opens_later", opens_ms=hand.opens_ms)
    fields = msgspec.json.decode(hand.record)
    played = read_record(fields)
    game, moves = played.game, []
    state, deck = game.rules.start(played.setup), set(game.deck)
    dealt = fields.get("hands", [()] * len(hand.seats))
    for (seat, action), chooser, took_ms in zip(
        played.actions, fields["choosers"], fields["took_ms"], strict=True
    ):
        # Only where cards are shed does a view have a `hand`. Elsewhere a seat keeps what it was dealt.
        view = game.rules.view(state, seat)
        held = tuple(getattr(view, "hand", dealt[seat]))
        step = game.rules.apply(state, seat, action)
        assert isinstance(step, Step)
        moves.append(
            ReviewedMove(
                seat=seat,
                action=action,
                told=game.retell(view, action),
                # What follows `=` declares the play, and may name a joker's rank.
                cards=tuple(word for word in action.partition("=")[0].split() if word in deck),
                chooser=chooser,
                took_ms=took_ms,
                held=held,
            )
        )
        state = step.state
    last_view = game.rules.view(state, None)
    seats = tuple(
        ReviewedSeat(
            player_id=seat.player_id,
            name=guests.find(connection, seat.player_id).persona.name
            if seat.player_id
            else seat.bot_name or "",
            dealt=tuple(dealt[number]),
            landlord=number == getattr(last_view, "landlord", None),
            net=seat.net,
        )
        for number, seat in enumerate(hand.seats)
    )
    return Review(
        id=hand.id,
        game=hand.game,
        arena=hand.arena,
        match=hand.match,
        ended_ms=hand.ended_ms,
        base=played.setup.base,
        void=hand.ending == "void",
        level=getattr(last_view, "level", None),
        seats=seats,
        kitty=tuple(fields.get("kitty", ())),
        moves=tuple(moves),
    )
