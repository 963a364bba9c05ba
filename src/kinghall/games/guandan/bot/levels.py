"""A bot's action, at each of the three levels."""

from random import Random

from kinghall.games.arena import Level
from kinghall.games.guandan import tribute
from kinghall.games.guandan.bot import adept, habit, master
from kinghall.games.guandan.bot.plan import plan
from kinghall.games.guandan.bot.sight import Sight
from kinghall.games.guandan.choices import spell, take
from kinghall.games.guandan.hand import Hand, seen_from
from kinghall.games.guandan.plays import count_ranks, power, readings
from kinghall.games.guandan.view import GuandanView
from kinghall.games.rules import Seat
from kinghall.games.two_decks import without


def decide(view: GuandanView, level: Level, random: Random) -> str:
    if len(view.gifts) < len(view.dues):
        return "give " + _gift(view, level)
    sight = Sight(view)
    for play in readings(view.hand, view.level):
        if play.beats(sight.to_beat, view.level):
            return spell(view.hand, play)
    if level == "master":
        return master.decide(view, random)
    choice = habit.choose(sight, random) if level == "novice" else adept.choose(sight)
    if choice is None:
        return "pass"
    spared = () if level == "novice" else plan(view.hand, view.level).suited
    return spell(take(view.hand, choice.names, view.level, spared) or (), choice.play)


def _gift(view: GuandanView, level: Level) -> str:
    cards = tribute.giveable(view.hand, view.level, len(view.gifts), len(view.dues), view.revision)
    if level == "novice":
        held = count_ranks(view.hand)
        return min(cards, key=lambda card: (card[0] == view.level, held[card[0]], power(card[0], view.level)))
    return max(cards, key=lambda card: plan(without(view.hand, (card,)), view.level).worth)


def on_timeout(hand: Hand, seat: Seat) -> str:
    """A seat passes if it may, and otherwise does as the novice would."""
    return "pass" if hand.to_beat else decide(seen_from(hand, seat), "novice", Random(0))
