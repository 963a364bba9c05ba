"""Applies finished hands to their followers after the payout, so that a follower's bug cannot block one."""

import logging
from collections.abc import Sequence

from sqlalchemy import Connection

from kinghall.hall.letters import FOLLOWERS, Tick
from kinghall.hall.needs import Needs
from kinghall.hall.post import Owner
from kinghall.store import history, todos
from kinghall.store.history import FinishedHand
from kinghall.store.journal import FencedError
from kinghall.store.todos import Todo

# Tables wait for the same writer, so a batch is small. It grows to a third of any backlog.
BATCH_HANDS, MOST_HANDS = 8, 50
GATHER_MS = 200  # once hands end faster than they are followed singly
SWEEP_TODOS = 50
RETRY_MS = 60_000

log = logging.getLogger(__name__)


class Followers(Owner):
    """Each node is handed its own hands. Now and then it sweeps up what a crash or a failure left behind."""

    def __init__(self, needs: Needs) -> None:
        super().__init__(FOLLOWERS, is_local=True)
        self._needs = needs

    async def begin(self) -> None:
        await self._sweep()

    async def handle(self, letter: FinishedHand | Tick) -> None:
        if isinstance(letter, Tick):
            return await self._sweep()
        hands, room = [letter], min(MOST_HANDS, max(BATCH_HANDS, len(self.mailbox) // 3))
        while len(hands) < room and self.mailbox and isinstance(self.mailbox[0], FinishedHand):
            hands.append(self.mailbox.popleft())
        for name in self._needs.followers:  # in turn, so that no commit is long
            await self._follow(name, hands)
        if 1 < len(hands) + len(self.mailbox) < BATCH_HANDS:
            await self._needs.world.clock.sleep(GATHER_MS)
        return None

    async def _sweep(self) -> None:
        needs, now_ms = self._needs, self._needs.world.clock.now_ms()
        needs.world.clock.call_later(RETRY_MS, lambda: self.remind(Tick()))

        def look(connection: Connection) -> dict[str, list[FinishedHand]]:
            due: dict[str, list[FinishedHand]] = {}
            for todo in todos.due(connection, needs.followers, now_ms, SWEEP_TODOS):
                due.setdefault(todo.follower, []).append(history.load(connection, todo.hand_id))
            return due

        while batch := await needs.store.read(look):
            for name, hands in batch.items():
                await self._follow(name, hands)

    async def _follow(self, name: str, hands: Sequence[FinishedHand]) -> None:
        """Hands that fail together are tried singly, so that one bad hand holds up no other."""
        store, follower = self._needs.store, self._needs.followers[name]
        try:
            await store.write(lambda connection: todos.carry_out(connection, name, follower, hands))
        except FencedError:
            raise
        except Exception:
            if len(hands) > 1:
                for hand in hands:
                    await self._follow(name, [hand])
                return
            log.exception("The follower %s failed on hand %s, and will try again", name, hands[0].id)
            later_ms = self._needs.world.clock.now_ms() + RETRY_MS // 2
            await store.write(lambda connection: todos.put_off(connection, Todo(name, hands[0].id), later_ms))
