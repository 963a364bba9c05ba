"""The master's Dou Dizhu endings, against a solver that lists every way in which the hidden cards may lie.

An ending is *surely won* if the seat can play, from what it sees, so that its side goes out first however
those cards lie and whatever the other two do. A peasant does not rely on its partner. Suits tell nothing.
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from random import Random

from kinghall.games.doudizhu.choices import options
from kinghall.games.doudizhu.view import Options
from kinghall.games.shedding.tally import size, spell, tally
from tests.games.doudizhu.hands import GAME
from tests.games.playouts import play, shuffled

MOST_CARDS = 16
HANDS = 40

plays_of = cache(options)


def deals(view, hand):
    """Every way for the other two to hold their cards. The landlord has its unplayed bottom cards."""
    one, other = (view.seat + 1) % 3, (view.seat + 2) % 3
    hidden = hand.tallies[one] + hand.tallies[other]
    played = tally(card for turn in view.plays if turn.seat == view.landlord for card in turn.cards)
    kept = Counter(spell(tally(view.kitty))) - Counter(spell(played))
    for some in set(combinations(spell(hidden), view.counts[one])):
        held = {view.seat: tally(view.hand), one: tally(some)}
        held[other] = hidden - held[one]
        if kept <= Counter(spell(held[view.landlord])):
            yield held[0], held[1], held[2]


def winners(view, hand, *, face_up):
    """The cards that win, with 0 for a pass. Face up, each deal is solved apart and the partner helps."""
    side = {seat for seat in range(3) if (seat == view.landlord) == (view.seat == view.landlord)}

    def branches(possible, turn, to_beat):
        """Each play, and the deals in which it could be made."""
        found = defaultdict(set)
        for held in possible:
            for one in plays_of(held[turn], to_beat, hand.strict):
                found[one].add((*held[:turn], held[turn] - one.cards, *held[turn + 1 :]))
        return [*found.items(), *([(None, possible)] if to_beat else [])]

    def wins_after(one, possible, turn, to_beat, by):
        if one:
            to_beat, by = one, turn
        if not next(iter(possible))[turn]:
            return turn in side
        turn = (turn + 1) % 3
        return wins(frozenset(possible), turn, None if turn == by else to_beat, by)

    @cache
    def wins(possible, turn, to_beat, by):
        enough = any if turn == view.seat or (face_up and turn in side) else all
        return enough(wins_after(*one, turn, to_beat, by) for one in branches(possible, turn, to_beat))

    by = next((turn.seat for turn in reversed(view.plays) if turn.cards), view.seat)
    return {
        one.cards if one else 0
        for one, left in branches(set(deals(view, hand)), view.seat, hand.to_beat)
        if all(
            wins_after(one, some, view.seat, hand.to_beat, by)
            for some in ([{held} for held in left] if face_up else [left])
        )
    }


def endings(random):
    def novice(hand, seat):
        return GAME.bot(GAME.rules.view(hand, seat), "novice", random)

    for _ in range(HANDS):
        setup = shuffled(GAME, Options(extras=random.choice(["strict", "loose"])), 3, random)
        for turn in play(GAME, setup, novice, random):
            hand = turn.before
            if sum(map(size, hand.tallies)) <= MOST_CARDS and len(GAME.rules.legal(hand, turn.seat)) > 1:
                yield GAME.rules.view(hand, turn.seat), hand


def test_the_master_keeps_every_sure_win_and_failing_that_every_win_with_the_cards_face_up():
    random, seen = Random(23), Counter()
    for view, hand in endings(random):
        sure = winners(view, hand, face_up=False)
        best = sure or winners(view, hand, face_up=True)
        if 0 < len(best) < len(GAME.rules.legal(hand, view.seat)):
            assert tally(GAME.bot(view, "master", random).partition(" ")[2]) in best, view
            seen["face up" if not sure else "landlord" if view.seat == view.landlord else "peasant"] += 1
    assert min(seen["landlord"], seen["peasant"], seen["face up"]) >= 3, seen
