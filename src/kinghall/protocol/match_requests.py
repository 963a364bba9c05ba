"""What a page may ask about rooms, tournaments and duplicate."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta

from kinghall.games.arena import Level
from kinghall.protocol.requests import BaseRequest, Name, Number


class OpenRoom(BaseRequest, frozen=True):
    game: Name
    rules: dict[str, Any]
    seats: Number
    hands: Annotated[int, Meta(ge=0, le=50)]  # 0: until the game itself ends the match
    bots: Level = "adept"
    watchable: bool = True


class EnterRoom(BaseRequest, frozen=True):
    code: Annotated[str, Meta(max_length=20)]


class EnterTournament(BaseRequest, frozen=True):
    id: Annotated[str, Meta(max_length=40)]


class EnterDuplicate(BaseRequest, frozen=True):
    pass


class Quit(BaseRequest, frozen=True):
    """Leave the match. Once it has begun, a bot takes the seat."""


class Prepare(BaseRequest, frozen=True):
    """准备. A room starts when its seats are full and everyone in them is ready."""

    on: bool


class Sit(BaseRequest, frozen=True):
    """Move to a seat, changing places with whoever has it; with None, watch."""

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


class Chat(BaseRequest, frozen=True):
    text: Annotated[str, Meta(max_length=480)]


class Invite(BaseRequest, frozen=True):
    friend: Name


MatchEntry: TypeAlias = OpenRoom | EnterRoom | EnterTournament | EnterDuplicate
MemberRequest: TypeAlias = Quit | Prepare | Sit | Watch | AddBot | Remove | Mute | Vote | Chat | Invite
