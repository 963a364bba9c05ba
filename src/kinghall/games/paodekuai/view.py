"""What a Pao De Kuai seat may know, and the events that change it."""

from msgspec import Struct

from kinghall.games.cards import Cards
from kinghall.games.rules import Seat, View
from kinghall.games.shedding.turns import Played, Revealed


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    must_beat: bool = True  # 有牌必管
    four_three: bool = False  # 四带三
    bird: bool = False  # 红桃10扎鸟


class PaodekuaiView(View, frozen=True, kw_only=True):
    seat: Seat | None
    options: Options
    base: int
    hand: Cards  # low to high; empty for a spectator
    counts: tuple[int, ...]
    plays: tuple[Played, ...]
    revealed: tuple[Cards, ...]  # empty until the hand is over


EVENTS = (Played, Revealed)
