"""What the coach says of one decision."""

from msgspec import Struct


class Prospect(Struct, frozen=True):
    """What an action promises a seat, as far as the seat can tell."""

    action: str
    chance: float  # of winning the hand, from 0 to 1
    gain: float  # the mean net, in bases; only the differences within one decision are used


class Appraisal(Struct, frozen=True):
    """The master's own choice beside the seat's. They are the same prospect where the two agree."""

    best: Prospect
    taken: Prospect
