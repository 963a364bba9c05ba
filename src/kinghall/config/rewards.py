"""The shape of the reward settings. Their defaults, and what each means, are in rewards.toml."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from kinghall.config.schedule import When

Back: TypeAlias = Literal["back_crane", "back_plum", "back_dragon", "back_bamboo", "back_koi"]
Figure: TypeAlias = Literal["figure_emperor", "figure_frost", "figure_magnate", "figure_consort"]
Surface: TypeAlias = Literal["jade", "rosewood", "night"]
Effect: TypeAlias = Literal["petals", "fireworks", "ingots"]
Rental: TypeAlias = Literal[
    "table_jade", "table_rosewood", "table_night", "effect_petals", "effect_fireworks", "effect_ingots"
]
Throwable: TypeAlias = Literal["flower", "tea", "egg"]
Asset: TypeAlias = Literal[
    "gold", "ingot", "dew", "mend", "counter", "double", "rename", Throwable, Back, Figure, Rental
]
ASSETS: tuple[Asset, ...] = get_args(Asset)

Count: TypeAlias = Annotated[int, Meta(ge=1, le=1_000_000)]
Coins: TypeAlias = Annotated[int, Meta(ge=1, le=10**12)]
Minutes: TypeAlias = Annotated[int, Meta(ge=0, le=525_600)]
Prize: TypeAlias = dict[Asset, Coins]
Title: TypeAlias = Annotated[str, Meta(min_length=1, max_length=60)]
Body: TypeAlias = Annotated[str, Meta(max_length=2_000)]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Titled(Section, frozen=True, kw_only=True):
    title: Title
    title_en: Body = ""  # the title, when empty


class PuzzleRules(Section, frozen=True):
    level: Prize
    daily: Prize


class LoginRules(Section, frozen=True):
    newcomer: Prize
    daily: Prize


class CheckinRules(Section, frozen=True):
    days: Annotated[tuple[Prize, ...], Meta(min_length=7, max_length=7)]
    full_week: Prize


class ChestRules(Section, frozen=True):
    hands: Count
    per_day: Count
    prize: Prize


class Stage(Section, frozen=True):
    dew: Annotated[int, Meta(ge=0, le=1_000_000)]
    ripen_minutes: Annotated[int, Meta(ge=1, le=525_600)]
    gold_percent: Count


class Drop(Section, frozen=True):
    weight: Count
    prize: Prize


class TreeRules(Section, frozen=True):
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1)]
    drops: Annotated[tuple[Drop, ...], Meta(min_length=1)]
    minutes_per_dew: Minutes
    per_day: Count

    def __post_init__(self) -> None:
        thresholds = [stage.dew for stage in self.stages]
        if thresholds[0] != 0 or thresholds != sorted(set(thresholds)):
            raise ValueError("the `dew` of the stages must rise from 0")


class QuizRules(Section, frozen=True):
    wrong: Coins
    right: Coins
    free_per_day: Count
    per_day: Count
    wait_minutes: Annotated[int, Meta(ge=0, le=60)]

    def __post_init__(self) -> None:
        if self.right <= self.wrong:
            raise ValueError("`right` must be more than `wrong`")


class PackRules(Section, frozen=True):
    gold: Coins
    shares: Annotated[int, Meta(ge=1, le=500)]
    every_hours: Annotated[int, Meta(ge=1, le=24)]
    lasts_hours: Annotated[int, Meta(ge=1, le=720)]

    def __post_init__(self) -> None:
        if self.gold < self.shares:
            raise ValueError("`gold` must be at least one coin for each of `shares`")


class ItemRules(Section, frozen=True):
    counter_minutes: Minutes
    double_minutes: Minutes


class Caps(Section, frozen=True):
    shares_per_player: Count
    shares_per_network: Count
    shares_of_a_pack_per_network: Count
    guests_per_network: Count
    newcomer_gifts_per_network: Count
    free_quizzes_per_network: Count


class TaskRules(Titled, frozen=True, kw_only=True):
    period: str  # daily, weekly, lasting, or the id of a festival
    game: str | None = None
    counter: str
    goal: Count
    prize: Prize


class OfferRules(Titled, frozen=True, kw_only=True):
    price: Coins
    currency: Literal["ingot", "gold"] = "ingot"
    goods: Annotated[Prize, Meta(min_length=1)]
    bonus: Prize = {}
    once: bool = False
    when: When | None = None
    limit: Count | None = None  # in each window, or else in each day


class EventRules(Titled, frozen=True, kw_only=True):
    kind: Literal["double", "festival", "streak"]
    when: When
    prizes: tuple[Prize, ...] = ()
    least_streak: Count = 2

    def __post_init__(self) -> None:
        if bool(self.prizes) != (self.kind == "streak"):
            raise ValueError("a streak race needs `prizes`, and no other event has them")


class NoticeRules(Titled, frozen=True, kw_only=True):
    body: Body = ""
    body_en: Body = ""
    prize: Prize = {}
    when: When | None = None


class RewardRules(Section, frozen=True, kw_only=True):
    login: LoginRules
    checkin: CheckinRules
    chest: ChestRules
    puzzles: PuzzleRules
    tree: TreeRules
    quiz: QuizRules
    packs: PackRules
    items: ItemRules
    caps: Caps
    tasks: dict[str, TaskRules] = {}
    offers: dict[str, OfferRules] = {}
    events: dict[str, EventRules] = {}
    notices: dict[str, NoticeRules] = {}
