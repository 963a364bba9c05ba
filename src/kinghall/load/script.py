"""Dou Dizhu as a scripted guest plays it: legal, cheap to work out, and about as long as people's hands.

It follows the events as a page does, so it asks the hall for nothing that a page would not.
"""

from typing import Any

from kinghall.games.doudizhu.choices import playable
from kinghall.games.doudizhu.plays import reading
from kinghall.games.rules import Seat
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import ranks, size, spell, tally

GAME = "doudizhu"


class Script:
    """Follows one seat's view and events, as they come off the wire."""

    def __init__(self, view: dict[str, Any]) -> None:
        self._seat: Seat = view["seat"]
        self._opening = "bid 3" if view["options"].get("bidding", "points") == "points" else "call"
        self._strict = view["options"].get("extras", "strict") == "strict"
        self._may_double = view["options"].get("doubling", False) and not view["doubles"]
        self._is_claimed = any(bid["word"] != "pass" for bid in view["bids"])
        self._is_crowned = view["landlord"] is not None
        self._cards = tally(view["hand"])
        self._last: tuple[Seat, Play] | None = None
        for played in view["plays"]:
            self._note_play(played)

    def see(self, event: dict[str, Any]) -> None:
        match event["e"]:
            case "played":
                self._note_play(event)
                self._cards -= tally(event["cards"]) if event["seat"] == self._seat else 0
            case "spoke":
                self._is_claimed |= event["word"] != "pass"
            case "crowned":
                self._is_crowned = True
                self._cards += tally(event["kitty"]) if event["seat"] == self._seat else 0
            case "doubled":
                self._may_double = False

    def action(self) -> str:
        if not self._is_crowned or self._may_double:
            return "pass" if self._is_claimed else self._opening
        to_beat = self._to_beat(self._seat)
        plays = playable(self._cards, to_beat, self._strict)
        if to_beat is None:
            return "play " + spell(min(plays, key=lambda cards: (ranks(cards)[0], -size(cards))))
        return next(("play " + spell(cards) for cards in plays), "pass")

    def _note_play(self, played: dict[str, Any]) -> None:
        if played["cards"]:
            seat = played["seat"]
            self._last = seat, reading(tally(played["cards"]), self._to_beat(seat), self._strict)

    def _to_beat(self, seat: Seat) -> Play | None:
        return None if self._last is None or self._last[0] == seat else self._last[1]
