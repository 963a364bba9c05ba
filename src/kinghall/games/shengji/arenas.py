"""The stakes at which Shengji is played. A hand moves one to four bases."""

from kinghall.games.arena import Arena, Level

# fmt: off
ARENAS = (
    Arena(id="wanderer", base=200, fee=40, min_gold=1_000, max_gold=60_000, cap=20_000,
          rules={}, bots="novice"),
    Arena(id="known", base=900, fee=150, min_gold=15_000, max_gold=250_000, cap=80_000,
          rules={}, bots="adept"),
    Arena(id="renowned", base=4_000, fee=850, min_gold=80_000, max_gold=1_500_000, cap=400_000,
          rules={}, bots="master"),
    Arena(id="legend", base=18_000, fee=5_000, min_gold=400_000, max_gold=None, cap=2_000_000,
          rules={}, bots="master"),
)
# fmt: on

HOUSE_BASES: dict[Level, int] = {"novice": 200, "adept": 160, "master": 120}
