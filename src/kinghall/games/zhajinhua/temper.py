"""How each level of bot reads a table and bets. After a change, run `bench.zhajinhua_bots`."""

from typing import NamedTuple

from kinghall.games.arena import Level


class Temper(NamedTuple):
    # Reading a rival who bets on cards that it has seen:
    callers: float  # the share of hands that make the smallest bet
    telling_stake: float  # in bases; past this, that share shrinks
    commitment: float  # each base paid while blind adds this to that stake, since a large pot is worth a call
    narrowing: float  # as this power of the stake
    suspicion: float  # bluffs for each honest bet
    # Blind:
    looks_below: float  # it looks once its chance is below this much of an even share
    curiosity: float  # and otherwise this often
    blind_raises: float
    # Seeing, with odds as multiples of those at which one more round breaks even:
    stays_from: float  # below these it compares
    raises_from: float
    raises: float  # how often, with such a hand
    modesty: float  # a chip twice as large is chosen 2 to this power times less often
    caution: float  # bets that it expects to pay beyond those that it can count
    matching: float  # the share of those bets that it expects its rivals to match
    bluffs: float
    misjudgement: float = (
        1  # a third of the time its odds are this many times too long, and a third too short
    )


# With five seats most gold is lost by looking early, which doubles the price, and by raising a fair hand.
MASTER = Temper(
    callers=0.5,
    telling_stake=16,
    commitment=4,
    narrowing=1.2,
    suspicion=0.2,
    looks_below=0.87,
    curiosity=0.12,
    blind_raises=0.02,
    stays_from=3,
    raises_from=6,
    raises=0.6,
    modesty=2,
    caution=0.4,
    matching=0.7,
    bluffs=0.07,
)

ADEPT = MASTER._replace(
    curiosity=0.45, blind_raises=0.04, stays_from=2, raises_from=3.5, modesty=1, misjudgement=2
)

NOVICE = Temper(
    callers=0.55,
    telling_stake=14,
    commitment=0,
    narrowing=0.6,
    suspicion=0.12,
    looks_below=0.8,
    curiosity=0.7,
    blind_raises=0.05,
    stays_from=1.5,
    raises_from=2,
    raises=0.4,
    modesty=0,
    caution=0.5,
    matching=0.7,
    bluffs=0.07,
    misjudgement=4,
)

TEMPERS: dict[Level, Temper] = {"novice": NOVICE, "adept": ADEPT, "master": MASTER}
