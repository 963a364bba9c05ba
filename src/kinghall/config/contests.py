"""The shape of the settings for tournaments and duplicate. Their defaults are in contests.toml."""

from typing import Annotated, Literal

from msgspec import Meta

from kinghall.config.rewards import Coins, Count, Section, Titled
from kinghall.config.schedule import When
from kinghall.games.arena import Level


class TournamentRules(Titled, frozen=True, kw_only=True):
    kind: Literal["knockout", "rising"]
    game: str
    players: Annotated[int, Meta(ge=2, le=81)]
    hands: Annotated[int, Meta(ge=1, le=20)]  # in each round
    prizes: Annotated[tuple[Coins, ...], Meta(min_length=1, max_length=81)]
    per_day: Count
    bots: Level = "adept"
    wait_seconds: Annotated[int, Meta(ge=0, le=86_400)] = 0
    when: When | None = None


class DuplicateRules(Section, frozen=True):
    game: str
    deals: Annotated[int, Meta(ge=1, le=20)]
    least_hands: Annotated[int, Meta(ge=0, le=1_000_000)]
    bots: Level
