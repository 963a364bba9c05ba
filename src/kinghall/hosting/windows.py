"""What only the Windows package does: stop when its window is closed, and start with Windows."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

LAUNCHER = "KINGHALL_LAUNCHER"  # Kinghall.exe names itself in this variable
CLOSE_SECONDS = 4.5  # Windows waits five

_RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"
_CLOSING_EVENTS = (2, 5, 6)  # the window, the session, the system

_handlers: list[object] = []  # which Windows holds only a pointer to


def on_window_closed(stop: Callable[[], object], has_stopped: threading.Event) -> None:
    """Windows ends the process as soon as the handler returns, so it waits."""
    if sys.platform == "win32":
        import ctypes

        def handle(event: int) -> bool:
            if event in _CLOSING_EVENTS:
                stop()
                has_stopped.wait(CLOSE_SECONDS)
            return event in _CLOSING_EVENTS

        _handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_handlers[-1], True)


def starts_with_windows() -> bool | None:
    """None where it cannot."""
    if sys.platform == "win32" and LAUNCHER in os.environ:
        import winreg

        with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
            return bool(winreg.QueryValueEx(key, "Kinghall"))
        return False
    return None


def start_with_windows(*, on: bool) -> None:
    if sys.platform == "win32" and LAUNCHER in os.environ:
        import winreg

        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key, suppress(FileNotFoundError):
            if on:
                winreg.SetValueEx(
                    key, "Kinghall", 0, winreg.REG_SZ, f'"{os.environ[LAUNCHER]}" desktop --quiet'
                )
            else:
                winreg.DeleteValue(key, "Kinghall")
