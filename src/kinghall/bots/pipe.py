"""An engine's process, to which the hall speaks in lines."""

import asyncio
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Iterable
from contextlib import suppress

from kinghall.config.engines import Command


class Pipe:
    def __init__(self, command: Command) -> None:
        self._command = command
        self._process: Process | None = None

    @property
    def is_open(self) -> bool:
        return self._process is not None

    async def open(self) -> None:
        self._process = await asyncio.create_subprocess_exec(
            *self._command.command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, cwd=self._command.folder or None
        )

    def close(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(ProcessLookupError):
                process.kill()

    async def say(self, lines: Iterable[str], ending: str = "\n") -> None:
        stdin = self._process and self._process.stdin
        if not stdin or stdin.is_closing():
            raise EOFError("it has exited")
        stdin.write("".join(line + ending for line in lines).encode())
        await stdin.drain()

    async def hear(self) -> str:
        stdout = self._process and self._process.stdout
        if not stdout or not (line := await stdout.readline()):
            raise EOFError("it has exited")
        return line.decode(errors="replace").strip()
