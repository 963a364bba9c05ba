"""A scripted guest's side of the socket's protocol: it finds a table, plays its hand, and finds another."""

import random
import secrets
from itertools import count
from time import perf_counter
from typing import Any, NamedTuple, TypeAlias

import msgspec

from kinghall.fair.header import pledge
from kinghall.games.arena import Level
from kinghall.games.registry import GAMES
from kinghall.games.rules import Seat
from kinghall.load.figures import Figures
from kinghall.load.script import GAME, Script

Message: TypeAlias = dict[str, Any] | list[Any]
Stamps: TypeAlias = dict[str, dict[tuple[Seat | None, int], float]]  # when each prompt was answered, by hand

OUT_OF_RANGE = frozenset({"broke", "too_poor", "too_rich"})

_DICE = random.Random()


class GoneError(Exception):
    """The guest has had enough, or their gold no longer suits the first arena."""


class Taste(NamedTuple):
    game: str = GAME
    bots: Level | None = None  # it fills a room with these, and does not queue with people


class Sitting:
    """One connection's worth. `hear` gives what to answer at once, and `act` what to send after thinking."""

    def __init__(self, taste: Taste, figures: Figures, stamps: Stamps) -> None:
        self._game, self._bots = GAMES[taste.game], taste.bots
        self._figures = figures
        self._stamps = stamps
        self._hand = self._action = self._room = ""
        self._nonce = secrets.token_hex(32)
        self._ids = count(secrets.randbits(30))  # apart from those of its earlier connections
        self._seat: Seat | None = None
        self._script: Script | None = None
        self._prompts: dict[Seat | None, int] = {}
        self._answered: int | None = None
        self._is_looking = self._is_view_fresh = self._stays = False

    def is_awaited(self) -> bool:
        return not self._is_looking and self._prompts.get(self._seat, self._answered) != self._answered

    def act(self) -> Message:
        """With no script it first asks for its view, since only a page can fold the game's events."""
        self._is_looking = self._script is None
        return {"t": "sync"} if self._script is None else self._say(self._script.action())

    def hear(self, notice: Message) -> list[Message]:
        if isinstance(notice, list):
            self._follow(*notice)
            return []
        match notice["t"]:
            case "lobby" if not self._room:
                return self._find_table()
            case "match":
                return self._keep_room(notice)
            case "parted":
                self._room = ""
            case "table":
                return self._sit(notice)
            case "dealt":
                self._pick_up(notice)
            case "ended":
                if self._seat == 0 and not notice["sheet"]["void"]:
                    self._figures.finished(self._hand)
                return self._after_hand(notice)
            case "refused":
                self._note_refusal(notice["code"])
        return []

    def _find_table(self) -> list[Message]:
        self._prompts, self._is_looking, game = {}, False, self._game
        if self._bots is None:
            where = {"game": game.id, "arena": game.arenas[0].id, "people_only": True}
            return [{"t": "join", "pledge": self._pledge(), **where}]
        terms = {"game": game.id, "rules": {}, "seats": game.table_size, "hands": 1, "bots": self._bots}
        return [{"t": "ready", "pledge": self._pledge(), "people_only": False}, {"t": "openroom", **terms}]

    def _keep_room(self, room: dict[str, Any]) -> list[Message]:
        is_new, self._room = room["id"] != self._room, room["id"]
        if room["phase"] == "over":
            return [{"t": "quit"}]
        if not is_new or room["phase"] != "gathering":
            return []
        bots = [{"t": "addbot", "seat": seat} for seat in range(len(room["contenders"]), room["seats"])]
        return [*bots, {"t": "prepare", "on": True}]

    def _pledge(self) -> str:
        self._nonce = secrets.token_hex(32)
        return pledge(self._nonce)

    def _sit(self, table: dict[str, Any]) -> list[Message]:
        was_looking, self._is_looking = self._is_looking, False
        if table["hand"] != self._hand:
            self._stamps.pop(self._hand, None)
        self._hand, self._seat, self._prompts = table["hand"], table["seat"], {}
        self._stays = bool(table.get("lingers") or table.get("match"))
        if table["sheet"] is not None:
            return self._after_hand(table)
        if table["view"] is not None:
            self._pick_up(table)
            return [self._as_novice(table["view"])] if was_looking and self.is_awaited() else []
        # Otherwise it pledged on an earlier connection, or has revealed already.
        if pledge(self._nonce) not in table["header"]:
            return []
        return [{"t": "reveal", "hand": self._hand, "nonce": self._nonce, "pledge": self._pledge()}]

    def _after_hand(self, notice: dict[str, Any]) -> list[Message]:
        self._prompts = {}
        if notice["sheet"]["void"]:
            return []
        return [{"t": "proceed", "hand": self._hand}] if self._stays else self._find_table()

    def _pick_up(self, notice: dict[str, Any]) -> None:
        self._is_view_fresh = True
        self._script, self._answered = Script(notice["view"]) if self._game.id == GAME else None, None
        self._prompts = {seat: prompt for seat, prompt, _ in notice["turns"]}

    def _as_novice(self, view: dict[str, Any]) -> Message:
        return self._say(self._game.bot(msgspec.convert(view, self._game.view_type), "novice", _DICE))

    def _say(self, action: str) -> Message:
        self._action, self._answered = action, self._prompts[self._seat]
        self._stamps.setdefault(self._hand, {})[self._seat, self._answered] = perf_counter()
        return [self._hand, next(self._ids), self._answered, action]

    def _note_refusal(self, code: str) -> None:
        if code in OUT_OF_RANGE:
            raise GoneError
        if self._script is None and not self._is_view_fresh:  # another seat, or the table, was quicker
            self._answered = None
        else:
            self._figures.errors[f"refused: {code}"] += 1

    def _follow(
        self,
        _n: int,
        events: list[dict[str, Any]],
        turns: list[Any],
        ack: int | None = None,
        _banks: object = (),
    ) -> None:
        before, self._prompts = self._prompts, {seat: prompt for seat, prompt, _ in turns}
        self._is_view_fresh = False
        if ack is not None and self._seat is not None:
            self._figures.acknowledged(self._hand, self._seat, self._action)
            self._answered = None  # a prompt may outlast an action, as it does a look at the cards
        sent = self._stamps.get(self._hand, {})
        for turn in before.items() - self._prompts.items():
            if turn[0] != self._seat and turn in sent:
                self._figures.arrived(sent[turn])
        if self._script is not None:
            for event in events:
                self._script.see(event)
