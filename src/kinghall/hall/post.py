"""Owners, and the post between them. An owner is reached by its address, never as an object."""

import asyncio
import logging
import traceback
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Container, Coroutine
from typing import Any

from msgspec import Struct

from kinghall.store.journal import FencedError
from kinghall.store.store import Job, Store

MAILBOX_LETTERS = 100_000  # far above play: sockets are limited long before

log = logging.getLogger(__name__)


class _Fault(Struct, frozen=True):
    """What went wrong outside the owner's task, for that task to recover from."""

    error: Exception


class Owner(ABC):
    """Handles its letters one at a time, so its state needs no lock."""

    def __init__(self, address: str, *, is_local: bool = False) -> None:
        self.address = address
        self.is_local = is_local  # every node has its own at this address
        self.mailbox: deque[Any] = deque()
        self.retired = False
        self._is_free = False  # it has nothing in hand, and its task sleeps
        self._is_on_errand = False
        self._sleep: asyncio.Future[None] | None = None

    async def begin(self) -> None:  # noqa: B027
        """What to do before the first letter."""

    @abstractmethod
    async def handle(self, letter: Any) -> None: ...

    def glance(self, letter: Any) -> bool:
        """Deal with a letter on the spot, which spares a task's turn. Only a free owner is asked."""
        return False

    def displaced(self) -> None:  # noqa: B027
        """A newer owner, here or on another node, has taken this address."""

    def cut_off(self, addresses: Container[str]) -> None:  # noqa: B027
        """Letters to and from these owners may have been lost, and the owners too."""

    async def recover(self, error: Exception) -> None:
        if isinstance(error, FencedError):
            return
        # The message could name the cards of a hand in progress. Where it was raised cannot.
        place = "".join(traceback.format_tb(error.__traceback__))
        log.error("%s failed with %s\n%s", self.address, type(error).__name__, place)

    def remind(self, letter: object) -> bool:
        """Put a letter in this owner's own mailbox."""
        if not self._is_free:
            if self.retired or len(self.mailbox) >= MAILBOX_LETTERS:
                return False
            self.mailbox.append(letter)
            return True
        self._is_free = False
        try:
            if not self.glance(letter):
                self.mailbox.appendleft(letter)
        except Exception as error:
            self.mailbox.appendleft(_Fault(error))
        if not self._is_on_errand:
            self._go_on()
        return True

    def retire(self) -> None:
        self.retired = True
        if self._is_free:
            self._go_on()

    async def run(self) -> None:
        """Until it has retired and its mailbox is empty."""
        work, loop = self.begin(), asyncio.get_running_loop()
        while True:
            try:
                await work
            except Exception as error:
                await self.recover(error)
            if not self.mailbox and not self.retired:
                self._sleep, self._is_free = loop.create_future(), True
                await self._sleep
            if not self.mailbox:
                return
            letter = self.mailbox.popleft()
            work = _raise(letter.error) if type(letter) is _Fault else self.handle(letter)

    def _go_on(self) -> None:
        self._is_free = not self.mailbox and not self.retired
        if not self._is_free and self._sleep is not None and not self._sleep.done():
            self._sleep.set_result(None)


async def _raise(error: Exception) -> None:
    raise error


class Errand:
    """A write that an owner begins at a glance. Its letters wait until `then` has been called."""

    __slots__ = ("_owner", "_then")

    def __init__(self, owner: Owner, store: Store, job: Job[None], then: Callable[[], None]) -> None:
        self._owner = owner
        self._then = then
        store.start_write(job, self)
        owner._is_on_errand = True

    def done(self) -> bool:
        return self._owner.retired

    def set_result(self, _value: object, /) -> None:
        try:
            self._then()
        except Exception as error:
            self._owner.mailbox.appendleft(_Fault(error))
        self._owner._is_on_errand = False
        self._owner._go_on()

    def set_exception(self, error: Exception, /) -> None:
        self._owner.mailbox.appendleft(_Fault(error))
        self._owner._is_on_errand = False
        self._owner._go_on()


class Post:
    """For a hall in one process. `cluster.post` carries it further."""

    def __init__(self, node: str = "") -> None:
        self.node = node
        self._owners: dict[str, Owner] = {}
        self._tasks: dict[asyncio.Task[None], None] = {}  # ordered, so that a seeded run repeats

    def send(self, address: str, letter: object) -> bool:
        """Never waits. False means that nobody is there."""
        owner = self._owners.get(address)
        return owner is not None and owner.remind(letter)

    def has(self, address: str) -> bool:
        return address in self._owners

    def holds(self, address: str) -> bool:
        """On this node."""
        return address in self._owners

    def node_of(self, address: str) -> str:
        return self.node

    def send_to_peers(self, address: str, letter: object) -> None:
        """To the local owner with this address on every other node."""

    async def expect(self, address: str) -> None:
        """Give an owner that should exist the time to be taken over from a dead node."""

    def open(self, owner: Owner) -> None:
        """Give the owner its address, which any earlier holder loses."""
        if earlier := self._owners.get(owner.address):
            earlier.displaced()
        self._owners[owner.address] = owner
        self.spawn(owner.run())

    def retire(self, owner: Owner) -> None:
        """Take no more letters for the owner. It still handles those that it has."""
        owner.retire()
        if self._owners.get(owner.address) is owner:
            del self._owners[owner.address]

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run work that ends when the hall does."""
        task = asyncio.create_task(work)
        self._tasks[task] = None
        task.add_done_callback(self._tasks.pop)
        return task

    async def close(self) -> None:
        for owner in list(self._owners.values()):
            self.retire(owner)
        while self._tasks:  # again for any that was cleaning up, or was started meanwhile
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks, timeout=0.1)
