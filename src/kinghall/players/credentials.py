"""User names, passwords and recovery codes: their forms, and their hashes."""

import hashlib
import unicodedata
from functools import cache
from random import Random

import regex
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from kinghall.players import codes, names

SHORTEST_PASSWORD = 8
_RECOVERY_LETTERS = 20  # 100 bits

_USERNAME = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{1,23}")
_HASHER = PasswordHasher()


def username(typed: str) -> str | None:
    name = unicodedata.normalize("NFKC", typed).strip()
    bare = names.without_shapers(name)
    hides = regex.search(r"\p{Default_Ignorable_Code_Point}", bare)
    return name if _USERNAME.fullmatch(bare) and not hides else None


def folded(typed: str) -> str:
    """What only shapes its letters does not tell two user names apart."""
    return names.without_shapers(username(typed) or "").casefold()


def is_acceptable(password: str) -> bool:
    return len(regex.findall(r"\X", password)) >= SHORTEST_PASSWORD and len(set(password)) > 2


def hash_password(password: str) -> str:
    """Slow on purpose: call it off the event loop."""
    return _HASHER.hash(_plain(password))


def matches(password_hash: str | None, password: str) -> bool:
    """As slow for an unknown user as for a wrong password."""
    try:
        return _HASHER.verify(password_hash or _decoy(), _plain(password)) and password_hash is not None
    except VerificationError:
        return False


def recovery_code(key: str) -> str:
    """The same for the same key, so that a request whose reply was lost can be sent again."""
    return "-".join(regex.findall("....", codes.draw(Random(f"recovery {key}"), _RECOVERY_LETTERS)))


def recovery_hash(typed: str) -> str:
    return hashlib.sha256(codes.read(typed).encode()).hexdigest()


def _plain(password: str) -> str:
    """Two keyboards may send the same letter in different forms."""
    return unicodedata.normalize("NFKC", password)


@cache
def _decoy() -> str:
    return _HASHER.hash("")
