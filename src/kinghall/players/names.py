"""Names that players choose, and whatever else they and the host type."""

import unicodedata

import regex

LONGEST = 10  # characters as people see them
_CODE_POINTS_EACH = 10

# These show nothing themselves, but choose the form of what they follow.
_SHAPERS = regex.compile(
    r"""(?V1x)
    (?<=[\p{L}\p{M}]) [\u200c\u200d\u180b-\u180f]{1,2}      # Persian, Sinhala, Hindi, Mongolian
    | (?<=\p{Han}) [\ufe00-\ufe02\U000e0100-\U000e01ef]     # a variant of a Chinese character
    | (?<=\p{Emoji}) \ufe0e
    | (?<=\U0001f3f4) [\U000e0061-\U000e007a]{5} \U000e007f  # a region's flag
    """
)
# A joiner may sit inside an emoji, but nothing may hide text, turn it around or break its line.
# A script's own marks run to six on a letter, as in Burmese; the shared accents pile up over other lines.
_HIDDEN = regex.compile(
    r"(?V1)[[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]--[\u200d\ufe0f]]"
    r"|[\p{M}&&\p{Script=Inherited}]{4}|\p{M}{8}|(\p{M})\1\1"
)
_ACCENTS = regex.compile(r"[\u0300-\u036f]")
_SHOWS_SOMETHING = regex.compile(r"^[\p{L}\p{N}\p{S}\p{P}]")


def clean(typed: str) -> str | None:
    """The name as it will be kept, or None if it cannot be one."""
    return plain_text(typed, LONGEST)


def plain_text(typed: str, longest: int) -> str | None:
    """One visible line of at most so many characters, as people see them."""
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    bare = without_shapers(text)
    if len(text) > longest * _CODE_POINTS_EACH or _HIDDEN.search(bare) or not _SHOWS_SOMETHING.match(bare):
        return None
    return text if len(regex.findall(r"\X", text)) <= longest else None


def plain_lines(typed: str, longest: int) -> str | None:
    """The same, but its line breaks are kept."""
    if plain_text(typed, longest) is None:
        return None
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFC", typed).splitlines())
    return regex.sub(r"\n{3,}", "\n\n", "\n".join(lines).strip())


def without_shapers(text: str) -> str:
    return _SHAPERS.sub("", text)


def searchable(text: str) -> str:
    """Without case, width or accents."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", without_shapers(text)).casefold())
