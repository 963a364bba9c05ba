"""What the hall says to its host, in the system's language. The English text is the key to the Chinese."""

import os
import sys
import tomllib
from functools import cache
from importlib.resources import files


def is_chinese() -> bool:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if chosen := os.environ.get(name):
            return chosen.lower().startswith("zh")
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == 0x04)
    return False


def say(text: str, /, **blanks: object) -> str:
    return (in_chinese(text) if is_chinese() else text).format_map(blanks)


def in_chinese(text: str) -> str:
    return chinese().get(text, text)


@cache
def chinese() -> dict[str, str]:
    return tomllib.loads((files("kinghall") / "zh_CN.toml").read_text(encoding="utf-8"))
