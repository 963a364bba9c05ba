"""Reading the host's TOML, with errors that name the key and the cause."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from kinghall.world import HostError

T = TypeVar("T")

MAX_BYTES = 1_000_000

_PLAIN_WORDS = {
    "Object contains unknown field": "there is no setting",
    "Object missing required field": "it needs",
    "Invalid enum value": "it cannot be",
    "`int`": "a whole number",
    "`float`": "a number with a fraction",
    "`str`": "text",
    "`bool`": "true or false",
    "`object`": "a table",
    "`array`": "a list",
    "Expected": "expected",
}


class ConfigError(HostError):
    def __init__(self, key: str, cause: str) -> None:
        super().__init__(f"{key}: {cause}" if key else cause)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ConfigError("", f"cannot be read: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise ConfigError("", f"larger than the limit of {MAX_BYTES:,} bytes")
    try:
        # Text pasted from a web page brings no-break spaces.
        return tomllib.loads(re.sub(r"\r\n?", "\n", _text(data)).replace("\N{NO-BREAK SPACE}", " "))
    except (ValueError, RecursionError) as error:
        raise ConfigError("", f"not valid TOML: {error}") from None


def convert(value: object, kind: type[T], key: str) -> T:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).replace(" | null`", "`").partition(" - at `")
        place = place.partition("$")[2].removesuffix("`").removesuffix("[...]")
        for jargon, plain in _PLAIN_WORDS.items():
            cause = cause.replace(jargon, plain)
        raise ConfigError((key + place).lstrip("."), cause) from None


def require_known(name: str, known: list[str], key: str) -> None:
    if name not in known:
        raise ConfigError(f"{key}.{name}", f"unknown; choose from {', '.join(known)}")


def _text(data: bytes) -> str:
    """Notepad saves UTF-8 with or without a mark, UTF-16, or in China GBK."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("gb18030", errors="replace")
