"""The post between nodes. Each announces its owners to all, so each knows where to send a letter."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

import msgspec
from msgspec import Struct

from kinghall.cluster.bus import BrokenError, Bus, Line
from kinghall.cluster.directory import Directory
from kinghall.cluster.parcels import Parcel, pack, unpack
from kinghall.hall.letters import Asked, Attend, Redial, Ticket, player_address
from kinghall.hall.matches.letters import Entering
from kinghall.hall.post import Owner, Post
from kinghall.hall.requests import Join
from kinghall.store.pauses import Pauses
from kinghall.world import HostError

EVERYONE = ""
BEAT_SECONDS = 1
REDIAL_SECONDS = 0.3
EXPECT_SECONDS = 10  # longer than a takeover

_PLAYER = player_address("")


class Sack(Struct, omit_defaults=True):
    """What one node has for another, or for all, since its last."""

    node: str
    is_greeting: bool = False  # its line is new, and what went before may have been lost
    roll: list[str] = []  # all its owners, with a greeting and in answer to one
    changes: list[tuple[str, bool]] = []  # owners opened and retired
    letters: list[tuple[str, Parcel]] = []


_SACKS = msgspec.msgpack.Decoder(Sack)


class ClusterPost(Post):
    def __init__(self, node: str, hall_id: str, bus: Bus, pauses: Pauses) -> None:
        super().__init__(node)
        self._prefix = f"kinghall:{hall_id}:"
        self._bus = bus
        self._pauses = pauses
        self._directory = Directory()
        self._dead: set[str] = set()
        self._sacks: defaultdict[str, Sack] = defaultdict(lambda: Sack(node))
        self._owed_rolls: set[str] = set()
        self._has_mail = asyncio.Event()
        self._is_connected = False

    async def connect(self) -> None:
        try:
            async with self._bus.line(self._prefix):
                self.spawn(self._keep_line())
        except BrokenError as error:
            raise HostError(f"Cannot use the bus: {error}") from None

    def send(self, address: str, letter: object) -> bool:
        if address in self._owners or (node := self._directory.node_of(address)) is None:
            return super().send(address, letter)
        self._sack(node).letters.append((address, pack(letter)))
        return True

    def send_to_peers(self, address: str, letter: object) -> None:
        self._sack(EVERYONE).letters.append((address, pack(letter)))

    def has(self, address: str) -> bool:
        return address in self._owners or self._directory.node_of(address) is not None

    def node_of(self, address: str) -> str:
        return self.node if address in self._owners else self._directory.node_of(address) or self.node

    async def expect(self, address: str) -> None:
        waited = 0.0
        while not self.has(address) and waited < EXPECT_SECONDS:
            await asyncio.sleep(0.1)
            waited += 0 if self._pauses.causes else 0.1

    def open(self, owner: Owner) -> None:
        super().open(owner)
        if not owner.is_local:
            self._sack(EVERYONE).changes.append((owner.address, True))

    def retire(self, owner: Owner) -> None:
        if self._owners.get(owner.address) is owner and not owner.is_local:
            self._sack(EVERYONE).changes.append((owner.address, False))
        super().retire(owner)

    async def close(self) -> None:
        """Without a word: its owners are not done, and the others are to miss them as after a crash."""
        self._is_connected = False
        await super().close()

    def peers(self) -> set[str]:
        return self._directory.nodes()

    def bury(self, nodes: set[str]) -> None:
        """Their leases have ended. One that was only frozen is not listened to when it wakes."""
        self._dead |= nodes
        self._cut_off(nodes)

    def _cut_off(self, nodes: Iterable[str]) -> None:
        self._miss(self._directory.forget(nodes) - self._owners.keys())

    def _miss(self, lost: set[str]) -> None:
        for owner in list(self._owners.values()):
            owner.cut_off(lost)

    def _sack(self, node: str) -> Sack:
        self._has_mail.set()
        return (
            self._sacks[node] if self._is_connected else Sack(self.node)
        )  # the next greeting makes up for it

    def _roll(self) -> list[str]:
        return [address for address, owner in self._owners.items() if not owner.is_local]

    async def _keep_line(self) -> None:
        while True:
            try:
                async with (
                    self._bus.line(self._prefix, self._prefix + self.node) as line,
                    asyncio.TaskGroup() as both,
                ):
                    self._pauses.end("bus")
                    self._is_connected = True
                    self._sacks.clear()
                    self._sacks[EVERYONE] = Sack(self.node, is_greeting=True, roll=self._roll())
                    self._cut_off(())
                    both.create_task(self._send_sacks(line))
                    both.create_task(self._receive_sacks(line))
            except BrokenError as error:
                self._is_connected = False
                self._pauses.begin("bus", "unreachable", error)
                if self.peers():
                    self._cut_off(self.peers())
                await asyncio.sleep(REDIAL_SECONDS)

    async def _send_sacks(self, line: Line) -> None:
        loop, beat_at = asyncio.get_running_loop(), 0.0
        while True:
            if loop.time() >= beat_at:
                beat_at = loop.time() + BEAT_SECONDS
                self._sack(self.node)
            self._has_mail.clear()
            sacks = sorted(
                self._sacks.items()
            )  # everyone's first, so that an owner is known before it writes
            self._sacks.clear()
            for node, sack in sacks:
                if node in self._owed_rolls:  # made now, so that no change that went before can contradict it
                    self._owed_rolls.remove(node)
                    sack.roll = self._roll()
            if sacks:
                await line.publish(
                    [(self._prefix + node, msgspec.msgpack.encode(sack)) for node, sack in sacks]
                )
            if not self._has_mail.is_set():
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(beat_at):
                        await self._has_mail.wait()

    async def _receive_sacks(self, line: Line) -> None:
        while True:
            message = await line.receive()
            try:
                sack = _SACKS.decode(message)
                if sack.node != self.node and sack.node not in self._dead:
                    self._empty(sack)
            except (msgspec.DecodeError, KeyError) as error:
                raise ConnectionError(f"a message could not be read: {type(error).__name__}") from None

    def _empty(self, sack: Sack) -> None:
        if sack.is_greeting:
            self._cut_off([sack.node])
            self._owed_rolls.add(sack.node)
            self._sack(sack.node)
        for address in sack.roll:
            self._directory.add(sack.node, address)
            if twin := self._owners.get(address):
                twin.cut_off({address})
        # A takeover may be heard of before the death that caused it. A player moves by dialling again.
        opened = (address for address, is_open in sack.changes if is_open and not address.startswith(_PLAYER))
        if taken := {one for one in opened if self._directory.node_of(one) not in (None, sack.node)}:
            self._miss(taken)
        for address, is_open in sack.changes:
            (self._directory.add if is_open else self._directory.remove)(sack.node, address)
            if is_open and (earlier := self._owners.get(address)):
                earlier.displaced()
        for address, parcel in sack.letters:
            if not super().send(address, letter := unpack(parcel)):
                self._return(letter)

    def _return(self, letter: object) -> None:
        """Its owner retired while it was on its way. A page that would wait for ever dials again."""
        match letter:
            case Attend() | Ticket() | Entering() | Asked(request=Join()):
                self.send(player_address(letter.player_id), Redial())
