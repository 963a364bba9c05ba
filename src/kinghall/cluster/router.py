"""Messages between nodes. Each announces its actors to all, so each knows where to send one."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from statistics import mode
from typing import Any

import msgspec
from msgspec import Struct

from kinghall.cluster.bus import BrokenError, Bus, Line
from kinghall.cluster.directory import Directory
from kinghall.cluster.parcels import Parcel, is_known, pack, unpack
from kinghall.protocol.addresses import PEERS, player_address, spawner_address
from kinghall.protocol.messages import Attend, Entering, Redial, TableRequest, Ticket
from kinghall.protocol.requests import Join
from kinghall.runtime.actor import Actor, CutOff, Displaced
from kinghall.runtime.runtime import Runtime
from kinghall.store.store import Store
from kinghall.world import Clock, HostError

EVERYONE = ""
BEAT_SECONDS = 1
GATHER_SECONDS = 0.004  # after each publishing, which costs as much as several actions
REDIAL_SECONDS = 0.3
EXPECT_SECONDS = 10  # longer than a takeover
UNEVEN, FEW_ACTORS = 1.2, 50  # a node with so many times the actors of another, and these more, is too busy

_PLAYER = player_address("")


class Packet(Struct, omit_defaults=True):
    """What one node has for another, or for all, since its last."""

    node: str
    is_greeting: bool = False  # its line is new, and what went before may have been lost
    roll: list[str] = []  # all its actors, with a greeting and in answer to one
    changes: list[tuple[str, bool]] = []  # actors opened and retired
    messages: list[tuple[str, Parcel]] = []


_PACKETS = msgspec.msgpack.Decoder(Packet)


class ClusterRouter(Runtime):
    def __init__(
        self, store: Store, clock: Clock, node: str, hall_id: str, bus: Bus, name: str | None = None
    ) -> None:
        super().__init__(store, clock, node)
        self.name = name
        self._announced: set[str] = set()
        self._prefix = f"kinghall:{hall_id}:"
        self._bus = bus
        self._pauses = store.pauses
        self._directory = Directory()
        self._dead: set[str] = set()
        self._packets: defaultdict[str, Packet] = defaultdict(lambda: Packet(node))
        self._owed_rolls: set[str] = set()
        self._has_news = asyncio.Event()
        self._is_connected = False

    async def connect(self) -> None:
        try:
            async with self._bus.line(self._prefix):
                self.spawn(self._keep_line())
        except BrokenError as error:
            raise HostError("Cannot use the bus: {error}", error=error) from None

    def send(self, address: str, message: object) -> None:
        if address.startswith(PEERS):
            self._packet(EVERYONE).messages.append((address.removeprefix(PEERS), pack(message)))
        elif self.holds(address) or (node := self._directory.node_of(address)) is None:
            super().send(address, message)
        else:
            self._packet(node).messages.append((address, pack(message)))

    def has(self, address: str) -> bool:
        return self.holds(address) or self._directory.node_of(address) is not None

    def home_for(self, players: Iterable[str]) -> str:
        """Where most of them are. That alone would in time draw every player to one node."""
        nearest = mode(
            self.node if self.holds(one) else self._directory.node_of(one) or self.node for one in players
        )
        sizes = self._directory.sizes() | {self.node: len(self._announced)}
        idlest = min((one for one in sizes if self.has(spawner_address(one))), key=sizes.__getitem__)
        return idlest if sizes[nearest] > UNEVEN * sizes[idlest] + FEW_ACTORS else nearest

    async def expect(self, addresses: Iterable[str], message: object) -> object:
        waited = 0.0
        while not all(map(self.has, addresses)) and waited < EXPECT_SECONDS:
            await asyncio.sleep(0.1)
            waited += 0 if self._pauses.causes else 0.1
        return message

    def announce(self, actor: Actor[Any], *, is_open: bool) -> None:
        if not actor.is_local:
            (self._announced.add if is_open else self._announced.discard)(actor.address)
            self._packet(EVERYONE).changes.append((actor.address, is_open))

    async def close(self) -> None:
        """Without a word: its actors are not done, and the others are to miss them as after a crash."""
        self._is_connected = False
        await super().close()

    def peers(self) -> set[str]:
        return self._directory.nodes()

    def bury(self, nodes: set[str]) -> None:
        """Their leases have ended. One that was only frozen is not listened to when it wakes."""
        self._dead |= nodes
        self._cut_off(nodes)

    def _cut_off(self, nodes: Iterable[str]) -> None:
        self._miss({one for one in self._directory.forget(nodes) if not self.holds(one)})

    def _miss(self, lost: set[str]) -> None:
        for actor in self.actors():
            super().send(actor.address, CutOff(lost))

    def _packet(self, node: str) -> Packet:
        self._has_news.set()
        return (
            self._packets[node] if self._is_connected else Packet(self.node)
        )  # the next greeting makes up for it

    def _roll(self) -> list[str]:
        return list(self._announced)

    async def _keep_line(self) -> None:
        while True:
            try:
                async with (
                    self._bus.line(self._prefix, self._prefix + self.node) as line,
                    asyncio.TaskGroup() as both,
                ):
                    self._pauses.end("bus")
                    self._is_connected = True
                    self._packets.clear()
                    self._packets[EVERYONE] = Packet(self.node, is_greeting=True, roll=self._roll())
                    self._cut_off(())
                    both.create_task(self._send_packets(line))
                    both.create_task(self._receive_packets(line))
            except BrokenError as error:
                self._is_connected = False
                self._pauses.begin("bus", "unreachable", error)
                if self.peers():
                    self._cut_off(self.peers())
                await asyncio.sleep(REDIAL_SECONDS)

    async def _send_packets(self, line: Line) -> None:
        loop, beat_at = asyncio.get_running_loop(), 0.0
        while True:
            if loop.time() >= beat_at:
                beat_at = loop.time() + BEAT_SECONDS
                self._packet(self.node)
            self._has_news.clear()
            packets = sorted(
                self._packets.items()
            )  # everyone's first, so that an actor is known before it writes
            self._packets.clear()
            for node, packet in packets:
                if node in self._owed_rolls:  # made now, so that no change that went before can contradict it
                    self._owed_rolls.remove(node)
                    packet.roll = self._roll()
            if packets:
                await line.publish(
                    [(self._prefix + node, msgspec.msgpack.encode(packet)) for node, packet in packets]
                )
                await asyncio.sleep(GATHER_SECONDS)
            if not self._has_news.is_set():
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(beat_at):
                        await self._has_news.wait()

    async def _receive_packets(self, line: Line) -> None:
        while True:
            message = await line.receive()
            try:
                packet = _PACKETS.decode(message)
                if packet.node != self.node and packet.node not in self._dead:
                    self._hear(packet)
            except msgspec.DecodeError as error:
                raise ConnectionError(f"a message could not be read: {type(error).__name__}") from None

    def _hear(self, packet: Packet) -> None:
        if packet.is_greeting:
            self._cut_off([packet.node])
            self._owed_rolls.add(packet.node)
            self._packet(packet.node)
        for address in packet.roll:
            self._directory.add(packet.node, address)
            super().send(address, CutOff({address}))  # to any twin of it here
        # A takeover may be heard of before the death that caused it. A player moves by dialling again.
        opened = (
            address for address, is_open in packet.changes if is_open and not address.startswith(_PLAYER)
        )
        if taken := {one for one in opened if self._directory.node_of(one) not in (None, packet.node)}:
            self._miss(taken)
        for address, is_open in packet.changes:
            (self._directory.add if is_open else self._directory.remove)(packet.node, address)
            if is_open:
                super().send(address, Displaced())
        for address, parcel in packet.messages:
            if not is_known(parcel):  # from a later release, while nodes are upgraded one at a time
                continue
            if self.holds(address):
                super().send(address, unpack(parcel))
            else:
                self._return(unpack(parcel))

    def _return(self, message: object) -> None:
        """Its actor retired while it was on its way. A page that would wait for ever dials again."""
        match message:
            case Attend() | Ticket() | Entering() | TableRequest(request=Join()):
                self.send(player_address(message.player_id), Redial())
