"""Rewards as the rest of the hall sees them: looking, claiming, counting hands, and chores."""

import logging
from collections.abc import Callable, Sequence
from typing import TypeVar

from sqlalchemy import Connection, select

from kinghall.config.settings import Settings
from kinghall.players import networks, sanctions
from kinghall.rewards import announcements, counting, quiz, races, terms
from kinghall.rewards.catalogue import CLAIMS, WITHOUT_REWARDS
from kinghall.rewards.inbox import OpenMail
from kinghall.rewards.occasion import MINUTE_MS, Claim, Occasion, Outcome
from kinghall.store import facts
from kinghall.store.history import FinishedHand
from kinghall.store.schema import players
from kinghall.store.statement import Statement, among
from kinghall.store.store import Store
from kinghall.world import DeniedError, World

T = TypeVar("T")

_LOCK = Statement(
    select(players.c.id)
    .where(among(players.c.id, "players"))
    .order_by(players.c.id)
    .with_for_update(key_share=True)
)

log = logging.getLogger(__name__)


class RewardService:
    def __init__(self, settings: Settings, store: Store, world: World) -> None:
        self._settings = settings
        self._store = store
        self._world = world

    async def open(self) -> None:
        secret = self._world.random.randbytes(16).hex()
        await self._store.write(lambda connection: facts.establish(connection, quiz.SECRET_FACT, secret))

    async def look(self, player_id: str, network: str, screen: Callable[[Occasion], T]) -> T:
        now_ms = self._world.clock.now_ms()
        return await self._store.read(
            lambda db: screen(Occasion(db, self._settings_at(db, now_ms), player_id, now_ms, network))
        )

    async def claim(self, player_id: str, network: str, claim: Claim) -> Outcome:
        """Raises `DeniedError`, having changed nothing."""
        if not self._settings.has_rewards and not isinstance(claim, WITHOUT_REWARDS):
            raise DeniedError("expired")
        now_ms, seed = self._world.clock.now_ms(), self._world.random.getrandbits(128)

        def job(connection: Connection) -> Outcome:
            _lock(connection, player_id)
            banned = sanctions.in_force(connection, player_id, now_ms).banned
            if banned and not isinstance(claim, OpenMail):
                raise DeniedError("banned")
            outcome = CLAIMS[type(claim)](
                Occasion(connection, self._settings_at(connection, now_ms), player_id, now_ms, network, seed),
                claim,
            )
            if banned and outcome.prize:  # they may read the host's letters, but take nothing enclosed
                raise DeniedError("banned")
            return outcome

        return await self._store.write(job)

    async def award(self, player_id: str, earn: Callable[[Occasion], T]) -> T:
        """For what the hall has itself seen done. Raises `DeniedError`, having changed nothing."""
        now_ms = self._world.clock.now_ms()

        def job(connection: Connection) -> T:
            _lock(connection, player_id)
            if sanctions.in_force(connection, player_id, now_ms).banned:
                raise DeniedError("banned")
            return earn(Occasion(connection, self._settings, player_id, now_ms))

        return await self._store.write(job)

    def project(self, connection: Connection, hands: Sequence[FinishedHand]) -> None:
        if not self._settings.has_rewards:
            return
        _lock(connection, *counting.people_in(hands))
        terms.fix(connection, self._settings, max(hand.ended_ms for hand in hands))
        counting.count_hands(connection, self._settings, hands)

    async def do_chores(self) -> None:
        """Every minute, until cancelled."""
        while True:
            try:
                await self._store.write(self._chores)
            except Exception:
                log.exception("The rewards' chores failed, and will be tried again")
            await self._world.clock.sleep(MINUTE_MS)

    def _settings_at(self, connection: Connection, now_ms: int) -> Settings:
        return announcements.laid_over(connection, self._settings, now_ms)

    def _chores(self, connection: Connection) -> None:
        now_ms = self._world.clock.now_ms()
        races.award_finished(connection, now_ms)
        networks.forget_before(connection, self._settings.calendar.day(now_ms))


def _lock(connection: Connection, *player_ids: str) -> None:
    """One transaction at a time works on a player. SQLite has only one writer anyway."""
    _LOCK.rows(connection, players=list(player_ids))
