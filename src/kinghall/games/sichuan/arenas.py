"""The stakes at which Sichuan Mahjong is played."""

from kinghall.games.arena import Arena, Level

# fmt: off
ARENAS = (
    Arena(id="wanderer", base=40, fee=10, min_gold=1_000, max_gold=60_000, cap=4_000,
          rules={}, bots="novice"),
    Arena(id="known", base=200, fee=50, min_gold=15_000, max_gold=250_000, cap=20_000,
          rules={}, bots="adept"),
    Arena(id="renowned", base=600, fee=900, min_gold=80_000, max_gold=1_500_000, cap=120_000,
          rules={"mode": "river"}, bots="adept"),
    Arena(id="legend", base=5_000, fee=6_000, min_gold=400_000, max_gold=None, cap=500_000,
          rules={}, bots="master"),
)
# fmt: on

HOUSE_BASES: dict[Level, int] = {"novice": 1_500, "adept": 1_500, "master": 1_000}
