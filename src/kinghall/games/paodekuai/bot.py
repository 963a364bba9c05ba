"""The Pao De Kuai bots and the coach: a seat's view, as the kernel takes it."""

from pathlib import Path
from random import Random

from kinghall.games.appraisal import Appraisal
from kinghall.games.arena import Level
from kinghall.games.paodekuai.hand import DECK
from kinghall.games.paodekuai.plays import reading
from kinghall.games.paodekuai.score import BIRD
from kinghall.games.paodekuai.view import PaodekuaiView
from kinghall.games.rules import Seat
from kinghall.games.shedding import levels
from kinghall.games.shedding.native import NOBODY, UNSEEN, Brain, Rules, Sight
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import tally
from kinghall.games.shedding.turns import read_turns, standing

# fmt: off
_KINDS = (None, "single", "pair", None, "triple_two", None, "straight", "pair_run",
          None, "plane", None, "four_three", None, "bomb")
# fmt: on
BRAIN = Brain(Path(__file__).with_name("weights.bin"), range(3, 5), _KINDS)

_DECK = tally(DECK)


def decide(view: PaodekuaiView, level: Level, random: Random) -> str:
    return levels.choose(sight_of(view), level, random)


def appraise(view: PaodekuaiView, taken: str, random: Random) -> Appraisal:
    to_beat = standing(_turns(view), len(view.counts))
    return levels.appraise(
        sight_of(view), taken, lambda cards: reading(cards, to_beat, view.options), 1, random
    )


def sight_of(view: PaodekuaiView) -> Sight:
    assert view.seat is not None
    return Sight(
        BRAIN,
        Rules(len(view.counts), must_beat=view.options.must_beat, four_three=view.options.four_three),
        seat=view.seat,
        leader=view.plays[0].seat if view.plays else view.seat,
        deck=_DECK,
        hand=tally(view.hand),
        counts=view.counts,
        turns=_turns(view),
        bird=_bird(view, view.seat) if view.options.bird else NOBODY,
    )


def _turns(view: PaodekuaiView) -> list[Play | None]:
    return read_turns(view.plays, lambda cards, to_beat: reading(cards, to_beat, view.options))


def _bird(view: PaodekuaiView, seat: Seat) -> Seat:
    piles = (seat, view.hand), *enumerate(view.revealed), *((turn.seat, turn.cards) for turn in view.plays)
    return next((holder for holder, cards in piles if BIRD in cards), UNSEEN)
