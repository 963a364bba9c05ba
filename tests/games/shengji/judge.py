"""A second referee, with none of the game's code. By brute force, it tries every way to split the cards."""

from collections import Counter
from functools import cache
from itertools import combinations, product

RANKS = "23456789TJQKA"
SPELLED = [rank + suit for rank in "3456789TJQKA2" for suit in "shcd"] + ["B", "R"]


def spelled(cards):
    return tuple(sorted(cards, key=SPELLED.index))


def less(cards, gone):
    return spelled((Counter(cards) - Counter(gone)).elements())


def holds(hand, cards):
    return not Counter(cards) - Counter(hand)


def worth(cards):
    return sum(5 * card.startswith("5") + 10 * card.startswith(("T", "K")) for card in cards)


def packs(lengths, room):
    """Whether runs of so many pairs go into parts of so many, none across two."""
    if not lengths:
        return True
    first, *rest = lengths
    return any(
        packs(rest, [*room[:at], one - first, *room[at + 1 :]]) for at, one in enumerate(room) if one >= first
    )


def sizes(split):
    return sorted(map(len, split), reverse=True)


def pair_runs(split):
    return [size // 2 for size in sizes(split) if size > 1]


class Judge:
    def __init__(self, level, trump):
        """Each suit is a ladder, with equal cards on one rung."""
        ladders = {suit: [[rank + suit] for rank in RANKS if rank != level] for suit in "shcd"}
        trumps = [*ladders.pop(trump, []), [level + suit for suit in "shcd" if suit != trump]]
        ladders["trumps"] = trumps + [[level + trump]] * (trump != "n") + [["B"], ["R"]]
        places = [
            (card, suit, at) for suit in ladders for at, rung in enumerate(ladders[suit]) for card in rung
        ]
        self.suit = {card: suit for card, suit, _ in places}
        self.rung = {card: at for card, _, at in places}
        self.splits = cache(self._splits)

    def of_suit(self, cards, suit):
        return spelled(card for card in cards if self.suit[card] == suit)

    def top(self, part):
        return max(self.rung[card] for card in part)

    def units(self, cards):
        """Every single, pair and tractor among cards of one suit."""
        pairs = [card for card in spelled(set(cards)) if cards.count(card) == 2]
        found = [(card,) for card in spelled(set(cards))]
        for size in range(1, len(pairs) + 1):
            for chosen in combinations(pairs, size):
                rungs = sorted(self.rung[card] for card in chosen)
                if rungs == list(range(rungs[0], rungs[0] + size)):
                    found.append(spelled(chosen * 2))
        return found

    def _splits(self, cards):
        if not cards:
            return [()]
        firsts = [unit for unit in self.units(cards) if cards[0] in unit]
        return [(unit, *rest) for unit in firsts for rest in self.splits(less(cards, unit))]

    def read(self, lead):
        return max(self.splits(spelled(lead)), key=sizes)

    def led(self, lead, others):
        """What is really led: all of it, or the lowest part that can be beaten."""
        suit, split = self.suit[lead[0]], self.read(lead)
        answers = [unit for hand in others for unit in self.units(self.of_suit(hand, suit))]
        beaten = [
            part
            for part, unit in product(split, answers)
            if len(unit) == len(part) and self.top(unit) > self.top(part) and len(split) > 1
        ]
        return min(
            beaten,
            key=lambda part: (self.top(part), len(part), SPELLED.index(part[0])),
            default=spelled(lead),
        )

    def best_in_suit(self, lead, hand):
        """The cards of the led suit that a follow may have."""
        held, room = self.of_suit(hand, self.suit[lead[0]]), pair_runs(self.read(lead))

        def merit(cards):
            return max(pair_runs(split) for split in self.splits(cards) if packs(pair_runs(split), room))

        merits = {cards: merit(cards) for cards in set(combinations(held, min(len(lead), len(held))))}
        return {cards for cards in merits if merits[cards] == max(merits.values())}

    def follows(self, lead, hand, cards):
        return len(cards) == len(lead) and self.of_suit(cards, self.suit[lead[0]]) in self.best_in_suit(
            lead, hand
        )

    def winner(self, plays):
        suit, shape = self.suit[plays[0][0]], sizes(self.read(plays[0]))

        def power(cards):
            suits = {self.suit[card] for card in cards}
            if suits not in ({suit}, {"trumps"}):
                return (-1, 0)
            matching = [split for split in self.splits(spelled(cards)) if sizes(split) == shape]
            tops = [self.top(part) for split in matching for part in split if len(part) == shape[0]]
            return (suits != {suit}, max(tops)) if tops else (-1, 0)

        return max(range(len(plays)), key=lambda at: (power(plays[at]), -at))


class Referee:
    """One record. `take` answers whether the action was legal."""

    def __init__(self, record):
        self.record, self.rules, carry = record, record.get("rules", {}), record.get("carry", {})
        self.dealer, self.levels = carry.get("dealer"), carry.get("levels", "22")
        self.level = self.levels[(self.dealer or 0) % 2] if self.rules.get("climb") else record["level"]
        self.dealt, self.bid, self.content = 1, None, set()
        self.judge = self.buried = self.turn = self.net = None
        self.trick, self.score = [], 0
        self.betrayed = set()  # the suits of which the play has told more than its own cards

    def take(self, seat, action):
        said, _, moment = action.partition(" @ ")
        verb, *cards = said.split()
        if self.net is not None or (self.judge is None) != (verb in ("bid", "pass")):
            return False
        if self.judge is None:
            return self._auction(seat, cards, int(moment or self.dealt))
        if seat != self.turn or not holds(self.hands[seat], cards) or (verb == "bury") == bool(self.buried):
            return False
        if verb == "bury":
            if len(cards) == 8:
                self.buried, self.hands[seat] = cards, less(self.hands[seat], cards)
            return len(cards) == 8
        return self._play(seat, spelled(cards))

    def may_bid(self, seat, cards, dealt):
        kinds = [[self.level + suit] * copies for copies in (1, 2) for suit in "shcd"] + [
            ["B"] * 2,
            ["R"] * 2,
        ]
        strength = dict(zip(map(tuple, kinds), [1] * 4 + [2] * 4 + [3, 4], strict=True))
        bidder, shown = self.bid or (None, ())
        return (
            seat not in self.content
            and holds(self.record["hands"][seat][:dealt], cards)
            and strength.get(tuple(cards), 0) > strength.get(shown, 0)
            and (bidder != seat or shown[0] == cards[0])
        )

    def asked(self, dealt):
        return {(self.record.get("first", 0) + dealt - 1) % 4} if dealt < 25 else {0, 1, 2, 3} - self.content

    def _auction(self, seat, cards, dealt):
        if not self.dealt <= dealt <= 25 or not (
            self.may_bid(seat, cards, dealt) if cards else seat in self.asked(dealt)
        ):
            return False
        self.dealt = dealt if cards else min(dealt + 1, 25)
        if cards:
            self.bid, self.content = (seat, tuple(cards)), set()
        if dealt == 25:
            self.content.add(seat)
        if len(self.content) == 4:
            bidder, shown = self.bid or (self.record.get("first", 0), self.record["kitty"])
            self.turn = self.dealer = bidder if self.dealer is None else self.dealer
            self.judge = Judge(self.level, shown[0][1:] or "n")
            self.hands = list(map(spelled, self.record["hands"]))
            self.hands[self.dealer] = spelled([*self.hands[self.dealer], *self.record["kitty"]])
        return True

    def _play(self, seat, cards):
        judge = self.judge
        if self.trick and not judge.follows(self.trick[0], self.hands[seat], cards):
            return False
        if not self.trick:
            if len({judge.suit[card] for card in cards}) != 1:
                return False
            self.betrayed |= {judge.suit[cards[0]]} if len(judge.read(cards)) > 1 else set()
            led = judge.led(cards, self.hands[:seat] + self.hands[seat + 1 :])
            if led != cards and self.rules.get("penalty"):
                self.score += 10 if (seat - self.dealer) % 2 == 0 else -10
            cards = led
        self.hands[seat], self.turn = less(self.hands[seat], cards), (seat + 1) % 4
        self.trick.append(cards)
        suit = judge.suit[self.trick[0][0]]
        if judge.of_suit(cards, suit) != cards or sizes(judge.read(cards)) != sizes(
            judge.read(self.trick[0])
        ):
            self.betrayed.add(suit)
        if len(self.trick) == 4:
            self.turn = (self.turn + judge.winner(self.trick)) % 4
            if (self.turn - self.dealer) % 2:
                times = 0 if self.hands[0] else 2 * sizes(judge.read(self.trick[0]))[0]
                self.score += sum(map(worth, self.trick)) + times * worth(self.buried)
            self.trick = []
            if not self.hands[0]:
                self._pay()
        return True

    def _pay(self):
        band = sum(self.score >= least for least in (5, 40, 80, 120, 160, 200))
        side, steps = (self.dealer + (band > 2)) % 2, (3, 2, 1, 0, 1, 2, 3)[band]
        paid = steps + (band > 2)
        if self.rules.get("climb"):
            stops, at, paid = "5TKA" if self.rules.get("stops") else "A", RANKS.index(self.levels[side]), 0
            if band <= 2 and RANKS[at] == "A":
                paid = steps
            while paid < steps and (RANKS[at + paid] not in stops or (paid == 0 and band <= 2)):
                paid += 1
        self.net = [self.record.get("base", 1) * (paid if seat % 2 == side else -paid) for seat in range(4)]
