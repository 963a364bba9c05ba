"""What a finished hand pays, and why."""

from collections import Counter

from kinghall.games import stakes
from kinghall.games.rules import Line, Result, Seat
from kinghall.games.shengji.climb import MOST_STEPS, Verdict
from kinghall.games.shengji.hand import Hand
from kinghall.games.shengji.order import points
from kinghall.games.shengji.parts import shape_of
from kinghall.games.shengji.trick import RUFF, Lead
from kinghall.games.shengji.view import ShengjiView
from kinghall.games.two_decks import LEVELS, SEATS

PENALTY = 10


def attacks(known: Hand | ShengjiView, seat: Seat) -> bool:
    assert known.dealer is not None
    return seat % 2 != known.dealer % 2


def trick_points(known: Hand | ShengjiView) -> int:
    """The attackers', so far."""
    return sum(taken.points for taken in known.tricks if attacks(known, taken.seat))


def penalties(known: Hand | ShengjiView) -> int:
    failed = known.misthrows if known.options.penalty else ()
    return sum(-PENALTY if attacks(known, throw.seat) else PENALTY for throw in failed)


def kitty_times(hand: Hand) -> int:
    """抠底: how many times the buried points count."""
    is_dug_up = attacks(hand, hand.tricks[-1].seat)
    return 2 * Lead(hand.order, hand.plays[-SEATS].cards).longest_part if is_dug_up else 0


def total(hand: Hand) -> int:
    return max(0, trick_points(hand) + penalties(hand) + points(hand.bottom) * kitty_times(hand))


def verdict(hand: Hand) -> Verdict:
    return Verdict.of(total(hand))


def score(hand: Hand) -> Result:
    """Each loser pays one winner."""
    assert hand.dealer is not None
    seats, climb, outcome = range(SEATS), hand.climb, verdict(hand)
    side = outcome.next_dealer(hand.dealer) % 2
    bases = climb.gain(hand.dealer, outcome) if climb else outcome.bases
    gains = [hand.base * (bases if seat % 2 == side else -bases) for seat in seats]
    net = stakes.limit(gains, hand.stacks)
    lines = [
        Line("base", hand.base),
        Line("tricks", trick_points(hand)),
        Line("penalties", penalties(hand)),
        Line("kitty", points(hand.bottom)),
        Line("kitty_times", kitty_times(hand)),
        Line("points", total(hand)),
        Line("bases", bases),
    ]
    if climb:
        lines.append(Line("reaches", 2 + LEVELS.index(climb.after(hand.dealer, outcome).level)))
    return Result(
        net=net,
        sides=tuple(seat % 2 for seat in seats),
        places=tuple(1 if seat % 2 == side else 2 for seat in seats),
        reason="summit" if climb and climb.is_won_by(outcome) else "held" if outcome.is_held else "taken",
        breakdown=(*lines, *(Line("limited", gains[s], s) for s in seats if net[s] != gains[s])),
        counters=_counters(hand, outcome),
    )


def _counters(hand: Hand, outcome: Verdict) -> tuple[dict[str, int], ...]:
    counts: list[Counter[str]] = [Counter() for _ in range(SEATS)]
    for number, taken in enumerate(hand.tricks):
        trick = hand.plays[SEATS * number : SEATS * (number + 1)]
        led, best = trick[0], next(played for played in trick if played.seat == taken.seat)
        counts[led.seat]["tractors"] += sum(length > 1 for length in shape_of(hand.order, led.cards))
        counts[taken.seat]["ruffs"] += Lead(hand.order, led.cards).strength(best.cards) >= RUFF
    counts[hand.tricks[-1].seat]["kitties"] += kitty_times(hand) > 0
    for seat in range(SEATS):
        counts[seat]["shutouts"] += outcome == (True, MOST_STEPS) and not attacks(hand, seat)
    return tuple(dict(+count) for count in counts)
