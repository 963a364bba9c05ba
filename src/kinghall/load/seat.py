"""A scripted guest's side of the socket's protocol: it queues, plays its hand, and queues again."""

import secrets
from time import perf_counter
from typing import Any, TypeAlias

from kinghall.fair.header import pledge
from kinghall.games.rules import Seat
from kinghall.load.figures import Figures
from kinghall.load.script import GAME, Script

Message: TypeAlias = dict[str, Any] | list[Any]
Stamps: TypeAlias = dict[
    tuple[str, Seat, int], list[float]
]  # by hand, seat and prompt: once for each watcher

OUT_OF_RANGE = frozenset({"broke", "too_poor", "too_rich"})


class GoneError(Exception):
    """The guest has had enough, or their gold no longer suits the first arena."""


class Sitting:
    """One connection's worth. `hear` gives what to answer at once, and `act` what to send after thinking."""

    def __init__(self, figures: Figures, stamps: Stamps) -> None:
        self._figures = figures
        self._stamps = stamps
        self._arena = self._hand = self._action = ""
        self._nonce = secrets.token_hex(32)
        self._seat: Seat = 0
        self._script: Script | None = None
        self._prompts: dict[Seat, int] = {}
        self._answered: int | None = None

    def is_awaited(self) -> bool:
        return self._prompts.get(self._seat, self._answered) != self._answered

    def act(self) -> Message:
        assert self._script is not None
        self._action, prompt = self._script.action(), self._prompts[self._seat]
        self._answered = prompt
        self._stamps[self._hand, self._seat, prompt] = [perf_counter()] * 2
        return [self._hand, prompt, prompt, self._action]  # a prompt is answered once, so its id will do

    def hear(self, notice: Message) -> Message | None:
        if isinstance(notice, list):
            self._follow(*notice)
            return None
        match notice["t"]:
            case "welcome":
                self._arena = next(one for one in notice["games"] if one["game"] == GAME)["arenas"][0]["id"]
            case "lobby":
                return self._join()
            case "table":
                return self._sit(notice)
            case "dealt":
                self._pick_up(notice)
            case "ended" if not notice["sheet"]["void"]:
                if self._seat == 0:
                    self._figures.finished(self._hand)
                return self._join()
            case "refused" if notice["code"] in OUT_OF_RANGE:
                raise GoneError
            case "refused":
                self._figures.errors[f"refused: {notice['code']}"] += 1
        return None

    def _join(self) -> Message:
        self._prompts = {}
        return {
            "t": "join",
            "pledge": self._pledge(),
            "game": GAME,
            "arena": self._arena,
            "people_only": True,
        }

    def _pledge(self) -> str:
        self._nonce = secrets.token_hex(32)
        return pledge(self._nonce)

    def _sit(self, table: dict[str, Any]) -> Message | None:
        self._hand, self._seat, self._prompts = table["hand"], table["seat"], {}
        if table["sheet"] is not None:
            return None if table["sheet"]["void"] else self._join()
        if table["view"] is not None:
            self._pick_up(table)
            return None
        if pledge(self._nonce) not in table["header"]:  # pledged on an earlier connection
            return None
        return {"t": "reveal", "hand": self._hand, "nonce": self._nonce, "pledge": self._pledge()}

    def _pick_up(self, notice: dict[str, Any]) -> None:
        self._script, self._answered = Script(notice["view"]), None
        self._prompts = {seat: prompt for seat, prompt, _ in notice["turns"]}

    def _follow(
        self,
        _n: int,
        events: list[dict[str, Any]],
        turns: list[Any],
        ack: int | None = None,
        _banks: object = (),
    ) -> None:
        assert self._script is not None
        actor = events[0]["seat"]
        if ack is not None:
            self._figures.acknowledged(self._hand, self._seat, self._action)
        elif stamps := self._stamps.get(key := (self._hand, actor, self._prompts.get(actor, -1))):
            self._figures.arrived(stamps.pop())
            if not stamps:
                del self._stamps[key]
        for event in events:
            self._script.see(event)
        self._prompts = {seat: prompt for seat, prompt, _ in turns}
