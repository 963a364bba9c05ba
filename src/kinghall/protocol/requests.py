"""What a page may ask of the hall. Every field is bounded here, so nothing unchecked gets further."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from kinghall.config.rewards import Throwable

Name: TypeAlias = Annotated[str, Meta(pattern=r"^[a-z0-9]{1,32}(?!\n)$")]
Hex256: TypeAlias = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}(?!\n)$")]
Number: TypeAlias = Annotated[int, Meta(ge=0, lt=2**31)]


class BaseRequest(Struct, frozen=True, tag_field="t", tag=str.lower, forbid_unknown_fields=True):
    pass


class Join(BaseRequest, frozen=True):
    """Ask for a seat. The hall chooses what is left out: the last game, and the arena that suits."""

    pledge: Hex256 | None  # the hash of a nonce that this page has never revealed
    game: Name | None = None
    arena: Name | None = None
    people_only: bool = False


class Leave(BaseRequest, frozen=True):
    """Go back to the lobby. A hand in progress is played out for the player, and settled."""

    unless_dealt: bool = False  # the page showed no hand, so the player has not agreed to give one up


class Reveal(BaseRequest, frozen=True):
    """Open the nonce pledged in a hand's header, and pledge one for the table's next hand."""

    hand: Name
    nonce: Hex256
    pledge: Hex256


class Act(BaseRequest, frozen=True):
    hand: Name
    id: Number  # the page's own, different for each action in a hand
    prompt: Number | None  # None for an action that needs no turn
    action: Annotated[str, Meta(max_length=200)]


class Switch(BaseRequest, frozen=True):
    """With an id it is answered as an action is, so that the page knows whether to send it again."""

    on: bool
    id: Number | None = None


class Trust(Switch, frozen=True):
    """Turn 托管 on or off."""


class Standing(Switch, frozen=True):
    """Turn the game's standing order, such as 跟到底, on or off for this hand."""


class Stay(Switch, frozen=True):
    """At a table that lives on: play the next hand, or leave after this one."""


class Proceed(BaseRequest, frozen=True):
    """继续: the player has read the result. When all have, the next deal does not wait."""

    hand: Name


class Ready(BaseRequest, frozen=True):
    """What the table needs for its next hand, from a page that had no nonce to reveal in this one."""

    pledge: Hex256
    people_only: bool


class Say(BaseRequest, frozen=True):
    """A quick phrase or an emote, by its place in the page's list."""

    phrase: Annotated[int, Meta(ge=0, lt=64)]


class Throw(BaseRequest, frozen=True):
    """Spend one of these from the bag, and throw it at another seat."""

    thing: Throwable
    at: Number


class Sync(BaseRequest, frozen=True):
    """Ask for the whole table again, after a gap in the numbers."""


class Beat(BaseRequest, frozen=True):
    """Ask for a `Pulse`. Scripts cannot see WebSocket pings."""


Request: TypeAlias = (
    Join | Leave | Reveal | Act | Trust | Standing | Stay | Proceed | Ready | Say | Throw | Sync | Beat
)


def id_of(request: object) -> int | None:
    return request.id if isinstance(request, Act | Switch) else None
