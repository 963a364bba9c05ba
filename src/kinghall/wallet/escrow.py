"""Stacks and fees, held from the deal until the hand is settled."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from kinghall.store.rows import Rows
from kinghall.store.schema import open_hands, postings, seats
from kinghall.store.statement import Statement, among
from kinghall.wallet import ledger
from kinghall.wallet.ledger import Leg, Posting
from kinghall.world import DeniedError

_STACKS = Statement(select(seats.c.player_id, seats.c.stack).where(among(seats.c.player_id, "players")))
_SEAT = Rows(seats, on_conflict="keep")
_CLEAR = Statement(
    seats.delete()
    .where(among(seats.c.hand_id, "hands"))
    .returning(seats.c.hand_id, seats.c.player_id, seats.c.stack, seats.c.fee)
)


class Terms(NamedTuple):
    min_gold: int
    cap: int
    fee: int
    max_gold: int | None = None


class Stake(NamedTuple):
    hand_id: str
    player_ids: Sequence[str]
    terms: Terms
    at_ms: int


class Payout(NamedTuple):
    hand_id: str
    nets: Mapping[str, int]
    at_ms: int
    charge_fee: bool


class UnseatableError(DeniedError):
    """One player cannot be dealt in, so nobody is."""

    def __init__(self, player_id: str) -> None:
        super().__init__("not_seated")
        self.player_id = player_id


class RangeError(UnseatableError):
    """Their gold is outside the arena's range."""


class SeatedError(UnseatableError):
    """They have a seat in another hand."""


def stake_key(hand_id: str) -> str:
    return f"stake:{hand_id}"


def settle_key(hand_id: str) -> str:
    return f"settle:{hand_id}"


def early_key(hand_id: str, player_id: str) -> str:
    return f"{settle_key(hand_id)}:{player_id}"


def refund_key(hand_id: str, player_id: str) -> str:
    return f"{early_key(hand_id, player_id)}:back"


def hold(connection: Connection, stakes: Sequence[Stake]) -> list[dict[str, int]]:
    """Seat each hand's players and return their stacks: their gold after the fee, up to the cap."""
    held_before = ledger.posted(connection, [stake_key(stake.hand_id) for stake in stakes])
    purses = ledger.balances_of(connection, [one for stake in stakes for one in stake.player_ids])
    stacks, new = [], []
    for stake in stakes:
        if stake_key(stake.hand_id) in held_before:
            stacks.append(_stacks_held(connection, stake))
            continue
        fee, cap = stake.terms.fee, stake.terms.cap
        stacks.append({one: max(0, min(purses[one] - fee, cap)) for one in sorted(stake.player_ids)})
        new.append((stake, stacks[-1]))
    _seat(connection, new)
    ledger.post_new(connection, [_staking(stake, own, purses) for stake, own in new])
    return stacks


def _stacks_held(connection: Connection, stake: Stake) -> dict[str, int]:
    legs = ledger.legs_of(connection, stake_key(stake.hand_id))
    return {leg.player_id: leg.amount - stake.terms.fee for leg in legs if leg.player_id and leg.amount > 0}


def _seat(connection: Connection, new: Sequence[tuple[Stake, dict[str, int]]]) -> None:
    rows = [(one, stake.hand_id, stack, stake.terms.fee) for stake, own in new for one, stack in own.items()]
    if _SEAT.write(connection, sorted(rows)) < len(rows):
        for player_id, hand_id, *_ in rows:
            _require_seat(connection, player_id, hand_id)


def _staking(stake: Stake, stacks: Mapping[str, int], purses: Mapping[str, int]) -> Posting:
    terms, legs = stake.terms, []
    for player_id, stack in stacks.items():
        if not stack or not terms.min_gold <= purses[player_id] <= (terms.max_gold or purses[player_id]):
            raise RangeError(player_id)
        legs += [Leg("player", -stack - terms.fee, player_id), Leg("escrow", stack + terms.fee, player_id)]
    return Posting(stake_key(stake.hand_id), legs, stake.at_ms)


def seat_for_points(connection: Connection, hand_id: str, player_ids: Iterable[str]) -> None:
    """A seat with nothing at stake is still the player's one seat."""
    for player_id in sorted(player_ids):
        _SEAT.write(connection, [(player_id, hand_id, 0, 0)])
        _require_seat(connection, player_id, hand_id)


def _require_seat(connection: Connection, player_id: str, hand_id: str) -> None:
    if connection.scalar(select(seats.c.hand_id).filter_by(player_id=player_id)) != hand_id:
        raise SeatedError(player_id)


def unseat(connection: Connection, hand_id: str) -> None:
    connection.execute(seats.delete().filter_by(hand_id=hand_id, stack=0, fee=0))


def release(connection: Connection, payouts: Sequence[Payout]) -> dict[str, int]:
    """Pay each player their stack and net, and return the gold of those who were paid any."""
    held = defaultdict(list)
    for hand_id, *seat in sorted(_CLEAR.rows(connection, hands=[payout.hand_id for payout in payouts])):
        held[hand_id].append(seat)
    paying = [_paying(payout, held[payout.hand_id]) for payout in payouts if payout.hand_id in held]
    return {player_id: amount for (player_id, _), amount in ledger.post_new(connection, paying).items()}


def release_early(connection: Connection, hand_id: str, player_id: str, net: int, at_ms: int) -> None:
    """Pay one player while the hand goes on. The house holds their loss until the winners are paid."""
    clearing = seats.delete().filter_by(hand_id=hand_id, player_id=player_id)
    held = connection.execute(clearing.returning(seats.c.player_id, seats.c.stack, seats.c.fee)).one()
    paying = _paying(Payout(hand_id, {player_id: net}, at_ms, charge_fee=True), [held])
    ledger.post_new(connection, [paying._replace(key=early_key(hand_id, player_id))])


def undo_early_releases(connection: Connection, hand_id: str, player_ids: Iterable[str], at_ms: int) -> None:
    """A hand that is called off costs nobody a coin, though they had left it."""
    for player_id in sorted(player_ids):
        taken = [
            leg for leg in ledger.legs_of(connection, early_key(hand_id, player_id)) if not leg.player_id
        ]
        if taken:
            legs = [leg._replace(amount=-leg.amount) for leg in taken]
            legs.append(Leg("player", sum(leg.amount for leg in taken), player_id))
            ledger.post(connection, refund_key(hand_id, player_id), legs, at_ms)


def _paying(payout: Payout, held: Iterable[Sequence[Any]]) -> Posting:
    """What the people do not win from each other is the house's."""
    legs, house, fees = [], 0, 0
    for player_id, stack, held_fee in held:
        net, fee = payout.nets[player_id], held_fee if payout.charge_fee else 0
        if net < -stack:
            raise ValueError(f"a loss of {-net} is more than the stack of {stack}")
        legs += [
            Leg("escrow", -stack - held_fee, player_id),
            Leg("player", stack + held_fee - fee + net, player_id),
        ]
        house, fees = house - net, fees + fee
    return Posting(settle_key(payout.hand_id), [*legs, Leg("sink", fees), Leg("house", house)], payout.at_ms)


def is_seated(connection: Connection, player_id: str) -> bool:
    return connection.scalar(select(seats.c.hand_id).filter_by(player_id=player_id)) is not None


def is_in_open_hand(connection: Connection, player_id: str) -> bool:
    """Even one that they have left, and been paid for."""
    paid = postings.c.key == settle_key("") + open_hands.c.id + f":{player_id}"
    has_left = connection.scalar(select(open_hands.c.id).join(postings, paid).limit(1)) is not None
    return has_left or is_seated(connection, player_id)


def gold(connection: Connection, player_id: str) -> int:
    """A player's gold, which includes their stack at a table."""
    return gold_of_each(connection, [player_id])[player_id]


def gold_of_each(connection: Connection, player_ids: Sequence[str]) -> dict[str, int]:
    stacks = dict(_STACKS.rows(connection, players=player_ids))
    return {
        one: purse + stacks.get(one, 0) for one, purse in ledger.balances_of(connection, player_ids).items()
    }
