"""The three bots. All plan their hand; they differ in what else they notice."""

from dataclasses import dataclass

from kinghall.games.arena import Level


@dataclass(frozen=True, kw_only=True)
class Skill:
    slip: float  # how far it may misjudge a hand or a play, in leads
    counts_cards: bool
    looks_ahead: bool


SKILLS: dict[Level, Skill] = {
    "novice": Skill(slip=0.5, counts_cards=False, looks_ahead=False),
    "adept": Skill(slip=0, counts_cards=True, looks_ahead=False),
    "master": Skill(slip=0, counts_cards=True, looks_ahead=True),
}
