"""Where a connected player is. Their session and their feed share it."""

import asyncio
from typing import Any, Literal

from msgspec import Struct

from kinghall.players.sanctions import Restraints
from kinghall.protocol.addresses import ONLINE_COUNTS, player_address, table_address
from kinghall.protocol.messages import Gone, Pledged, TableRequest, Tick, Whereabouts
from kinghall.protocol.notices import Farewell, Lobby, Refused
from kinghall.protocol.requests import Request
from kinghall.runtime.actor import Effects, Page
from kinghall.services import Services


class HungUp(Struct, frozen=True):
    pass


class Place:
    def __init__(
        self, services: Services, player_id: str, page: Page, last_table: str | None, network: str
    ) -> None:
        self.services = services
        self.player_id = player_id
        self.page = page
        self.network = network
        self.session = services.world.new_id()
        self.session_address = f"session:{self.session}"
        self.is_over = False
        self.is_known = asyncio.Event()  # no request is looked at until then
        self.table = last_table and table_address(last_table)
        self.left_hand = False  # in the lobby, while a hand at `table` is played out
        self.may_move = False  # the page has been told that its table is on another node
        self.queue: str | None = None
        self.match: str | None = None
        self.is_entering = False  # a match
        self.pledge: str | None = None  # for the match to come, since a page pledges before it enters
        self.restraints = Restraints()  # as last read. They are read again for whatever they would forbid

    @property
    def sender(self) -> tuple[str, str]:
        return self.player_id, self.session

    def to_table(self, effects: Effects[Any], message: object) -> bool:
        if self.table is not None and self.services.router.has(self.table):
            effects.send(self.table, message)
        else:
            self.table, self.left_hand = None, False
        return self.table is not None

    def ask_table(self, effects: Effects[Any], request: Request) -> bool:
        return self.to_table(effects, TableRequest(self.player_id, self.session, request))

    def to_match(self, effects: Effects[Any], message: object) -> bool:
        if self.match is not None and self.services.router.has(self.match):
            effects.send(self.match, message)
        else:
            self.match = None
        return self.match is not None

    def pledge_to_match(self, effects: Effects[Any], pledge: str) -> None:
        self.pledge = None if self.to_match(effects, Pledged(*self.sender, pledge)) else pledge

    def enter_lobby(self, effects: Effects[Any]) -> None:
        self.leave_queue(effects)
        effects.send(self.page, Lobby(self.left_hand))
        self.report(effects, None)

    def leave_queue(self, effects: Effects[Any]) -> None:
        if self.queue is not None:
            effects.send(self.queue, Gone(*self.sender))
            self.queue = None

    def report(self, effects: Effects[Any], arena: str | None) -> None:
        effects.send(ONLINE_COUNTS, Whereabouts(*self.sender, arena))

    def refuse(self, effects: Effects[Any], code: str, request_id: int | None = None) -> None:
        effects.send(self.page, Refused(code, {}, request_id))

    def end(self, effects: Effects[Any], why: Literal["replaced", "failed"] | None) -> None:
        """Whichever of the two actors calls this, the other retires at its next message."""
        self.is_over = effects.retires = True
        self.is_known.set()
        self.leave_queue(effects)
        self.to_match(effects, Gone(*self.sender))
        self.to_table(effects, Gone(*self.sender))
        effects.send(ONLINE_COUNTS, Whereabouts(*self.sender, connected=False))
        for address in (self.session_address, player_address(self.player_id)):
            effects.send(address, Tick())
        if why is not None:
            effects.send(self.page, Farewell(why))
