"""Deals random endings, and keeps those that are won only by a way that is easy to miss."""

from itertools import islice
from math import log2
from random import Random

from kinghall.games.cards import FULL_DECK, low_to_high
from kinghall.games.doudizhu.endgame import PUZZLES, Ending
from kinghall.games.doudizhu.hints import hints
from kinghall.games.shedding.tally import size, spell, tally

LEVELS = 360
MOST_WINNING_LEADS = 2
NUDGES = 12
OBVIOUS_ONE_IN = 12  # so that a player cannot rule the obvious lead out


def difficulty(ending: Ending) -> float:
    """The bits of luck that a blind player needs against the best defence, and a little for each card."""
    bits = size(ending.own + ending.other) / 4
    while ending.other:
        bits -= log2(ending.share_that_wins())
        if not (ending := ending.after(ending.winning_play())).other:
            break
        ending = ending.after(ending.best_play())
    return bits


def near(cards: list[str], own: int, dealt: int, random: Random) -> Ending | None:
    """Trades the rival's cards with the rest of the deck, up or down, until the ending is only just won."""
    for _ in range(NUDGES):
        ending = Ending(tally(cards[:own]), tally(cards[own:dealt]))
        leads = ending.choices()
        most = min(MOST_WINNING_LEADS, len(leads) // 4)
        winning = list(islice((play for play in leads if not ending.after(play).is_won()), most + 1))
        if 0 < len(winning) <= most:
            is_obvious = hints(ending.own, None, strict=False)[0] in winning
            if not is_obvious or random.randrange(OBVIOUS_ONE_IN) == 0:
                return ending
        held, spare = random.randrange(own, dealt), random.randrange(dealt, len(cards))
        cards[held], cards[spare] = low_to_high((cards[held], cards[spare]))[:: -1 if winning else 1]
    return None


def main() -> None:
    random, found = Random(2026), dict[Ending, float]()
    while len(found) < LEVELS:
        own = 5 + 8 * len(found) // LEVELS
        dealt = own + random.randint(max(2, own - 5), min(own, 9))
        if ending := near(random.sample(FULL_DECK, len(FULL_DECK)), own, dealt, random):
            found[ending] = difficulty(ending)
    levels = sorted(found, key=found.__getitem__)
    PUZZLES.file.write_text("".join(f"{spell(one.own)}/{spell(one.other)}\n" for one in levels))


if __name__ == "__main__":
    main()
