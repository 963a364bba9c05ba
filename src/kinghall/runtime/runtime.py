"""Queues each actor's messages and carries out its effects: commit first, then adopt, send and schedule."""

import asyncio
import logging
import traceback
from collections import deque
from collections.abc import Callable, Coroutine, Iterable
from functools import partial
from time import perf_counter
from typing import Any

from msgspec import Struct

from kinghall.runtime.actor import Actor, Displaced, Effects, Failed, Started, Work
from kinghall.store.journal import FencedError
from kinghall.store.store import Store, together
from kinghall.world import Clock, DeniedError

MAILBOX_MESSAGES = 100_000  # far above play: sockets are limited long before

log = logging.getLogger(__name__)


class _Pending(Struct):
    """Effects that wait for their job."""

    message: object
    effects: Effects[Any]
    began: float
    outcome: object = None  # the job's result, or what it raised


class _Mailbox:
    __slots__ = ("actor", "is_busy", "messages", "timers")

    def __init__(self, actor: Actor[Any]) -> None:
        self.actor = actor
        self.messages: deque[object] = deque()
        self.is_busy = False  # it is about to be handed a message, or waits for a job
        self.timers: dict[type, asyncio.TimerHandle] = {}


class Runtime:
    """For a hall in one process. `cluster.router` reaches actors on other nodes as well."""

    def __init__(self, store: Store, clock: Clock, node: str = "") -> None:
        self.node = node
        self.name: str | None = None  # by which a proxy can be asked for this node
        self._store = store
        self._clock = clock
        self._mailboxes: dict[str, _Mailbox] = {}
        self._ready: deque[_Mailbox] = deque()
        self._tasks: dict[asyncio.Task[None], None] = {}  # ordered, so that a seeded run repeats
        self._is_due = self._is_closed = False

    def has(self, address: str) -> bool:
        return address in self._mailboxes

    def holds(self, address: str) -> bool:
        """On this node."""
        return address in self._mailboxes

    def home_for(self, players: Iterable[str]) -> str:
        """The node for a new table, given its people's addresses."""
        return self.node

    async def expect(self, addresses: Iterable[str], message: object) -> object:
        """Gives the message back, once actors that should exist have had time to be taken over."""
        return message

    def open(self, actor: Actor[Any]) -> None:
        """Give the actor its address, which any earlier holder loses."""
        if earlier := self._mailboxes.get(actor.address):
            self._post(earlier, Displaced())
        self._mailboxes[actor.address] = _Mailbox(actor)
        self.announce(actor, is_open=True)
        self._post(self._mailboxes[actor.address], Started())

    def announce(self, actor: Actor[Any], *, is_open: bool) -> None:
        """To the other nodes, if there are any."""

    def actors(self) -> list[Actor[Any]]:
        return [mailbox.actor for mailbox in self._mailboxes.values()]

    def send(self, address: str, message: object) -> None:
        if (mailbox := self._mailboxes.get(address)) is not None:
            self._post(mailbox, message)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run work that ends when the hall does."""
        task = asyncio.create_task(work)
        self._tasks[task] = None
        task.add_done_callback(self._tasks.pop)

    async def close(self) -> None:
        """Just stop: the journal holds all that the next start needs."""
        self._is_closed = True
        for mailbox in list(self._mailboxes.values()):
            self._retire(mailbox)
        while self._tasks:  # again for any that was cleaning up, or was started meanwhile
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks, timeout=0.1)

    def _post(self, mailbox: _Mailbox, message: object) -> None:
        if not mailbox.actor.is_retired and len(mailbox.messages) < MAILBOX_MESSAGES:
            mailbox.messages.append(message)
            if not mailbox.is_busy:
                mailbox.is_busy = True
                self._wake(mailbox)

    def _wake(self, mailbox: _Mailbox) -> None:
        """Not at once: like handlers then run one after another, while their code is in the CPU's cache."""
        self._ready.append(mailbox)
        if not self._is_due:
            self._is_due = True
            self._clock.call_soon(self._run)

    def _run(self) -> None:
        try:
            while self._ready and not self._is_closed:
                self._take_turn(self._ready.popleft())
        finally:
            self._is_due = False

    def _take_turn(self, mailbox: _Mailbox) -> None:
        while mailbox.messages:
            message = mailbox.messages.popleft()
            try:
                if type(message) is _Pending:
                    pending, message = message, message.message
                    self._finish(mailbox, pending)
                    continue
                began, effects = perf_counter(), mailbox.actor.handle(message)
                if effects.writes or effects.read or effects.wait_for:
                    return self._begin(mailbox, _Pending(message, effects, began))
                self._carry_out(mailbox, effects)
            except Exception as error:
                self._fail(mailbox, message, error)
        mailbox.is_busy = False
        return None

    def _begin(self, mailbox: _Mailbox, pending: _Pending) -> None:
        def go_on(outcome: object) -> None:
            pending.outcome = outcome
            mailbox.messages.appendleft(pending)
            self._wake(mailbox)

        effects = pending.effects
        if effects.writes:
            self._store.start_write(together(effects.writes), go_on)
        elif effects.read:
            self._store.start_read(effects.read, go_on)
        elif effects.wait_for:
            self.spawn(_await(partial(_outcome_of, effects.wait_for), go_on))

    def _finish(self, mailbox: _Mailbox, pending: _Pending) -> None:
        if isinstance(pending.outcome, Exception):
            raise pending.outcome
        self._carry_out(mailbox, pending.effects)
        if pending.outcome is not None:
            mailbox.messages.appendleft(pending.outcome)
        if pending.effects.timings is not None:
            pending.effects.timings.note(perf_counter() - pending.began)

    def _carry_out(self, mailbox: _Mailbox, effects: Effects[Any]) -> None:
        mailbox.actor.state = effects.state
        if effects.retires:
            self._retire(mailbox)
        for actor in effects.opens:
            self.open(actor)
        for to, message in effects.sends:
            if isinstance(to, str):
                self.send(to, message)
            else:
                to.send(message)
        for delay_ms, message in () if mailbox.actor.is_retired else effects.timers:
            if earlier := mailbox.timers.get(type(message)):
                earlier.cancel()
            mailbox.timers[type(message)] = self._clock.call_later(
                delay_ms, partial(self._post, mailbox, message)
            )
        for work in effects.work:
            self.spawn(_await(work, partial(self._post, mailbox)))
        if effects.reminders:
            mailbox.messages.extendleft(reversed(effects.reminders))

    def _fail(self, mailbox: _Mailbox, message: object, error: Exception) -> None:
        if not isinstance(error, DeniedError | FencedError):
            # The error's text could name the cards of a hand in progress. Where it was raised cannot.
            place = "".join(traceback.format_tb(error.__traceback__))
            log.error("%s failed with %s\n%s", mailbox.actor.address, type(error).__name__, place)
        if isinstance(message, Failed) and isinstance(message.message, Failed):
            self._retire(mailbox)  # it cannot even give up
        else:
            mailbox.messages.appendleft(Failed(error, message))

    def _retire(self, mailbox: _Mailbox) -> None:
        mailbox.actor.is_retired = True
        while mailbox.timers:
            mailbox.timers.popitem()[1].cancel()
        if self._mailboxes.get(mailbox.actor.address) is mailbox:
            del self._mailboxes[mailbox.actor.address]
            self.announce(mailbox.actor, is_open=False)


async def _await(work: Work, hear: Callable[[object], None]) -> None:
    hear(await work())


async def _outcome_of(work: Work) -> object:
    """Its result or what it raised, as the store reports a job."""
    try:
        return await work()
    except Exception as error:
        return error
