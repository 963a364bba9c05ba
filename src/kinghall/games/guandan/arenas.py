"""The stakes at which Guandan is played. A hand moves one to three bases."""

from kinghall.games.arena import Arena, Level

# fmt: off
ARENAS = (
    Arena(id="wanderer", base=150, fee=30, min_gold=1_000, max_gold=60_000, cap=20_000,
          rules={}, bots="novice"),
    Arena(id="known", base=750, fee=120, min_gold=15_000, max_gold=250_000, cap=80_000,
          rules={}, bots="adept"),
    Arena(id="renowned", base=3_500, fee=750, min_gold=80_000, max_gold=1_500_000, cap=400_000,
          rules={}, bots="master"),
    Arena(id="legend", base=16_000, fee=4_500, min_gold=400_000, max_gold=None, cap=2_000_000,
          rules={}, bots="master"),
)
# fmt: on

HOUSE_BASES: dict[Level, int] = {"novice": 250, "adept": 200, "master": 150}
