"""A bot's action, at each of the three levels."""

from random import Random

from kinghall.games.arena import Level
from kinghall.games.rules import Seat
from kinghall.games.shengji.bot import adept, bidding, master, novice
from kinghall.games.shengji.bot.sight import Sight
from kinghall.games.shengji.hand import Hand, seen_from
from kinghall.games.shengji.playing import spell
from kinghall.games.shengji.view import DEALT_EACH, ShengjiView


def decide(view: ShengjiView, level: Level, random: Random) -> str:
    if view.trump is None:
        return _bid(view) or "pass"
    sight = Sight(view)
    if level == "master":
        return spell("bury" if sight.is_burying else "play", master.choose(sight, random))
    if sight.is_burying:
        return spell("bury", novice.bury(sight) if level == "novice" else adept.bury(sight))
    return spell("play", novice.play(sight, random) if level == "novice" else adept.play(sight))


def bid_in_the_deal(view: ShengjiView) -> str | None:
    """After the last card a bot is asked, like anyone."""
    return _bid(view) if view.dealt < DEALT_EACH else None


def on_timeout(hand: Hand, seat: Seat) -> str:
    return "pass" if hand.trump is None else decide(seen_from(hand, seat), "novice", Random(0))


def _bid(view: ShengjiView) -> str | None:
    cards = bidding.choose(view)
    return spell("bid", cards) if cards else None
