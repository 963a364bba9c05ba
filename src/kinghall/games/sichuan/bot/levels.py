"""The three levels, and what a timeout does."""

from random import Random

from kinghall.games.arena import Level
from kinghall.games.rules import Seat
from kinghall.games.sichuan.bot import adept, master, novice
from kinghall.games.sichuan.hand import Hand, seen_from
from kinghall.games.sichuan.view import SichuanView


def decide(view: SichuanView, level: Level, random: Random) -> str:
    if level == "master":
        return master.decide(view, random)
    return adept.decide(view) if level == "adept" else novice.decide(view, random)


def on_timeout(hand: Hand, seat: Seat) -> str:
    view = seen_from(hand, seat)
    return "pass" if view.phase == "claims" and "win" not in view.choices else novice.decide(view)
