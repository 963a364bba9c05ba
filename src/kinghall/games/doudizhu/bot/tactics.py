"""What each play is worth, in leads, beside a pass, which is worth nothing."""

from kinghall.games.doudizhu.bot.burden import burden
from kinghall.games.doudizhu.bot.situation import Situation
from kinghall.games.doudizhu.grouping import sets
from kinghall.games.doudizhu.plays import options
from kinghall.games.shedding.hints import Resort, resort
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import BOTH_JOKERS, LETTERS, at_least, from_rank, size

URGENT = 10.0  # outweighs any harm to the hand's shape
CONTEST = 0.6  # what it is worth to make an enemy pay for the trick
TRICK = 0.4  # and to win it
WHOLE_BOMB = 1.0  # beyond its worth in winning a trick, it doubles the stake
NEARLY_OUT = 2
SURE = 0.95
KING = LETTERS.index("K")


def candidates(table: Situation) -> list[Play]:
    """A joker is never thrown in as an extra, unless that goes out."""
    plays = options(table.hand, table.to_beat, table.strict)
    return [play for play in plays if play.cards == table.hand or not play.extras & BOTH_JOKERS]


def worth(table: Situation, play: Play) -> float:
    relief = burden(table.hand) - burden(table.hand - play.cards)
    if resort(table.hand, play) == Resort.BREAKS_A_BOMB:
        relief -= WHOLE_BOMB
    if table.to_beat is None:
        return relief + _as_a_lead(table, play)
    if table.played_by == table.partner:
        return _over_the_partner(table, play, relief)
    return relief + _over_an_enemy(table, play)


def for_running_out(chance: float) -> float:
    """A sure way out comes before everything, even good manners. A likely one only tips the scale."""
    return 5 * URGENT * chance if chance >= SURE else 0.4 * URGENT * chance


def _as_a_lead(table: Situation, play: Play) -> float:
    if _partner_waits_with_one(table) and play.kind == "single" and _feeds(table, play):
        return 2 * URGENT - play.top
    return 0.08 * size(play.cards - play.extras) + 0.1 * size(play.extras) - _danger(table, play)


def _over_an_enemy(table: Situation, play: Play) -> float:
    stands = table.chance_to_stand(play)
    value = CONTEST + TRICK * stands
    if play.is_bomb:  # it doubles the stake, so it waits for a hand that can then win
        value -= 0.4 * burden(table.hand - play.cards)
    if len(sets(table.hand - play.cards)) == 1:  # one more play would go out
        value += 2 * CONTEST
    if table.counts[table.played_by] <= NEARLY_OUT:
        value += URGENT / 3
    if _partner_waits_with_one(table) and table.hand != from_rank(table.hand, KING):
        value += URGENT / 2 * stands
    assert table.to_beat is not None
    if _enemy_plays_next(table):
        value += _danger(table, table.to_beat) - _danger(table, play)
    return value


def _over_the_partner(table: Situation, play: Play, relief: float) -> float:
    """Only to shut out a landlord who is about to finish, or to slip in a small card of one's own."""
    assert table.to_beat is not None
    if play.is_bomb:
        return -URGENT
    if _enemy_plays_next(table) and (saved := _danger(table, table.to_beat) - _danger(table, play)) > 0:
        return URGENT / 2 + saved + relief / 4
    is_small = play.top <= KING and play.kind in ("single", "pair")
    return relief - 0.1 if is_small and table.counts[table.played_by] > NEARLY_OUT else -URGENT


def _danger(table: Situation, play: Play) -> float:
    """Of leaving this play on the table before an enemy who could go out on it."""
    cards = size(play.cards)
    if cards > NEARLY_OUT or cards not in table.enemy_counts or play.is_bomb:
        return 0
    answers = at_least(table.unseen, cards)
    share = size(from_rank(answers, play.top + 1)) / max(size(answers), 1)
    return (URGENT if cards == 1 else URGENT / 5) * (share + bool(share) / 2)


def _enemy_plays_next(table: Situation) -> bool:
    return table.next_seat != table.partner


def _partner_waits_with_one(table: Situation) -> bool:
    return table.next_seat == table.partner and table.counts[table.next_seat] == 1


def _feeds(table: Situation, play: Play) -> bool:
    return from_rank(table.unseen, play.top + 1) > 0
