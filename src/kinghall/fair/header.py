"""The header that fixes every input of a deal before any nonce is known. See docs/players/fairness.md."""

import hashlib
from typing import Any

import msgspec
from msgspec import Struct

OPEN = 1  # the secret is opened after the hand
SEALED = 2  # only the cards that a player saw are opened


class Header(Struct, frozen=True, kw_only=True, omit_defaults=True):
    scheme: int
    hand: str
    game: str
    rules: dict[str, Any]
    carry: dict[str, int | str]
    commitment: str  # the pledge of the server's secret, or the root of its sealed deck
    pledges: tuple[str | None, ...]  # by seat; None for a bot, or a page that sent none
    shared: str | None = None  # hashed in the header's place, so that many tables get the same cards

    def text(self) -> str:
        return msgspec.json.encode(self).decode()


_DECODER = msgspec.json.Decoder(Header)


def parse(text: str) -> Header:
    return _DECODER.decode(text)


def pledge(nonce: str) -> str:
    """The hash that binds its sender to a 32-byte value, both in hex."""
    return hashlib.sha256(bytes.fromhex(nonce)).hexdigest()
