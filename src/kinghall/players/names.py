"""Names that players choose."""

import unicodedata

import regex

LONGEST = 10  # characters as people see them
_MOST_CODE_POINTS = 80

# A joiner may sit inside an emoji, but nothing may hide text, turn it around or break its line.
_HIDDEN = regex.compile(
    r"(?V1)[[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]--[\u200d\ufe0f]]|\p{M}{4}"
)
_SHOWS_SOMETHING = regex.compile(r"^[\p{L}\p{N}\p{S}\p{P}]")


def clean(typed: str) -> str | None:
    """The name as it will be kept, or None if it cannot be one."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > _MOST_CODE_POINTS or _HIDDEN.search(name) or not _SHOWS_SOMETHING.match(name):
        return None
    return name if len(regex.findall(r"\X", name)) <= LONGEST else None
