"""Dou Dizhu's questions for the hall's quiz."""

from random import Random

from kinghall.games.cards import FULL_DECK
from kinghall.games.doudizhu.plays import judge
from kinghall.games.quiz import Question, Wording
from kinghall.games.rules import Refusal
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.quiz import Examiner
from kinghall.games.shedding.tally import Tally

# No plain 飞机 and no plain 三张, which a player might fairly choose for one that has extras.
NAMES = {
    "triple_single": Wording("三带一", "Triple and one"),
    "triple_pair": Wording("三带一对", "Triple and pair"),
    "straight": Wording("顺子", "Straight"),
    "pair_run": Wording("连对", "Run of pairs"),
    "plane_singles": Wording("飞机带单", "Plane and singles"),
    "four_singles": Wording("四带二", "Four and two"),
    "bomb": Wording("炸弹", "Bomb"),
}
TO_NAME = ("000x", "000xx", "0123456", "001122", "000111xy", "0000xy", "0000")
TO_BEAT = (
    "00",
    "000",
    "000x",
    "000xx",
    "01234",
    "012345",
    "01234567",
    "001122",
    "000111",
    "000111xy",
    "0000",
)
TO_SPOT = ("01234", "000xx", "001122", "000x", "000111", "012345", "00112233")


def questions(random: Random) -> list[Question]:
    examiner = Examiner(Wording("斗地主", "Dou Dizhu"), FULL_DECK, NAMES, _verdicts, random)
    return [
        *map(examiner.name_it, TO_NAME),
        *map(examiner.beat_it, TO_BEAT),
        *(examiner.spot_it(pattern, *random.sample(TO_SPOT, 3)) for pattern in TO_SPOT),
    ]


def _verdicts(cards: Tally, to_beat: Play | None) -> list[Play | Refusal]:
    return [judge(cards, to_beat, strict) for strict in (False, True)]
