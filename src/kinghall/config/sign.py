"""The hall's own name, emblem and welcome."""

import unicodedata

import regex
from msgspec import Struct

from kinghall.config.reading import ConfigError

_LONGEST = {"name": 12, "emblem": 1, "welcome": 60}


class Sign(Struct, frozen=True, omit_defaults=True):
    """What is empty is Kinghall's own."""

    name: str = ""
    emblem: str = ""
    welcome: str = ""


def resolve(**typed: str) -> Sign:
    lines = {key: " ".join(unicodedata.normalize("NFC", text).split()) for key, text in typed.items()}
    for key, line in lines.items():
        if len(line) > 20 * _LONGEST[key] or len(regex.findall(r"\X", line)) > _LONGEST[key]:
            raise ConfigError(key, "at most {longest} characters", longest=_LONGEST[key])
        if regex.search(r"(?V1)[\p{C}--[\u200c\u200d]]", line):
            raise ConfigError(key, "it has a hidden character")
    return Sign(**lines)
