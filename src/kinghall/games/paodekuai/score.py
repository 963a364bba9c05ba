"""What a finished hand pays, and why."""

from collections import Counter
from itertools import zip_longest

from kinghall.games import stakes
from kinghall.games.paodekuai.hand import DEALT_EACH, Hand, plays_made
from kinghall.games.rules import Line, Result, Seat
from kinghall.games.shedding.play import Play

BIRD = "Th"
BOMB_BASES = 10
COUNTED_AS = {"bomb": "bombs", "plane": "planes", "straight": "straights"}


def score(hand: Hand) -> Result:
    seats, winner = range(len(hand.holdings)), hand.holdings.index(0)
    made = plays_made(hand)
    bird = _dealt_the_bird(hand) if hand.options.bird else None
    gains, lines = [0 for _ in seats], [Line("base", hand.base)]

    for loser in seats:
        if loser != winner:
            owed, reasons = _debt(hand, loser, is_birded=bird in (loser, winner))
            gains[loser] -= owed
            gains[winner] += owed
            lines += reasons
    if bird is not None:
        lines.append(Line("dealt_bird", 1, bird))

    for bomber in _unbeaten_bombers(made):
        bonus = BOMB_BASES * hand.base
        for seat in seats:
            gains[seat] += bonus * (len(seats) - 1) if seat == bomber else -bonus
        lines.append(Line("bomb", bonus, bomber))

    net = stakes.limit(gains, hand.stacks)
    shutouts = sum(line.code == "shutout" for line in lines)
    return Result(
        net=net,
        sides=tuple(seats),
        places=tuple(1 if seat == winner else 2 for seat in seats),
        reason="out",
        breakdown=(
            *lines,
            *(Line("limited", gains[seat], seat) for seat in seats if net[seat] != gains[seat]),
        ),
        counters=tuple(_counters(made, seat, shutouts if seat == winner else 0) for seat in seats),
    )


def _debt(hand: Hand, loser: Seat, *, is_birded: bool) -> tuple[int, list[Line]]:
    """Base × the cards left, doubled for 关门 and for 扎鸟. One card left pays nothing."""
    left = hand.counts[loser]
    if left == 1:
        return 0, [Line("cards", left, loser), Line("pays", 0, loser)]
    doublings = [code for code, applies in (("shutout", left == DEALT_EACH), ("bird", is_birded)) if applies]
    owed = hand.base * left * 2 ** len(doublings)
    doubled = (Line(code, 2, loser) for code in doublings)
    return owed, [Line("cards", left, loser), *doubled, Line("pays", owed, loser)]


def _dealt_the_bird(hand: Hand) -> Seat | None:
    """With two seats it may be nobody."""
    piles = (*enumerate(hand.held), *((turn.seat, turn.cards) for turn in hand.plays))
    return next((seat for seat, cards in piles if BIRD in cards), None)


def _unbeaten_bombers(made: list[tuple[Seat, Play]]) -> list[Seat]:
    """A seat for each bomb that won its trick. Any play by another seat right after one is a higher bomb."""
    next_to_play = (seat for seat, _ in made[1:])
    return [
        seat
        for (seat, play), after in zip_longest(made, next_to_play)
        if play.is_bomb and after in (seat, None)
    ]


def _counters(made: list[tuple[Seat, Play]], seat: Seat, shutouts: int) -> dict[str, int]:
    counts = Counter(COUNTED_AS[play.kind] for by, play in made if by == seat and play.kind in COUNTED_AS)
    return dict(counts + Counter(shutouts=shutouts))
