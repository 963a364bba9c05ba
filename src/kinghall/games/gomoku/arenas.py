"""The stakes at which Gomoku is played. Black can force a win from a free opening, so the high ones swap."""

from kinghall.games.arena import Arena, Level

# fmt: off
ARENAS = (
    Arena(id="wanderer", base=100, fee=20, min_gold=1_000, max_gold=60_000, cap=20_000,
          rules={}, bots="novice"),
    Arena(id="known", base=500, fee=125, min_gold=15_000, max_gold=250_000, cap=80_000,
          rules={"rule": "renju"}, bots="adept"),
    Arena(id="renowned", base=2_000, fee=1_000, min_gold=80_000, max_gold=1_500_000, cap=400_000,
          rules={"opening": "swap2"}, bots="master"),
    Arena(id="legend", base=5_000, fee=2_500, min_gold=400_000, max_gold=None, cap=2_000_000,
          rules={"rule": "renju", "opening": "swap2"}, bots="master"),
)
# fmt: on

HOUSE_BASES: dict[Level, int] = {"novice": 100, "adept": 60, "master": 20}
