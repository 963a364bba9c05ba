"""An actor handles one message at a time, with no awaiting and no I/O. It returns what is to happen."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Container
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from kinghall.meters import Timings
from kinghall.store.store import Job

StateT = TypeVar("StateT")

Work: TypeAlias = Callable[[], Awaitable[object]]  # its result is a message


class Started(Struct, frozen=True):
    """Every actor's first message."""


class Displaced(Struct, frozen=True):
    """A newer actor, here or on another node, has taken this address."""


class CutOff(Struct, frozen=True):
    """Messages to and from these actors may have been lost, and the actors too."""

    addresses: Container[str]


class Failed(Struct, frozen=True):
    """The handler or its job raised, so none of that message's effects happened."""

    error: Exception
    message: Any


class Page(Protocol):
    """The hall's end of a socket. It never waits."""

    def send(self, notice: Any, /) -> None: ...


class Effects(Struct, Generic[StateT]):
    """What to wait for, and what follows if that succeeds. Meanwhile the actor is handed nothing else."""

    state: StateT

    # At most one of these three. A result other than None is the actor's next message.
    writes: list[Job[Any]] = []  # in one transaction; the result is the last one's
    read: Job[Any] | None = None
    wait_for: Work | None = None

    sends: list[tuple[str | Page, object]] = []
    opens: tuple["Actor[Any]", ...] = ()
    timers: tuple[tuple[float, object], ...] = ()
    work: tuple[Work, ...] = ()
    reminders: tuple[object, ...] = ()
    retires: bool = False
    timings: Timings | None = None  # is told how long all of this took

    def send(self, to: str | Page, message: object) -> None:
        self.sends.append((to, message))

    def after(self, delay_ms: float, message: object) -> None:
        """In place of any timer that is set for a message of the same type."""
        self.timers += ((delay_ms, message),)

    def then(self, *messages: object) -> None:
        """To this actor, ahead of its mailbox."""
        self.reminders += messages

    def open(self, actor: "Actor[Any]") -> None:
        self.opens += (actor,)

    def begin(self, work: Work) -> None:
        """In the background, while the actor goes on."""
        self.work += (work,)


class Actor(ABC, Generic[StateT]):
    """`state` is what its writes record. Only the runtime changes it, and only after they are durable."""

    def __init__(self, address: str, state: StateT, *, is_local: bool = False) -> None:
        self.address = address
        self.state = state
        self.is_local = is_local  # other nodes are not told of it
        self.is_retired = False  # it has lost its address, and is handed only what had arrived

    @abstractmethod
    def handle(self, message: Any) -> Effects[StateT]: ...
