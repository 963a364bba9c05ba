"""The stakes at which Dou Dizhu is played."""

from kinghall.games.arena import Arena, Level

_CASUAL = {"bidding": "grab", "doubling": False, "extras": "loose"}
_WITH_DOUBLING = {**_CASUAL, "doubling": True}

# fmt: off
ARENAS = (
    Arena(id="wanderer", base=50, fee=10, min_gold=1_000, max_gold=60_000, cap=20_000,
          rules=_CASUAL, bots="novice"),
    Arena(id="known", base=200, fee=50, min_gold=15_000, max_gold=250_000, cap=80_000,
          rules=_CASUAL, bots="adept"),
    Arena(id="renowned", base=1_000, fee=900, min_gold=80_000, max_gold=1_500_000, cap=400_000,
          rules=_WITH_DOUBLING, bots="adept"),
    Arena(id="legend", base=5_000, fee=6_000, min_gold=400_000, max_gold=None, cap=2_000_000,
          rules=_WITH_DOUBLING, bots="master"),
    Arena(id="wild", base=50, fee=20, min_gold=3_000, max_gold=None, cap=20_000,
          rules=_CASUAL | {"wild": True, "open": True}, bots="adept"),
    Arena(id="clumped", base=20, fee=20, min_gold=3_000, max_gold=None, cap=20_000,
          rules=_CASUAL | {"clumped": True, "open": True}, bots="adept"),
)
# fmt: on

HOUSE_BASES: dict[Level, int] = {"novice": 1_000, "adept": 1_000, "master": 800}
