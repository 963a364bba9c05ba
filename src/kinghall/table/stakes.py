"""The writes of a hand that move coins. The tables that start or end together share their statements."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import compress
from typing import Self

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from kinghall.fair.header import Header
from kinghall.games.registry import GAMES
from kinghall.players import guests
from kinghall.protocol.addresses import table_address
from kinghall.store import history, journal, todos
from kinghall.store.history import FinishedHand
from kinghall.store.rows import Rows
from kinghall.store.schema import open_hands
from kinghall.store.statement import Statement, among
from kinghall.store.store import Bulk
from kinghall.table import deals, entries
from kinghall.table.entries import Opened
from kinghall.table.policy import Deal
from kinghall.wallet import escrow

_OPEN = Rows(open_hands)
_CLOSE = Statement(open_hands.delete().where(among(open_hands.c.id, "hands")))


class Staking(Bulk[Opened], frozen=True):
    """Seats the people, takes their stacks and fees, and writes the hand's first entry."""

    table_id: str
    seq: int
    at_ms: int
    node: str
    header: Header
    proposed: Opened  # without its stacks

    @classmethod
    def of(
        cls, deal: Deal, pledges: Mapping[str, str | None], table_id: str, seq: int, at_ms: int, node: str
    ) -> Self:
        header = deals.fix(
            hand=deal.hand,
            game=deal.game,
            rules=deal.arena.rules,
            carry=deal.carry,
            secret=deal.secret,
            pledges=tuple(pledges.get(one) if isinstance(one, str) else None for one in deal.sitters),
            shared=deal.occasion.shared_deal if deal.occasion else None,
        )
        proposed = Opened(
            header=header.text(),
            secret=deal.secret,
            revision=GAMES[deal.game].revision,
            arena=deal.arena,
            sitters=tuple(deal.sitters),
            stacks=(),
            occasion=deal.occasion,
            turn_seconds=deal.turn_seconds,
        )
        return cls(table_id, seq, at_ms, node, header, proposed)

    @classmethod
    def do_all(cls, connection: Connection, jobs: Sequence[Self]) -> list[Opened]:
        stakes = [job._stake() for job in jobs if job.proposed.occasion is None]
        held = iter(escrow.hold(connection, stakes) if stakes else ())
        opened, lines = [], []
        for job in jobs:
            if job.proposed.occasion is not None:
                escrow.seat_for_points(connection, job.header.hand, job._people())
            opened.append(job._with_stacks({} if job.proposed.occasion else next(held)))
            lines.append(
                journal.Append(table_address(job.table_id), job.seq, job.at_ms, entries.encode(opened[-1]))
            )
        fresh = list(compress(jobs, journal.append_all(connection, lines)))
        _OPEN.write(connection, [(job.header.hand, job.table_id, job.seq, job.node) for job in fresh])
        people: defaultdict[str, list[str]] = defaultdict(list)
        for job in fresh:
            people[job.header.game] += job._people()
        for game, player_ids in people.items():
            guests.note_game(connection, player_ids, game)
        return opened

    def _people(self) -> list[str]:
        return [sitter for sitter in self.proposed.sitters if isinstance(sitter, str)]

    def _stake(self) -> escrow.Stake:
        arena = self.proposed.arena
        terms = escrow.Terms(arena.min_gold, arena.cap, arena.fee, arena.max_gold)
        return escrow.Stake(self.header.hand, self._people(), terms, self.at_ms)

    def _with_stacks(self, held: Mapping[str, int]) -> Opened:
        """A bot, and a person who plays for points, has the arena's cap."""
        cap = self.proposed.arena.cap
        stacks = [held.get(one, cap) if isinstance(one, str) else cap for one in self.proposed.sitters]
        return replace(self.proposed, stacks=tuple(stacks))


class Leaving(Struct, frozen=True):
    """Pays one seat, and frees its player."""

    line: journal.Append
    hand_id: str
    player_id: str
    net: int

    def __call__(self, connection: Connection) -> None:
        if journal.append_all(connection, [self.line])[0]:
            escrow.release_early(connection, self.hand_id, self.player_id, self.net, self.line.at_ms)


class Settled(Struct, frozen=True):
    gold: Mapping[str, int]  # of those who were paid, where it is known


class Settling(Bulk[Settled | None], frozen=True):
    """Writes a hand's last entry, its payment, its record and its to-dos."""

    line: journal.Append
    hand: FinishedHand
    projections: tuple[str, ...]

    @classmethod
    def do_all(cls, connection: Connection, jobs: Sequence[Self]) -> list[Settled | None]:
        fresh = journal.append_all(connection, [job.line for job in jobs])
        hands = [job.hand for job in compress(jobs, fresh)]
        for hand in hands:
            if hand.ending == "aborted":
                escrow.undo_early_releases(connection, hand.id, _nets(hand), hand.ended_ms)
        gold = escrow.release(connection, [_payout(hand) for hand in hands if hand.match is None])
        for hand in hands:
            if hand.match is not None:
                escrow.unseat(connection, hand.id)
        _CLOSE.run(connection, hands=[hand.id for hand in hands])
        history.save(connection, hands)
        for names in dict.fromkeys(job.projections for job in jobs if job.projections):
            todos.add(
                connection, names, [job.hand for job in compress(jobs, fresh) if job.projections == names]
            )
        return [None if job.hand.match else Settled(gold) for job in jobs]


def _nets(hand: FinishedHand) -> dict[str, int]:
    return {seat.player_id: seat.net for seat in hand.seats if seat.player_id}


def _payout(hand: FinishedHand) -> escrow.Payout:
    return escrow.Payout(hand.id, _nets(hand), hand.ended_ms, charge_fee=hand.fee > 0)
