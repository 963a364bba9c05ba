"""Sichuan Mahjong's questions for the hall's quiz."""

from random import Random

from kinghall.games.mahjong.sets import waits
from kinghall.games.mahjong.tiles import KINDS, SUITS, Tiles, in_order
from kinghall.games.quiz import Question, Wording

_NUMBERS = "一二三四五六七八九"
_SUITS = {"m": ("万", "characters"), "p": ("筒", "dots"), "s": ("条", "bamboo")}


def questions(random: Random) -> list[Question]:
    return [_which_wait(random) for _ in range(4)]


def _named(tiles: Tiles) -> Wording:
    """Tiles of one suit."""
    zh, en = _SUITS[tiles[0][1]]
    return Wording(
        "".join(_NUMBERS[int(tile[0]) - 1] for tile in tiles) + zh,
        f"{' '.join(tile[0] for tile in tiles)} of {en}",
    )


def _which_wait(random: Random) -> Question:
    suit = random.choice(SUITS)
    kinds = [tile for tile in KINDS if tile[1] == suit]
    while not 0 < len(right := waits(held := in_order(random.sample(kinds * 3, 7)), ())) < 5:
        pass
    shown = _named(held)
    ask = Wording(
        f"麻将：已碰两副，手里是{shown.zh}。哪一张能胡？",
        f"Mahjong: with two pungs declared, you hold {shown.en}. Which tile wins?",
    )
    wrong = random.sample([tile for tile in kinds if tile not in right], 3)
    return Question(ask, _named((random.choice(right),)), tuple(_named((tile,)) for tile in wrong))
