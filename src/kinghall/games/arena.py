"""An arena: one game at one level of stakes."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

Level: TypeAlias = Literal["novice", "adept", "master"]
ArenaId: TypeAlias = Literal["wanderer", "known", "renowned", "legend", "wild", "clumped"]

# Every game has these, lowest first. Any other is for another way to play, and has to be asked for.
LADDER = ("wanderer", "known", "renowned", "legend")


class Arena(Struct, frozen=True, kw_only=True):
    id: ArenaId
    base: int
    fee: int
    min_gold: int
    max_gold: int | None
    cap: int  # the most that a seat brings to one hand
    rules: dict[str, Any]
    bots: Level

    def admits(self, gold: int) -> bool:
        return self.min_gold <= gold and (self.max_gold is None or gold <= self.max_gold)
