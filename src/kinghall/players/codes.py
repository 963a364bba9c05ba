"""Codes that people read out and type, in letters that cannot be mistaken for each other."""

import unicodedata
from random import Random

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", " -_")


def draw(random: Random, length: int) -> str:
    return "".join(random.choices(_LETTERS, k=length))


def read(typed: str) -> str:
    """Empty for what could be no code."""
    code = unicodedata.normalize("NFKC", typed).strip().upper().translate(_LOOKALIKES)
    return code if code.isascii() and code.isalnum() else ""
