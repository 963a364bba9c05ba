"""Pao De Kuai's questions for the hall's quiz."""

from random import Random

from kinghall.games.paodekuai.hand import DECK
from kinghall.games.paodekuai.plays import Turn, judge
from kinghall.games.paodekuai.view import Options
from kinghall.games.quiz import Question, Wording
from kinghall.games.rules import Refusal
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.quiz import Examiner
from kinghall.games.shedding.tally import Tally, tally

NAMES = {
    "pair": Wording("对子", "Pair"),
    "straight": Wording("顺子", "Straight"),
    "pair_run": Wording("连对", "Run of pairs"),
    "triple_two": Wording("三带二", "Triple and two"),
    "plane": Wording("飞机", "Plane"),
    "bomb": Wording("炸弹", "Bomb"),
}
TO_NAME = ("0011", "000xy", "012345", "0000")
TO_BEAT = ("00", "0011", "001122", "000xy", "000xx", "01234", "012345", "0123456", "0000")
TO_SPOT = ("01234", "0011", "001122", "0000", "012345", "00112233", "0123456")

_MORE_THAN_ANY_PLAY = tally(DECK)  # a hand's last play may be short of extras


def questions(random: Random) -> list[Question]:
    examiner = Examiner(Wording("跑得快", "Pao De Kuai"), DECK, NAMES, _verdicts, random)
    return [
        *map(examiner.name_it, TO_NAME),
        *map(examiner.beat_it, TO_BEAT),
        *(examiner.spot_it(pattern, *random.sample((*TO_SPOT, "000xy"), 3)) for pattern in TO_SPOT),
    ]


def _verdicts(cards: Tally, to_beat: Play | None) -> list[Play | Refusal]:
    return [
        judge(
            cards, Turn(_MORE_THAN_ANY_PLAY, to_beat, next_has_one=False, options=Options(four_three=allowed))
        )
        for allowed in (False, True)
    ]
