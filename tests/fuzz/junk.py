"""Seeded input that is nearly right, so that it gets far. KINGHALL_FUZZ=N tries N times as much."""

import json
import os
from typing import get_args

from msgspec import inspect

EFFORT = int(os.environ.get("KINGHALL_FUZZ", "1"))

TEXTS = (
    *("", " ", "a\0b", "\0", "\ud800", "\u202e", "令狐冲", "👨‍👩‍👧", "x" * 300, "a\r\nb", "²", "٣", "ß"),
    *(
        "'; --",
        "%",
        "%s",
        "{0}",
        "<b>",
        "..",
        "-1",
        "9" * 30,
        "play",
        "play 3s 3s",
        "bid 9",
        "raise " + "9" * 30,
    ),
)
NUMBERS = (0, -1, 1, 2, 7, 255, 2**31 - 1, 2**31, 2**53, 2**63, -(2**63) - 1, 10**30, 0.5, 1e308)
ODDITIES = (*TEXTS, *NUMBERS, None, True, False, [], {}, [[]], [None], {"": {}}, ["a", "a"])


def shaped(random, kind, words, texts=TEXTS):
    """A value of a msgspec type's shape. `words` are texts that mean something, by field."""

    def make(info, name):
        match info:
            case inspect.UnionType():
                return make(random.choice(info.types), name)
            case inspect.StructType():
                tag = {info.tag_field: info.tag} if info.tag_field else {}
                chosen = (field for field in info.fields if field.required or random.random() < 0.5)
                return tag | {field.encode_name: make(field.type, field.name) for field in chosen}
            case inspect.LiteralType():
                return random.choice(info.values)
            case inspect.StrType():
                return random.choice(words[name] if name in words and random.random() < 0.7 else texts)
            case inspect.IntType():
                return random.choice([1, 2, 3, info.le or (info.lt or 2**63) - 1, random.choice(NUMBERS)])
            case inspect.BoolType():
                return random.random() < 0.5
            case inspect.NoneType():
                return None
            case inspect.DictType():
                return random.choice([{}, {random.choice(words.get(name, TEXTS)): random.choice(ODDITIES)}])
            case inspect.CollectionType():
                return [make(info.item_type, name) for _ in range(random.randrange(3))]
        return random.choice(ODDITIES)

    return make(inspect.type_info(kind), "")


def with_nuls(random, kind, words):
    """PostgreSQL refuses a NUL, so each text field of each kind of message gets one in turn."""
    for one in get_args(kind) or [kind]:
        fields = getattr(inspect.type_info(one), "fields", ())
        for field in (field for field in fields if "StrType" in repr(field.type)):
            plain = shaped(random, one, words, ["plain words"])
            yield json.dumps(plain | {field.encode_name: "ab\0cdefgh"}).encode()


def spoiled(random, value):
    """A copy with one part replaced, dropped or added."""
    if not (value and isinstance(value, dict | list)) or random.random() < 0.05:
        return random.choice(TEXTS if isinstance(value, str) and random.random() < 0.6 else ODDITIES)
    copy = value.copy()
    key = random.choice(list(copy)) if isinstance(copy, dict) else random.randrange(len(copy))
    if (dice := random.random()) < 0.1:
        del copy[key]
    elif dice < 0.15 and isinstance(copy, dict):
        copy[random.choice(TEXTS)] = copy[key]
    elif dice < 0.2 and isinstance(copy, list):
        copy.append(copy[key])
    else:
        copy[key] = spoiled(random, copy[key])
    return copy


def torn(random, data):
    at = random.randrange(len(data) + 1)
    wedge = random.choice([b"", random.randbytes(3), b"[" * 1_200, b'{"a":' * 250, b'"', b"\n", b"9" * 40])
    return data[:at] + wedge + data[random.choice([at, at + 1, len(data)]) :]


def encoded(random, value):
    dice = random.random()
    data = json.dumps(spoiled(random, value) if dice < 0.2 else value).encode()
    return torn(random, data) if dice > 0.9 else data
