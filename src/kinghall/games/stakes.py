"""Stack limits in the shedding games: nobody wins or loses more than they brought."""

from collections.abc import Sequence
from operator import le


def limit(gains: Sequence[int], stacks: Sequence[int] | None) -> tuple[int, ...]:
    """What each seat nets, given its raw gain for the whole hand."""
    if stacks is None or (sum(gains) == 0 and all(map(le, map(abs, gains), stacks))):
        return tuple(gains)
    wins = [min(max(gain, 0), stack) for gain, stack in zip(gains, stacks, strict=True)]
    losses = [min(max(-gain, 0), stack) for gain, stack in zip(gains, stacks, strict=True)]
    moved = min(sum(wins), sum(losses))
    return tuple(won - lost for won, lost in zip(_scale(wins, moved), _scale(losses, moved), strict=True))


def _scale(amounts: list[int], total: int) -> list[int]:
    """Shrink one side to the total, rounding down. The coins left over go one each, in seat order."""
    if sum(amounts) == total:
        return amounts
    shares = [amount * total // sum(amounts) for amount in amounts]
    side = [seat for seat, amount in enumerate(amounts) if amount]
    for seat in side[: total - sum(shares)]:
        shares[seat] += 1
    return shares
