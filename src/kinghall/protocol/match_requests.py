"""What a page may ask about rooms, tournaments and duplicate."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta

from kinghall.games.arena import Level
from kinghall.protocol.requests import BaseRequest, Name, Number


class OpenRoom(BaseRequest, frozen=True):
    game: Name
    rules: dict[str, Any]
    seats: Number
    hands: Annotated[int, Meta(ge=0, le=50)]  # 0: until the time is up, or the game itself ends the match
    bots: Level = "adept"
    watchable: bool = True
    minutes: Annotated[int, Meta(ge=0, le=240)] = 0  # 0: no limit
    turn_seconds: Annotated[int, Meta(ge=0, le=7_200)] | None = None  # 0: no clock. None: the hall's usual
    draws_seats: bool = False  # and so partners, at the start of each match
    club: Name | None = None


class EnterRoom(BaseRequest, frozen=True):
    code: Annotated[str, Meta(max_length=20)]


class EnterTournament(BaseRequest, frozen=True):
    id: Annotated[str, Meta(max_length=40)]


class EnterDuplicate(BaseRequest, frozen=True):
    pass


class EnterCompetition(BaseRequest, frozen=True):
    """Go to one's table in the round that is being played."""

    id: Name


class Spectate(BaseRequest, frozen=True):
    """Watch the hand at a competition's featured table."""

    competition: Name


class Quit(BaseRequest, frozen=True):
    """Leave the match. Once it has begun, a bot takes the seat."""


class Prepare(BaseRequest, frozen=True):
    """准备. A room starts when its seats are full and everyone in them is ready."""

    on: bool


class Sit(BaseRequest, frozen=True):
    """Move to a seat, changing places with whoever has it; with None, watch.

    Once the room has begun, a watcher stands in for a bot, or for someone who has left.
    """

    seat: Number | None


class Watch(BaseRequest, frozen=True):
    """Go back to the table, after stepping out."""


class AddBot(BaseRequest, frozen=True):
    seat: Number


class Remove(BaseRequest, frozen=True):
    number: Number


class Mute(BaseRequest, frozen=True):
    number: Number
    on: bool


class Vote(BaseRequest, frozen=True):
    """On dissolving the room. The first yes proposes it."""

    agree: bool


class Halt(BaseRequest, frozen=True):
    """Pause the room, or go on. Anyone who is seated may do either."""

    on: bool


class Rematch(BaseRequest, frozen=True):
    """再来一场. The room starts over once everyone who is seated and here has asked."""


class Renamed(BaseRequest, frozen=True):
    """Look my name up again."""


class Chat(BaseRequest, frozen=True):
    text: Annotated[str, Meta(max_length=480)]


class Invite(BaseRequest, frozen=True):
    friend: Name


MatchEntry: TypeAlias = OpenRoom | EnterRoom | EnterTournament | EnterDuplicate | EnterCompetition
MemberRequest: TypeAlias = (
    Quit | Prepare | Sit | Watch | AddBot | Remove | Mute | Vote | Halt | Rematch | Renamed | Chat | Invite
)
