"""Ways of helping a rival, which the collusion scores count."""

from msgspec import Struct

from kinghall.games.rules import Seat


class Favour(Struct, frozen=True):
    """A way of playing badly that helps a rival. Everyone does it at times; a cheat picks for whom."""

    name: str
    usual: float  # roughly the share of its chances that honest people take
    betrays: bool = False  # it costs a team-mate too


class Chance(Struct, frozen=True):
    """A decision at which a seat could do these rivals a favour."""

    favour: Favour
    rivals: tuple[Seat, ...]
    taken: bool
