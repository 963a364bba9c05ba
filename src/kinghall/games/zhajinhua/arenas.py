"""The stakes at which Zha Jin Hua is played."""

from kinghall.games.arena import Arena, Level

# fmt: off
ARENAS = (
    Arena(id="wanderer", base=10, fee=2, min_gold=1_100, max_gold=60_000, cap=3_000,
          rules={}, bots="novice"),
    Arena(id="known", base=100, fee=25, min_gold=15_000, max_gold=250_000, cap=30_000,
          rules={}, bots="adept"),
    Arena(id="renowned", base=500, fee=450, min_gold=80_000, max_gold=1_500_000, cap=150_000,
          rules={}, bots="adept"),
    Arena(id="legend", base=2_500, fee=3_000, min_gold=400_000, max_gold=None, cap=750_000,
          rules={}, bots="master"),
)
# fmt: on

HOUSE_BASES: dict[Level, int] = {"novice": 3_000, "adept": 3_000, "master": 3_000}
