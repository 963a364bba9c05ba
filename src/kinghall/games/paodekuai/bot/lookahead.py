"""Looking to the end of the hand: guess the hidden cards in several ways, and play each guess out."""

from functools import lru_cache
from random import Random

from kinghall.games.cards import Cards, low_to_high
from kinghall.games.game import Step
from kinghall.games.paodekuai import rules
from kinghall.games.paodekuai.bot.burden import lightest, price
from kinghall.games.paodekuai.bot.situation import Rival, Situation
from kinghall.games.paodekuai.bot.tactics import relief
from kinghall.games.paodekuai.hand import Hand
from kinghall.games.paodekuai.plays import Turn, judge, playable
from kinghall.games.paodekuai.score import score
from kinghall.games.paodekuai.view import PaodekuaiView
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import LETTERS, spell, tally

SHORT_HAND_CARDS = 32  # in all the hands together
GUESSES = 16
TURNS = 600  # for one decision: counted, not timed, so that a seed always gives the same move
REDRAWS = 5


def gains(view: PaodekuaiView, table: Situation, choices: list[Play | None], random: Random) -> list[float]:
    """For each play, or with None the pass, what it wins on average, in bases."""
    totals, guesses, turns = [0] * len(choices), 0, 0
    while guesses < GUESSES and turns < TURNS:
        guess = _guess(view, table, random)
        guesses += 1
        for place, choice in enumerate(choices):
            hand = _after(guess, choice)
            while not hand.is_over:
                hand = _after(hand, _habit(hand.turn))
            totals[place] += score(hand).net[table.seat]
            turns += len(hand.plays) - len(guess.plays)
    return [total / guesses for total in totals]


def _guess(view: PaodekuaiView, table: Situation, random: Random) -> Hand:
    """The rival with the lowest ceiling draws first, so that enough low cards are left for it."""
    held, pool = {table.seat: view.hand}, table.unseen
    for rival in sorted(table.rivals, key=lambda rival: rival.ceiling):
        held[rival.seat] = _draw(rival, pool, table.turn, random)
        pool = tuple(card for card in pool if card not in held[rival.seat])
    return Hand(
        options=view.options,
        base=1,
        stacks=None,
        held=tuple(held[seat] for seat in sorted(held)),
        on_turn=table.seat,
        plays=view.plays,
        to_beat=table.turn.to_beat,
    )


def _draw(rival: Rival, pool: Cards, turn: Turn, random: Random) -> Cards:
    """Cards that fit the rival's passes, if a few tries find some."""
    low_enough = [card for card in pool if LETTERS.index(card[0]) <= rival.ceiling]
    for _ in range(REDRAWS):
        cards = random.sample(low_enough, rival.cards)
        # Singles are settled by the ceiling. A short last play would not have been one at the time.
        passes = (
            Turn(tally(cards), play, False, turn.options)
            for play in rival.cannot_beat
            if play.kind != "single"
        )
        if not any(play.cards != then.hand for then in passes for play in playable(then)):
            break
    return low_to_high(cards)


@lru_cache(maxsize=1 << 13)
def _habit(turn: Turn) -> Play | None:
    """A quick, plain player: it goes out if it can, leads its weakest group and follows whenever it can."""
    if isinstance(last := judge(turn.hand, turn), Play):
        return last
    if turn.to_beat is None:
        for group in sorted(lightest(turn.hand).plays, key=lambda play: -price(play)):
            if not (turn.next_has_one and group.kind == "single") and isinstance(
                judge(group.cards, turn), Play
            ):
                return group
    return max(playable(turn), key=lambda play: relief(turn, play), default=None)


def _after(hand: Hand, play: Play | None) -> Hand:
    step = rules.pass_turn(hand) if play is None else rules.play(hand, spell(play.cards))
    assert isinstance(step, Step)
    return step.state
