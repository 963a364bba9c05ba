"""What a finished hand pays, and why."""

from collections import Counter
from math import prod

from kinghall.games import stakes
from kinghall.games.doudizhu import bidding
from kinghall.games.doudizhu.bidding import SEATS
from kinghall.games.doudizhu.hand import Hand
from kinghall.games.doudizhu.history import plays_made
from kinghall.games.game import Line, Result, Seat
from kinghall.games.shedding.play import Play

VOID = Result(
    net=(0,) * SEATS,
    sides=tuple(range(SEATS)),
    places=(1,) * SEATS,
    reason="void",
    counters=({},) * SEATS,
    void=True,
)
COUNTED_AS = {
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
    made = list(plays_made(hand.plays, hand.strict))
    landlord_won = not hand.held[landlord]
    won = [(seat == landlord) == landlord_won for seat in range(SEATS)]
    spring = _spring([seat for seat, _ in made], landlord, landlord_won)
    factors = _factors(hand, [play for _, play in made], spring)
    multiplier = prod(line.value for line in factors)
    doublers = [seat for seat, doubled in enumerate(hand.doubles) if doubled]

    gains = [0] * SEATS
    for peasant in range(SEATS):
        if peasant != landlord:
            stake = hand.base * multiplier * 2 ** ((peasant in doublers) + (landlord in doublers))
            gains[peasant] = stake if won[peasant] else -stake
    gains[landlord] = -sum(gains)
    net = stakes.limit(gains, hand.stacks)

    return Result(
        net=net,
        sides=tuple(int(seat != landlord) for seat in range(SEATS)),
        places=tuple(1 if winner else 2 for winner in won),
        reason="landlord" if landlord_won else "peasants",
        breakdown=(
            Line("base", hand.base),
            *factors,
            Line("multiplier", multiplier),
            *(Line("double", 2, seat) for seat in doublers),
            *(Line("limited", gains[seat], seat) for seat in range(SEATS) if net[seat] != gains[seat]),
        ),
        counters=tuple(
            _counters(made, seat, is_landlord=seat == landlord, won=won[seat], spring=spring is not None)
            for seat in range(SEATS)
        ),
    )


def _spring(players: list[Seat], landlord: Seat, landlord_won: bool) -> str | None:
    """春天: the landlord wins and no peasant has played, or loses having played only once."""
    if landlord_won:
        return "spring" if set(players) == {landlord} else None
    return "anti_spring" if players.count(landlord) == 1 else None


def _factors(hand: Hand, plays: list[Play], spring: str | None) -> list[Line]:
    kinds = [play.kind for play in plays]
    doublings = {
        "grab": bidding.grabs(hand.bids),
        "bomb": kinds.count("bomb"),
        "rocket": kinds.count("rocket"),
    }
    if spring:
        doublings[spring] = 1
    bid = [Line("bid", bidding.highest(hand.bids))] if hand.options.bidding == "points" else []
    return bid + [Line(code, 2**times) for code, times in doublings.items() if times]


def _counters(
    made: list[tuple[Seat, Play]], seat: Seat, *, is_landlord: bool, won: bool, spring: bool
) -> dict[str, int]:
    counts = Counter(COUNTED_AS[play.kind] for by, play in made if by == seat and play.kind in COUNTED_AS)
    feats = {"landlord": is_landlord, "landlord_wins": is_landlord and won, "springs": spring and won}
    return {**counts, **{feat: 1 for feat, done in feats.items() if done}}
