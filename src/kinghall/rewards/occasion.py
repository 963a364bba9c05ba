"""One player at one moment, inside one transaction: what every reward works with."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from random import Random
from typing import Annotated, TypeAlias, cast

from msgspec import Meta, Struct
from sqlalchemy import Connection, bindparam, select

from kinghall.config.rewards import Asset, Prize, RewardRules
from kinghall.config.schedule import Calendar
from kinghall.config.settings import Settings
from kinghall.players import networks
from kinghall.store.database import add_to
from kinghall.store.schema import postings, progress
from kinghall.store.statement import Statement
from kinghall.wallet import ledger
from kinghall.wallet.ledger import Leg
from kinghall.world import DeniedError

MINUTE_MS = 60_000

Id: TypeAlias = Annotated[str, Meta(pattern=r"^[a-z0-9_-]{1,80}(?!\n)$")]
Ordinal: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53)]

_PROGRESS = Statement(select(progress.c.name, progress.c.value).filter_by(player_id=bindparam("player")))


class Claim(Struct, frozen=True, tag_field="t", tag=True, forbid_unknown_fields=True):
    """A claim names exactly what it is for (which day, which chest), so sending it twice acts once."""


class Outcome(Struct, frozen=True, kw_only=True):
    prize: Prize = {}
    fresh: bool = True  # False when it had been claimed before: `prize` is what it paid then
    answer: int | None = None  # the quiz's right choice
    code: str | None = None  # of a gift pack


@dataclass(frozen=True)
class Occasion:
    connection: Connection
    settings: Settings
    player_id: str
    now_ms: int
    network: str = ""
    seed: int = 0

    @property
    def rules(self) -> RewardRules:
        return self.settings.rewards

    @property
    def calendar(self) -> Calendar:
        return self.settings.calendar

    @property
    def today(self) -> date:
        return self.calendar.day(self.now_ms)

    def dice(self) -> Random:
        """The same each time that a repeated job asks."""
        return Random(self.seed)

    @cached_property
    def _progress(self) -> dict[str, int]:
        return dict(_PROGRESS.rows(self.connection, player=self.player_id))

    def get(self, name: str) -> int:
        return self._progress.get(name, 0)

    def add(self, name: str, amount: int = 1) -> None:
        if amount:
            self._progress[name] = self.get(name) + amount
            add_to(self.connection, progress, "value", amount, player_id=self.player_id, name=name)

    def put(self, name: str, value: int) -> None:
        self.add(name, value - self.get(name))

    def get_in(self, period: int, name: str) -> int:
        """A count that starts again with each period, so that old periods leave no rows."""
        return next((self.get(one) for one in (name, f"{name} before") if self.get(f"{one}@") == period), 0)

    def add_in(self, period: int, name: str, amount: int = 1) -> None:
        """The period before is kept too: a hand may be counted late, and the clock may be set back."""
        total = self.get_in(period, name) + amount
        if (last := self.get(f"{name}@")) != period:
            self.put(f"{name} before", self.get(name))
            self.put(f"{name} before@", last)
            self.put(f"{name}@", period)
        self.put(name, total)

    def count_network(self, name: str, cap: int) -> None:
        networks.take_turn(self.connection, self.today, self.network, name, cap, self.now_ms)

    def key(self, reason: str, *parts: object) -> str:
        return ":".join(map(str, (reason, self.player_id, *parts)))

    def is_paid(self, key: str) -> bool:
        return self.connection.scalar(select(postings.c.key).filter_by(key=key)) is not None

    def repeat(self, key: str) -> Outcome | None:
        """What this key paid, if it has."""
        return _outcome(ledger.legs_of(self.connection, key), fresh=False) if self.is_paid(key) else None

    def pay(self, key: str, *prizes: Prize, cost: Mapping[Asset, int] | None = None) -> Outcome:
        """One posting: the cost to the sink, and the prizes from the mint."""
        legs = []
        for asset, amount in (cost or {}).items():
            if ledger.balance(self.connection, self.player_id, asset) < amount:
                raise DeniedError("too_few", asset=asset, needs=amount)
            legs += [Leg("player", -amount, self.player_id, asset), Leg("sink", amount, None, asset)]
        for asset, amount in sum(map(Counter, prizes), Counter()).items():
            legs += [Leg("mint", -amount, None, asset), Leg("player", amount, self.player_id, asset)]
        posted = ledger.post(self.connection, key, legs, self.now_ms)
        return _outcome(posted.legs, fresh=posted.fresh)


def _outcome(legs: Iterable[Leg], *, fresh: bool) -> Outcome:
    return Outcome(
        prize={cast(Asset, leg.asset): -leg.amount for leg in legs if leg.account == "mint"}, fresh=fresh
    )
