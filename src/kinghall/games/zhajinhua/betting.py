"""What a seat may do, and at what price. It rests on public facts alone, so bots ask it of their view."""

from typing import Protocol

from kinghall.games.rules import Refusal, Seat
from kinghall.games.zhajinhua.view import Bettor, Options

LOOK_FROM_ROUND = 2
DUEL_FROM_ROUND = 3  # 比牌 and 全押


class Betting(Protocol):
    """The part of a hand that is also in every view."""

    @property
    def options(self) -> Options: ...
    @property
    def base(self) -> int: ...
    @property
    def round(self) -> int: ...
    @property
    def unit(self) -> int: ...
    @property
    def all_in(self) -> int | None: ...
    @property
    def bettors(self) -> tuple[Bettor, ...]: ...


def price(betting: Betting, seat: Seat, unit: int | None = None) -> int:
    """The unit while blind, and twice the unit once the seat has looked."""
    return (unit or betting.unit) * (2 if betting.bettors[seat].looked else 1)


def all_in_amount(betting: Betting) -> int:
    """As much as the smallest live stack has left. It stays fixed while the others answer."""
    if betting.all_in is not None:
        return betting.all_in
    return min(bettor.left for bettor in betting.bettors if bettor.status == "live")


def pot(betting: Betting) -> int:
    return sum(bettor.paid for bettor in betting.bettors)


def allowed(betting: Betting, seat: Seat, *, on_turn: bool) -> list[str]:
    tried: list[tuple[str, int | None]] = [("call", None), ("look", None), ("fold", None), ("allin", None)]
    tried += [("raise", chip) for chip in sorted(set(betting.options.chips))]
    tried += [("compare", rival) for rival in range(len(betting.bettors))]
    return [spell(*action) for action in tried if objection(betting, seat, *action, on_turn=on_turn) is None]


def spell(verb: str, number: int | None) -> str:
    return verb if number is None else f"{verb} {number}"


def objection(
    betting: Betting, seat: Seat, verb: str, number: int | None, *, on_turn: bool
) -> Refusal | None:
    """The one check behind both "may I" and "do it"."""
    bettor = betting.bettors[seat]
    if bettor.status != "live":
        return Refusal("not_live")
    if verb == "look":
        return Refusal("already_looked") if bettor.looked else _too_early(betting, LOOK_FROM_ROUND)
    if verb == "fold":
        return Refusal("already_all_in") if bettor.all_in else None
    if not on_turn:
        return Refusal("not_your_turn")
    if betting.all_in is not None:
        return None if verb == "allin" else Refusal("answer_all_in")
    match verb, number:
        case "raise", int(chip) if chip not in betting.options.chips or chip * betting.base <= betting.unit:
            return Refusal("no_such_chip")
        case "raise", int(chip):
            return _too_dear(bettor, price(betting, seat, chip * betting.base))
        case "compare", int(rival):
            return _too_early(betting, DUEL_FROM_ROUND) or _no_duel(betting, seat, rival)
        case "allin", _:
            short = Refusal("stack_too_short") if all_in_amount(betting) < price(betting, seat) else None
            return _too_early(betting, DUEL_FROM_ROUND) or short
    return None


def _too_early(betting: Betting, first_round: int) -> Refusal | None:
    return Refusal("too_early", {"round": first_round}) if betting.round < first_round else None


def _too_dear(bettor: Bettor, amount: int) -> Refusal | None:
    return Refusal("cannot_pay", {"price": amount}) if bettor.left < amount else None


def _no_duel(betting: Betting, seat: Seat, rival: Seat) -> Refusal | None:
    if rival == seat or rival >= len(betting.bettors) or betting.bettors[rival].status != "live":
        return Refusal("no_such_rival")
    return _too_dear(betting.bettors[seat], price(betting, seat))
