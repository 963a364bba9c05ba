"""Names that players choose, and what they type in chat."""

import unicodedata

import regex

LONGEST = 10  # characters as people see them
_CODE_POINTS_EACH = 8

# A joiner may sit inside an emoji, but nothing may hide text, turn it around or break its line.
_HIDDEN = regex.compile(
    r"(?V1)[[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]--[\u200d\ufe0f]]|\p{M}{4}"
)
_SHOWS_SOMETHING = regex.compile(r"^[\p{L}\p{N}\p{S}\p{P}]")


def clean(typed: str) -> str | None:
    """The name as it will be kept, or None if it cannot be one."""
    return plain_text(typed, LONGEST)


def plain_text(typed: str, longest: int) -> str | None:
    """One visible line of at most so many characters, as people see them."""
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(text) > longest * _CODE_POINTS_EACH or _HIDDEN.search(text) or not _SHOWS_SOMETHING.match(text):
        return None
    return text if len(regex.findall(r"\X", text)) <= longest else None
