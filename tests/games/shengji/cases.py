"""Writes the records in tests/cases, by the second referee alone: `python -m tests.games.shengji.cases`."""

import gzip
import json
from random import Random

from tests.games.cases import FOLDER
from tests.games.shengji.judge import RANKS, SPELLED, Referee, less

CASES = 90
BIDS = [f"{card} {card}" for card in "BR"]


def dealt(random):
    """Twins are often kept together, and neighbours too, so that there are tractors to lead and to follow."""
    spread = random.choice([1.5, 4, 50])
    faces = sorted(SPELLED, key=lambda card: (card[1:], SPELLED.index(card)))
    size = random.choice([1, 2, 3])
    packets = [faces[at : at + size] for at in range(0, len(faces), size)]
    spots = [(card, spot) for packet in packets for spot in [random.uniform(0, 50)] for card in packet * 2]
    deck = [card for card, _ in sorted(spots, key=lambda one: random.gauss(one[1], spread))]
    rules = {name: random.random() < 0.5 for name in ("climb", "stops", "penalty")}
    hands = [random.sample(deck[at : at + 25], 25) for at in range(0, 100, 25)]
    record = {
        "game": "shengji",
        "rules": rules,
        "base": random.choice([1, 10]),
        "hands": hands,
        "kitty": deck[100:],
    }
    if not rules["climb"]:
        return record | {"level": random.choice(RANKS), "first": random.randrange(4)}
    levels = "".join(random.choices("23459TQKA", k=2))
    return record | {
        "carry": {"levels": levels, "dealer": random.randrange(4)} if random.random() < 0.8 else {}
    }


def attempt(referee, random):
    """An action that is often legal, and otherwise nearly so."""
    if referee.judge is None:
        seat, moment = random.randrange(4), min(25, referee.dealt + random.choice([0, 0, 1, 3]))
        card = referee.level + random.choice("shcd")
        said = random.choice([f"bid {card}", f"bid {card} {card}", f"bid {random.choice(BIDS)}", "pass"])
        return seat, f"{said} @ {moment}"
    seat, judge = referee.turn, referee.judge
    hand = referee.hands[seat]
    if not referee.buried:
        return seat, "bury " + " ".join(random.sample(hand, 8))
    if not referee.trick:
        suit = judge.of_suit(hand, judge.suit[random.choice(hand)])
        cards = max(random.choices(judge.units(suit), k=4), key=len)
        while random.random() < 0.3 and len(cards) < min(len(suit), 6):
            cards += max(random.choices(judge.units(less(suit, cards)), k=2), key=judge.top)
        return seat, "play " + " ".join(cards)
    lead = referee.trick[0]
    held, trumps = judge.of_suit(hand, judge.suit[lead[0]]), judge.of_suit(hand, "trumps")
    cards = random.choice(sorted(judge.best_in_suit(lead, hand)))
    if random.random() < 0.3:
        cards = tuple(random.sample(held, min(len(held), len(lead))))
    ruffs = [unit for unit in judge.units(trumps) if len(unit) == len(lead) and not held]
    cards = random.choice(ruffs) if ruffs and random.random() < 0.7 else cards
    return seat, "play " + " ".join([*cards, *random.sample(less(hand, cards), len(lead) - len(cards))])


def listed(referee):
    """What `legal` lists, by seat: in the bidding, for a leader, and in answer to a single."""
    if referee.judge is None:
        cards = [referee.level + suit for suit in "shcd"]
        bids = [*cards, *(f"{card} {card}" for card in cards), *BIDS]
        return {
            str(seat): actions
            for seat in range(4)
            if (
                actions := ["pass"] * (seat in referee.asked(referee.dealt))
                + [f"bid {bid}" for bid in bids if referee.may_bid(seat, bid.split(), referee.dealt)]
            )
        }
    judge, hand = referee.judge, referee.hands[referee.turn]
    if referee.trick:
        plays = [(card,) for card in set(hand) if judge.follows(referee.trick[0], hand, (card,))]
    else:
        plays = [unit for suit in {*"shcd", "trumps"} for unit in judge.units(judge.of_suit(hand, suit))]
    return {str(referee.turn): sorted("play " + " ".join(cards) for cards in plays)}


def is_a_stop(referee, number):
    """For a case that is left unfinished."""
    if number % 9 == 1:
        return referee.dealt >= number % 25
    led = len(referee.trick[0]) if referee.trick else 0
    return referee.buried and len(referee.hands[referee.turn]) <= 6 + number % 10 and led == (number % 9 == 4)


def case(number):
    """A third stop at a refusal, in the bidding or the play, a third are unfinished, and the rest end."""
    random = Random(number)
    record, actions = dealt(random), []
    referee = Referee(record)
    while referee.net is None:
        if number % 3 == 1 and is_a_stop(referee, number):
            return record | {"actions": actions, "expect": {"legal": listed(referee)}}
        seat, action = attempt(referee, random)
        if referee.take(seat, action):
            actions.append([seat, action])
        elif number % 3 == 0 and (referee.buried or (number % 4 == 0 and referee.bid)):
            return record | {"actions": [*actions, [seat, action]], "expect": {"illegal": len(actions)}}
    return record | {"actions": actions, "expect": {"net": referee.net}}


if __name__ == "__main__":
    lines = "".join(json.dumps(case(number), separators=(",", ":")) + "\n" for number in range(CASES))
    (FOLDER / "shengji.jsonl.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))
