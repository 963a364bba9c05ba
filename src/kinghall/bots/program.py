"""Someone else's bot, as a child process that is asked in lines of JSON: docs/developers/own-bots.md."""

import asyncio
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from subprocess import DEVNULL, PIPE
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from kinghall.games.rules import Seat, View
from kinghall.games.spec import GameSpec
from kinghall.language import say

MOST_LINE_BYTES = 4_096
EXIT_SECONDS = 5.0  # for a process that has been killed


class Question(Struct, frozen=True):
    game: str
    seat: Seat
    view: View
    legal: list[str]

    @classmethod
    def of(cls, game: GameSpec, state: Any, seat: Seat) -> "Question":
        return cls(game.id, seat, game.rules.view(state, seat), game.rules.legal(state, seat))


class _Answer(Struct, frozen=True):
    action: Annotated[str, Meta(max_length=200)]  # as a person's is


class ProgramError(Exception):
    """Why it is out of play. This never quotes the program, whose words could name cards."""


class Program(asyncio.SubprocessProtocol):
    """One process, from its first question until it fails or is stopped. It takes one question at a time."""

    def __init__(self, command: Sequence[str], folder: str = "", *, is_heard: bool = False) -> None:
        self._command, self._folder = command, folder
        self._stderr = None if is_heard else DEVNULL
        self._transport: asyncio.SubprocessTransport | None = None
        self._written = b""
        self._is_asked = False
        self._fault: str | None = None
        self._has_news, self._is_gone = asyncio.Event(), asyncio.Event()

    @property
    def has_started(self) -> bool:
        return self._transport is not None

    async def ask(self, question: Question, seconds: float) -> str:
        """Its action, which nobody has judged yet."""
        try:
            if not self.has_started and self._fault is None:
                await self._start()
            async with asyncio.timeout(seconds):
                line = await self._exchange(msgspec.json.encode(question) + b"\n")
            return msgspec.json.decode(line, type=_Answer).action
        except TimeoutError:
            self.stop(say("it took more than {seconds:g} s", seconds=seconds))
        except EOFError:
            pass
        except OSError as error:
            self.stop(say("it cannot start: {cause}", cause=error.strerror))
        except (ValueError, RecursionError):
            self.stop(say("its answer is not a JSON object with an action"))
        raise ProgramError(self._fault)

    def stop(self, fault: str = "") -> None:
        """For good, or a late answer would be taken for the next question's."""
        if self._fault is None:
            self._fault = fault
            self._has_news.set()
        if (transport := self._transport) is None or self._is_gone.is_set():
            return
        with suppress(OSError):
            if sys.platform == "win32":
                transport.kill()
            else:
                os.killpg(transport.get_pid(), signal.SIGKILL)  # with whatever a script has started

    async def close(self) -> None:
        self.stop()
        if self.has_started:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._is_gone.wait(), EXIT_SECONDS)

    def connection_made(self, transport: Any) -> None:
        self._transport = transport
        if self._fault is not None:
            self.stop()

    def pipe_data_received(self, fd: int, data: bytes | str) -> None:
        assert isinstance(data, bytes)
        if self._fault is not None:
            return
        self._written += data
        if len(self._written) > MOST_LINE_BYTES:
            self.stop(say("it wrote more than {limit:,} bytes", limit=MOST_LINE_BYTES))
        elif not self._is_asked or self._written.partition(b"\n")[2]:
            self.stop(say("it wrote a line that was not asked for"))
        elif self._written.endswith(b"\n"):
            self._has_news.set()

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        if fd == 1:
            self.stop(say("it has exited"))

    def process_exited(self) -> None:
        assert self._transport is not None
        self.stop(say("it has exited"))
        self._is_gone.set()
        self._transport.close()

    async def _start(self) -> None:
        # The hall's own variables may hold its database's password.
        environment = {name: text for name, text in os.environ.items() if not name.startswith("KINGHALL_")}
        await asyncio.get_running_loop().subprocess_exec(
            lambda: self,
            *self._command,
            stdin=PIPE,
            stdout=PIPE,
            stderr=self._stderr,
            cwd=self._folder or None,
            env=environment,
            start_new_session=sys.platform != "win32",
        )

    async def _exchange(self, line: bytes) -> bytes:
        if self._fault is None:
            assert self._transport is not None
            stdin: Any = self._transport.get_pipe_transport(0)
            self._has_news.clear()
            self._is_asked = True
            if not stdin.is_closing():
                stdin.write(line)
            await self._has_news.wait()
        answer, self._written, self._is_asked = self._written, b"", False
        if self._fault is not None:
            raise EOFError
        return answer
