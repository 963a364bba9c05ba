"""Owners, and the post between them. An owner is reached by its address, never as an object."""

import asyncio
import logging
import traceback
from abc import ABC, abstractmethod
from collections.abc import Coroutine
from typing import Any

MAILBOX_LETTERS = 100_000  # far above play: sockets are limited long before

log = logging.getLogger(__name__)


class Owner(ABC):
    """Handles its letters one at a time, so its state needs no lock."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.mailbox: asyncio.Queue[Any] = asyncio.Queue(MAILBOX_LETTERS)
        self.retired = False

    async def begin(self) -> None:  # noqa: B027
        """What to do before the first letter."""

    @abstractmethod
    async def handle(self, letter: Any) -> None: ...

    async def recover(self, error: Exception) -> None:
        # The message could name the cards of a hand in progress. Where it was raised cannot.
        place = "".join(traceback.format_tb(error.__traceback__))
        log.error("%s failed with %s\n%s", self.address, type(error).__name__, place)

    def remind(self, letter: object) -> bool:
        """Put a letter in this owner's own mailbox."""
        if self.retired or self.mailbox.full():
            return False
        self.mailbox.put_nowait(letter)
        return True


class Post:
    def __init__(self) -> None:
        self._owners: dict[str, Owner] = {}
        self._tasks: dict[asyncio.Task[None], None] = {}  # ordered, so that a seeded run repeats

    def send(self, address: str, letter: object) -> bool:
        """Never waits. False means that nobody is there."""
        owner = self._owners.get(address)
        return owner is not None and owner.remind(letter)

    def has(self, address: str) -> bool:
        return address in self._owners

    def open(self, owner: Owner) -> None:
        """Give the owner its address, which any earlier holder loses."""
        self._owners[owner.address] = owner
        self.spawn(self._run(owner))

    def retire(self, owner: Owner) -> None:
        """Take no more letters for the owner. It still handles those that it has."""
        owner.retired = True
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
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _run(self, owner: Owner) -> None:
        work = owner.begin()
        while True:
            try:
                await work
            except Exception as error:
                await owner.recover(error)
            if owner.retired and owner.mailbox.empty():
                return
            letter = await owner.mailbox.get()
            work = owner.handle(letter)
