"""In the higher arenas nobody is told whom they are playing until the hand is over."""

from kinghall.games.rules import Seat
from kinghall.players.persona import Persona
from kinghall.table.hand import HandState

MASKED_ARENAS = ("renowned", "legend")
MASKED_AVATAR = -1

_STEMS = "甲乙丙丁戊己庚辛"


def wears_masks(hand: HandState) -> bool:
    return hand.opened.occasion is None and hand.opened.arena.id in MASKED_ARENAS


def as_seen(hand: HandState, personas: list[Persona], viewer: Seat | None) -> list[Persona]:
    """A bot has nobody to signal to, and keeps its face."""
    if hand.result is not None or not wears_masks(hand):
        return personas
    return [
        persona if seat == viewer or hand.is_bot(seat) else Persona("蒙面客" + _STEMS[seat], MASKED_AVATAR)
        for seat, persona in enumerate(personas)
    ]
