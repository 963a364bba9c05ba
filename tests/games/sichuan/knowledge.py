"""Which tiles a viewer may know, worked out from the record alone and not by the game's own views."""

from collections import Counter

from kinghall.games.records import referee

SEATS, DEALT_EACH = 4, 13


def _drawn_ends(record):
    """At most how many tiles have left the front of the wall, and the back."""
    verbs = Counter(action.split()[0] for _, action in record["actions"])
    return verbs["discard"] + verbs["win"], verbs["kong"]


def _named(record, seat):
    """The tiles of its own that a seat's actions rest on. A win rests on them all."""
    words = [action.split() for by, action in record["actions"] if by == seat]
    if ["win"] in words or ["pass"] in words:
        return set(record["hands"][seat])
    return {tile for _, *tiles in words for tile in tiles}


def known_cards(record, viewer):
    """Most of the 27 kinds are soon seen, so this is only a bound. Exchanging tiles is the real test."""
    front, back = _drawn_ends(record)
    shown = [action.split()[1:] for _, action in record["actions"] if action.startswith(("discard", "kong"))]
    winners = [record["hands"][seat] for seat, action in record["actions"] if action == "win"]
    if winners or ("net" in referee(record) if front >= len(record["wall"]) else False):
        return {tile for pile in (*record["hands"], record["wall"]) for tile in pile}
    if viewer is None:
        return set().union(*shown)
    giver = (viewer - record["swap_to"]) % SEATS
    gifts = [action.split()[1:] for _, action in record["actions"] if action.startswith("swap")]
    received = _named(record, giver) if len(gifts) == SEATS else ()
    return set().union(
        *shown, record["hands"][viewer], received, record["wall"][:front], record["wall"][::-1][:back]
    )


def hidden_places(deck, record, viewer):
    """The wall that is not drawn yet, and the others' dealt tiles that nothing has rested on."""
    if "net" in referee(record):
        return []
    places = [at for at, tile in enumerate(deck) if not tile.startswith("L")]
    owners = [number // DEALT_EACH for number in range(SEATS * DEALT_EACH)] + [record.get("first", 0)]
    named = [_named(record, seat) for seat in range(SEATS)]
    front, back = _drawn_ends(record)
    held = [
        at for at, seat in zip(places, owners, strict=False) if seat != viewer and deck[at] not in named[seat]
    ]
    return held + places[len(owners) + front : len(places) - back]
