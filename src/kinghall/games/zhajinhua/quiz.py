"""Zha Jin Hua's questions for the hall's quiz."""

from random import Random

from kinghall.games.cards import SUITS, Cards
from kinghall.games.quiz import Question, Wording
from kinghall.games.zhajinhua.ranking import KINDS, Kind, strength

NAMES: dict[Kind, Wording] = {
    "high_card": Wording("单张", "High card"),
    "pair": Wording("对子", "Pair"),
    "straight": Wording("顺子", "Straight"),
    "flush": Wording("金花", "Flush"),
    "straight_flush": Wording("顺金", "Straight flush"),
    "triple": Wording("豹子", "Three of a kind"),
}
HIGHEST = Wording("炸金花：哪一手牌最大？", "Zha Jin Hua: which hand is highest?")
LOWEST = Wording("炸金花：哪一手牌最小？", "Zha Jin Hua: which hand is lowest?")
OF_EACH = 8

_LOW_TO_HIGH = "23456789TJQKA"


def questions(random: Random) -> list[Question]:
    return [
        *(_name_it(kind, random) for kind in KINDS),
        *(_rank_them(ask, random) for ask in (HIGHEST, LOWEST) for _ in range(OF_EACH)),
    ]


def _name_it(kind: Kind, random: Random) -> Question:
    """A straight flush is a straight and a flush too, so neither is offered beside it."""
    ask = Wording("炸金花：这手牌是什么牌型？", "Zha Jin Hua: what is this hand?", _hand(kind, random))
    also_true = ("straight", "flush") if kind == "straight_flush" else ()
    others = [name for other, name in NAMES.items() if other not in (kind, *also_true)]
    return Question(ask, NAMES[kind], tuple(random.sample(others, 3)))


def _rank_them(ask: Wording, random: Random) -> Question:
    """Four hands of neighbouring kinds, from one deck, with no tie."""
    lowest = random.randrange(len(KINDS) - 2)
    while True:
        hands = [_hand(kind, random) for kind in random.choices(KINDS[lowest : lowest + 3], k=4)]
        if len({card for hand in hands for card in hand}) == 12 and len(set(map(strength, hands))) == 4:
            right, *wrong = (
                Wording(cards=one) for one in sorted(hands, key=strength, reverse=ask == HIGHEST)
            )
            return Question(ask, right, tuple(wrong))


def _hand(kind: Kind, random: Random) -> Cards:
    """Drawn from a few neighbouring ranks, or one suit of them, where the rare kinds are common."""
    while True:
        bottom = random.randrange(len(_LOW_TO_HIGH))
        ranks = _LOW_TO_HIGH[bottom : bottom + random.choice((1, 3, 9))]
        suits = random.choice((SUITS, random.choice(SUITS)))
        supply = [rank + suit for rank in ranks for suit in suits]
        if len(supply) >= 3 and strength(cards := tuple(random.sample(supply, 3))).kind == kind:
            return tuple(sorted(cards, key=supply.index))
