"""What a finished hand pays, and why."""

from math import prod

from kinghall.games import stakes
from kinghall.games.doudizhu import bidding
from kinghall.games.doudizhu.bidding import SEATS
from kinghall.games.doudizhu.hand import Hand
from kinghall.games.rules import Line, Result, Seat
from kinghall.games.shedding.turns import put

VOID = Result(
    net=(0,) * SEATS,
    sides=tuple(range(SEATS)),
    places=(1,) * SEATS,
    reason="void",
    counters=({},) * SEATS,
    void=True,
)
MOST_CLUMPED = 128  # the multiplier under 不洗牌
COUNTED_AS = {
    "soft_bomb": "bombs",
    "wild_bomb": "bombs",
    "bomb": "bombs",
    "rocket": "rockets",
    "straight": "straights",
    "plane": "planes",
    "plane_singles": "planes",
    "plane_pairs": "planes",
}


def score(hand: Hand) -> Result:
    landlord = hand.landlord
    if landlord is None:
        return VOID
    players = [turn.seat for turn in hand.plays if turn.cards]
    landlord_won = players[-1] == landlord
    won = [(seat == landlord) == landlord_won for seat in range(SEATS)]
    spring = _spring(players, landlord, landlord_won)
    factors = _factors(hand, spring)
    multiplier = prod([line.value for line in factors])
    if hand.options.clumped and multiplier > MOST_CLUMPED:
        factors, multiplier = [*factors, Line("capped", MOST_CLUMPED)], MOST_CLUMPED
    doublers = [seat for seat, doubled in enumerate(hand.answers) if doubled]

    gains = [0] * SEATS
    for peasant in range(SEATS):
        if peasant != landlord:
            stake = hand.base * multiplier * 2 ** ((peasant in doublers) + (landlord in doublers))
            gains[peasant] = stake if won[peasant] else -stake
    gains[landlord] = -sum(gains)
    net = stakes.limit(gains, hand.stacks)

    lines = [Line("base", hand.base), *factors, Line("multiplier", multiplier)]
    for seat in doublers:
        lines.append(Line("double", 2, seat))
    for seat in range(SEATS):
        if net[seat] != gains[seat]:
            lines.append(Line("limited", gains[seat], seat))
    return Result(
        net=net,
        sides=put((1,) * SEATS, landlord, 0),
        places=tuple([1 if winner else 2 for winner in won]),
        reason="landlord" if landlord_won else "peasants",
        breakdown=tuple(lines),
        counters=_counters(hand, players, landlord, won, spring),
    )


def _spring(players: list[Seat], landlord: Seat, landlord_won: bool) -> str | None:
    """春天: the landlord wins and no peasant has played, or loses having played only once."""
    if landlord_won:
        return "spring" if set(players) == {landlord} else None
    return "anti_spring" if players.count(landlord) == 1 else None


def _factors(hand: Hand, spring: str | None) -> list[Line]:
    hard = 2 if hand.options.wild else 1
    doublings = {
        "grab": bidding.grabs(hand.bids),
        "soft_bomb": hand.kinds.count("soft_bomb"),
        **{kind: hard * hand.kinds.count(kind) for kind in ("bomb", "wild_bomb", "rocket")},
    }
    if spring:
        doublings[spring] = 1
    said = {"bid": bidding.highest(hand.bids), "open": max([one.times for one in hand.opened], default=0)}
    factors = said | {code: 2**times for code, times in doublings.items() if times}
    return [Line(code, value) for code, value in factors.items() if value]


def _counters(
    hand: Hand, players: list[Seat], landlord: Seat, won: list[bool], spring: str | None
) -> tuple[dict[str, int], ...]:
    counters: tuple[dict[str, int], ...] = tuple([{} for _ in range(SEATS)])
    for seat, kind in zip(players, hand.kinds, strict=True):
        if kind in COUNTED_AS:
            counters[seat][COUNTED_AS[kind]] = counters[seat].get(COUNTED_AS[kind], 0) + 1
    counters[landlord]["landlord"] = 1
    if won[landlord]:
        counters[landlord]["landlord_wins"] = 1
    for seat in range(SEATS):
        if spring and won[seat]:
            counters[seat]["springs"] = 1
    return counters
