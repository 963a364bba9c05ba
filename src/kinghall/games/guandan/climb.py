"""Where two partnerships stand on the way from 2 to A, and how a hand moves them."""

from msgspec import Struct

from kinghall.games.rules import LAST_HAND, Carry, MalformedError, Seat
from kinghall.games.two_decks import LEVELS, partner, read_levels


class Climb(Struct, frozen=True):
    levels: tuple[str, ...] = ("2", "2")  # by side
    out: tuple[Seat, ...] = ()  # the order in which seats went out of the last hand

    @property
    def level(self) -> str:
        """The last winners'."""
        return self.levels[self.out[0] % 2] if self.out else LEVELS[0]

    def is_won_by(self, out: tuple[Seat, ...]) -> bool:
        """过A: at its own A, a side goes out first, and not last."""
        return self.level == "A" and out[0] % 2 == self.out[0] % 2 and steps(out) > 1

    def after(self, out: tuple[Seat, ...]) -> "Climb":
        """Nobody skips A."""
        levels, side = list(self.levels), out[0] % 2
        levels[side] = LEVELS[min(LEVELS.index(levels[side]) + steps(out), len(LEVELS) - 1)]
        return Climb(tuple(levels), out)

    def gain(self, out: tuple[Seat, ...]) -> int:
        """Only steps really climbed score, so that the side which passes A always has more points."""
        before, after = (LEVELS.index(climb.levels[out[0] % 2]) for climb in (self, self.after(out)))
        return steps(out) if self.is_won_by(out) else after - before

    def carry(self, out: tuple[Seat, ...]) -> Carry:
        if self.is_won_by(out):
            return {LAST_HAND: 1}
        return {"levels": "".join(self.after(out).levels), "out": "".join(map(str, out))}


def steps(out: tuple[Seat, ...]) -> int:
    """3, 2 or 1, as the winner's partner is second, third or last."""
    return 4 - out.index(partner(out[0])) if partner(out[0]) in out else 1


def is_over(out: tuple[Seat, ...]) -> bool:
    return any(partner(seat) in out for seat in out)


def read_climb(carry: Carry) -> Climb:
    if not carry or LAST_HAND in carry:
        return Climb()
    levels, order = read_levels(carry), carry.get("out")
    is_seats = isinstance(order, str) and len(set(order) & set("0123")) == len(order)
    out = tuple(map(int, str(order))) if is_seats else ()
    if not is_over(out) or is_over(out[:-1]):
        raise MalformedError('`carry.out` must be the seats that went out of the last hand, as in "013"')
    return Climb(levels, out)
