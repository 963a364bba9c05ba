"""Shengji's questions for the hall's quiz."""

from random import Random

from kinghall.games.cards import Cards
from kinghall.games.quiz import Question, Wording
from kinghall.games.shengji.order import order_of
from kinghall.games.shengji.parts import doubled, shape_of


def questions(random: Random) -> list[Question]:
    levels = random.sample("456789", 4)
    return [*map(_tractor, levels[:2]), *(_highest(level, random) for level in levels[2:])]


def _ask(level: str, zh: str, en: str) -> Wording:
    return Wording(
        f"升级打 {level}，黑桃是主：{zh}", f"Shengji, at level {level} with spades as trumps: {en}"
    )


def _tractor(level: str) -> Question:
    """Pairs on both sides of the level, among three that only look like neighbours."""
    below, above = str(int(level) - 1), str(int(level) + 1).replace("10", "T")
    pairs = [(below + "h", above + "h"), (below + "c", level + "c"), (level + "h", level + "d"), ("Jc", "Qd")]
    right, *wrong = sorted(map(doubled, pairs), key=lambda cards: not _is_tractor(cards, level))
    ask = _ask(level, "哪一手是拖拉机？", "which of these is a tractor?")
    return Question(ask, Wording(cards=right), tuple(Wording(cards=cards) for cards in wrong))


def _is_tractor(cards: Cards, level: str) -> bool:
    order = order_of(level, "s")
    return order.suit_of(cards) is not None and shape_of(order, cards) == (2,)


def _highest(level: str, random: Random) -> Question:
    cards = (level + random.choice("shcd"), "As", "Ks", "2s")
    right, *wrong = (Wording(cards=(card,)) for card in reversed(order_of(level, "s").rising(cards)))
    return Question(_ask(level, "哪张主牌最大？", "which trump is the highest?"), right, tuple(wrong))
