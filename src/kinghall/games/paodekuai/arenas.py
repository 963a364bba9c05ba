"""The stakes at which Pao De Kuai is played."""

from kinghall.games.arena import Arena, Level

# fmt: off
ARENAS = (
    Arena(id="wanderer", base=20, fee=5, min_gold=1_000, max_gold=60_000, cap=20_000,
          rules={}, bots="novice"),
    Arena(id="known", base=100, fee=25, min_gold=15_000, max_gold=250_000, cap=80_000,
          rules={}, bots="adept"),
    Arena(id="renowned", base=500, fee=750, min_gold=80_000, max_gold=1_500_000, cap=400_000,
          rules={}, bots="adept"),
    Arena(id="legend", base=2_500, fee=4_500, min_gold=400_000, max_gold=None, cap=2_000_000,
          rules={}, bots="master"),
)
# fmt: on

HOUSE_BASES: dict[Level, int] = {"novice": 4_000, "adept": 1_500, "master": 1_200}
