"""The proof that a hall's coins add up. Each check yields one sentence for each fault."""

from collections import Counter
from collections.abc import Iterator

import msgspec
from sqlalchemy import Connection, exists, func, select

from kinghall.fair import header
from kinghall.games.records import referee
from kinghall.games.registry import GAMES
from kinghall.players import own_seat
from kinghall.store import history
from kinghall.store.history import FinishedHand
from kinghall.store.schema import hand_seats, open_hands, postings, seats
from kinghall.table import journal
from kinghall.table.entries import Left
from kinghall.wallet import books, escrow, ledger


def faults(connection: Connection) -> Iterator[str]:
    yield from books.faults(connection)
    yield from _wrong_seats(connection)
    yield from _payments_without_hands(connection)
    try:
        for hand in history.every_hand(connection):
            yield from _wrong_replay(hand)
            yield from _wrong_payment(connection, hand)
    except ValueError as error:
        yield f"a finished hand cannot be read: {error}"


def _wrong_seats(connection: Connection) -> Iterator[str]:
    held = {tuple(row) for row in connection.execute(select(seats))}
    try:
        unfinished = journal.unfinished(connection)
    except (ValueError, AssertionError) as error:
        yield f"an open hand's journal cannot be read: {error}"
        return
    staked = {
        (sitter, header.parse(hand.header).hand, 0 if hand.occasion else stack, hand.arena.fee)
        for _, _, hand, later, _ in unfinished
        for seat, (sitter, stack) in enumerate(zip(hand.sitters, hand.stacks, strict=True))
        if isinstance(sitter, str) and Left(seat) not in later
    }
    for player_id, hand_id, stack, fee in sorted(held ^ staked):
        yield f"escrow and open hand {hand_id} disagree on player {player_id}: stack {stack}, fee {fee}"


def _payments_without_hands(connection: Connection) -> Iterator[str]:
    # By key: under NOT IN, PostgreSQL reads every hand for each posting once they outgrow its `work_mem`.
    prefix = escrow.settle_key("")
    known = exists().where(
        hand_seats.c.hand_id == func.substr(postings.c.key, len(prefix) + 1),
        prefix + hand_seats.c.hand_id == postings.c.key,
    )
    strays = select(postings.c.key).filter_by(reason="settle").where(~known)
    for key in connection.scalars(strays.execution_options(yield_per=999)):
        if not _pays_a_leaver(connection, key):
            yield f"posting {key} pays for a hand that has no record"


def _pays_a_leaver(connection: Connection, key: str) -> bool:
    _, hand_id, player_id, *_ = *key.split(":"), "", ""
    if key not in (escrow.early_key(hand_id, player_id), escrow.refund_key(hand_id, player_id)):
        return False
    sat = select(hand_seats.c.hand_id).where(own_seat.in_hand(hand_id, player_id))
    return any(map(connection.scalar, (sat, select(open_hands.c.id).filter_by(id=hand_id))))


def _wrong_replay(hand: FinishedHand) -> Iterator[str]:
    kept = [seat.net for seat in hand.seats]
    try:
        verdict = (
            {"net": [0] * len(kept)}
            if hand.ending == "aborted"
            else referee(msgspec.json.decode(hand.record))
        )
    except ValueError as error:
        verdict = {"error": str(error)}
    if list(verdict.get("net", ())) != kept:
        yield f"hand {hand.id} was settled as {kept}, but replays to {verdict}"


def _wrong_payment(connection: Connection, hand: FinishedHand) -> Iterator[str]:
    owed: Counter[tuple[str, str | None]] = Counter()
    for seat in hand.seats if hand.match is None else ():  # points are never paid
        if seat.player_id is None:
            owed["house", None] += seat.net
        else:
            owed["player", seat.player_id] += seat.net - hand.fee
            owed["sink", None] += hand.fee
    paid: Counter[tuple[str, str | None]] = Counter()
    keys = [escrow.stake_key(hand.id), escrow.settle_key(hand.id)]
    if GAMES[hand.game].leaving:
        people = [seat.player_id for seat in hand.seats if seat.player_id]
        keys += [key(hand.id, one) for one in people for key in (escrow.early_key, escrow.refund_key)]
    for key in keys:
        for leg in ledger.legs_of(connection, key):
            paid[leg.account, leg.player_id] += leg.amount
    for account in sorted(owed.keys() | paid.keys(), key=str):
        if owed[account] != paid[account]:
            whom = " ".join(filter(None, account))
            yield f"hand {hand.id} owed {owed[account]} to {whom}, but paid {paid[account]}"
