"""Reads what a page was sent for cards that its seat may not know."""

import json
import re

CARD = re.compile(r'"([3-9TJQKA2][shcd]|B|R)"')
FACE_UP = ("played", "crowned", "revealed")


def cards_in(message) -> set[str]:
    return set(CARD.findall(json.dumps(message)))


def leaks(heard: list[dict], dealt: list[str]) -> set[str]:
    """Cards in any notice of one hand that were neither the seat's own nor face up by then."""
    known, leaked = set(dealt), set()
    for notice in heard:
        # A whole view, after a reload, may hold plays that were made while the page was away.
        view = notice.get("view") or {}
        face_up = [event for event in notice.get("events", []) if event["e"] in FACE_UP]
        known |= cards_in([face_up, view.get("plays")])
        if view.get("landlord") is not None:
            known |= cards_in(view["kitty"])
        leaked |= cards_in(notice) - known
    return leaked
