"""Reading the host's TOML, with errors that name the key and the cause."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from kinghall.language import in_chinese, is_chinese
from kinghall.world import HostError

T = TypeVar("T")

MAX_BYTES = 1_000_000

_PLAIN_WORDS = {
    "Object contains unknown field": ("there is no setting", "没有这项设置："),
    "Object missing required field": ("it needs", "缺少"),
    "Invalid enum value": ("it cannot be", "不能是"),
    "`int`": ("a whole number", "整数"),
    "`float`": ("a number with a fraction", "小数"),
    "`str`": ("text", "文字"),
    "`bool`": ("true or false", "true 或 false"),
    "`object`": ("a table", "表"),
    "`array`": ("a list", "列表"),
    "Expected": ("expected", "应为"),
    ", got": (", got", "，却是"),
    "of length": ("of length", "，长度"),
}


class ConfigError(HostError):
    """It keeps its cause in both languages, since the console speaks its browser's."""

    def __init__(self, key: str, text: str, /, **blanks: object) -> None:
        self.key, self.causes = key, (text.format_map(blanks), in_chinese(text).format_map(blanks))
        Exception.__init__(self)

    def __str__(self) -> str:
        return f"{self.key}: " * bool(self.key) + self.causes[is_chinese()]


def read_toml(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ConfigError("", "cannot be read: {cause}", cause=error.strerror) from None
    if len(data) > MAX_BYTES:
        raise ConfigError("", "larger than the limit of {limit:,} bytes", limit=MAX_BYTES)
    try:
        # Text pasted from a web page brings no-break spaces.
        return tomllib.loads(re.sub(r"\r\n?", "\n", _text(data)).replace("\N{NO-BREAK SPACE}", " "))
    except (ValueError, RecursionError) as error:
        raise ConfigError("", "not valid TOML: {error}", error=error) from None


def convert(value: object, kind: type[T], key: str, *, strict: bool = True) -> T:
    try:
        return msgspec.convert(value, kind, strict=strict)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).replace(" | null`", "`").partition(" - at `")
        place = place.partition("$")[2].removesuffix("`").removesuffix("[...]")
        refusal, english, chinese = ConfigError((key + place).lstrip("."), ""), cause, in_chinese(cause)
        for jargon, plain in _PLAIN_WORDS.items():
            english, chinese = english.replace(jargon, plain[0]), chinese.replace(jargon, plain[1])
        refusal.causes = english, chinese
        raise refusal from None


def require_known(name: str, known: list[str], key: str) -> None:
    if name not in known:
        raise ConfigError(f"{key}.{name}", "unknown; choose from {names}", names=", ".join(known))


def _text(data: bytes) -> str:
    """Notepad saves UTF-8 with or without a mark, UTF-16, or in China GBK."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("gb18030", errors="replace")
