"""The game against a brute-force judge, on seeded hands that are thick with pairs."""

from collections import Counter
from itertools import combinations
from random import Random

from kinghall.games.records import referee
from kinghall.games.shengji.order import order_of
from kinghall.games.shengji.parts import failing_part
from kinghall.games.shengji.trick import Lead, winning
from tests.cli.test_replay import in_any_order
from tests.games.shengji.cases import case
from tests.games.shengji.judge import RANKS, SPELLED, Judge, less, spelled


def positions(number):
    """The game's order, the judge, a way to draw cards of a suit, and the suit."""
    for seed in range(number):
        random = Random(seed)
        level, trump = random.choice(RANKS), random.choice("sssn")
        judge = Judge(level, trump)

        def draw(suit, size, judge=judge, random=random):
            """From a few neighbouring rungs, most often the top ones, where the order is odd."""
            faces = sorted(judge.of_suit(SPELLED, suit), key=judge.rung.get)[-random.choice([7, 9, 9, 18]) :]
            cards = [
                card
                for face in random.sample(faces, len(faces))
                for card in [face] * random.choice([1, 2, 2, 2])
            ]
            return spelled(cards[:size])

        yield order_of(level, trump), judge, draw, random


def test_exactly_the_judges_follows_are_accepted_and_listed():
    refusals = Counter()
    for order, judge, draw, random in positions(500):
        suit = random.choice(["trumps", "trumps", "h"])
        led = draw(suit, random.choice([2, 3, 4, 4, 5, 6, 6, 8, 8]))
        hand = spelled([*draw(suit, len(led) + random.randint(-1, 4)), *draw("c", 1), *draw("d", 1)])
        lead, allowed = Lead(order, led), judge.best_in_suit(led, hand)
        plays = set(combinations(hand, len(led)))
        legal = {cards for cards in plays if judge.of_suit(cards, suit) in allowed}
        faults = {cards: lead.fault(hand, cards) for cards in plays}
        assert {cards for cards in plays if faults[cards] is None} == legal, (led, hand)
        assert sorted(lead.follows(hand)) == sorted(legal), (led, hand)
        refusals.update({fault.code for fault in faults.values() if fault})
    assert min(refusals[code] for code in ("follow_suit", "follow_pairs", "follow_tractor")) >= 50


def test_the_same_play_wins():
    winners = Counter()
    for order, judge, draw, random in positions(1_000):
        size, suit = random.randint(1, 6), random.choice(["trumps", "h"])
        plays = [draw(suit, size), *(draw(random.choice([suit, "trumps"]), size) for _ in range(3))]
        winners[at := judge.winner(plays)] += 1
        assert winning(order, plays) == at, plays
    assert min(winners[at] for at in range(4)) >= 100


def test_the_same_throws_fail_and_lead_the_same_part():
    failed = 0
    for order, judge, draw, random in positions(1_000):
        suit = random.choice(["trumps", "h"])
        lead = draw(suit, random.randint(2, 8))
        others = [less(draw(suit, random.randint(0, 6)), lead) for _ in range(2)]
        part = failing_part(order, lead, others)
        led = judge.led(lead, others)
        # Of two equal pairs, either may be the one in a tractor.
        assert sorted(map(judge.rung.get, part or lead)) == sorted(map(judge.rung.get, led)), (lead, others)
        failed += part is not None
    assert 200 < failed < 800


def test_whole_hands_beyond_the_stored_cases_get_the_same_verdict():
    for number in range(1_000, 1_030):
        record = case(number)
        assert in_any_order(referee(record)) == in_any_order(record["expect"]), number
