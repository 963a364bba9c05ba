import asyncio
from functools import partial
from types import SimpleNamespace

import msgspec
import pytest
from sqlalchemy import func, select

from kinghall.cluster import leases
from kinghall.cluster.parcels import KINDS, Parcel, pack, unpack
from kinghall.cluster.router import ClusterRouter, Packet
from kinghall.protocol.messages import Paid, Tell
from kinghall.protocol.notices import Dealt, Moved
from kinghall.runtime.actor import Actor, CutOff, Effects
from kinghall.runtime.runtime import Runtime
from kinghall.store import facts, schema
from kinghall.store.database import insert_new
from kinghall.store.journal import FencedError
from kinghall.store.store import Bulk, Store
from kinghall.wallet import ledger
from kinghall.wallet.ledger import Leg, Posting
from kinghall.world import Clock
from tests.bots.test_bots import STATE
from tests.sim.simulation import simulate


def carried(message):
    return unpack(msgspec.msgpack.decode(msgspec.msgpack.encode(pack(message)), type=Parcel))


def test_every_message_that_could_leave_a_node_arrives_as_it_was_sent(monkeypatch):
    send, kinds = Runtime.send, set()

    def checked(runtime, address, message):
        if not address.endswith("projections") and not address.startswith("session:"):
            assert (
                msgspec.json.encode(carried(message)) == msgspec.json.encode(message)
                or carried(message) == message
            )
            kinds.add(type(getattr(message, "notice", message)).__name__)
        return send(runtime, address, message)

    monkeypatch.setattr(Runtime, "send", checked)
    wanted = {
        "Ticket",
        "SpawnTable",
        "TableRequest",
        "Table",
        "Dealt",
        "Moved",
        "Ended",
        "Match",
        "Entering",
        "Vacancy",
    }
    for seed in range(1, 6):  # any one run may lack a kind of table
        if not kinds >= wanted:
            simulate(seed, seconds=150)
    assert kinds >= wanted


@pytest.mark.parametrize("notice", [Dealt(1, STATE, (), ()), Moved(1, (STATE,), ())])
def test_a_state_cannot_leave_a_node(notice):
    with pytest.raises(TypeError):
        pack(Tell("table:a", "visit", notice))


@pytest.mark.real_time
@pytest.mark.further("PostgreSQL")
async def test_a_node_whose_lease_has_ended_cannot_write(postgresql):
    store = Store(postgresql, Clock())
    await store.write(lambda db: leases.take(db, leases.Lease("frozen", has_bus=True)))
    store.guard_writes(partial(leases.require, "frozen"))
    await store.write(lambda db: db.execute(schema.nodes.update().values(expires_ms=0)))
    with postgresql.writer.begin() as connection:
        assert leases.renew(connection, "another", end_expired=True) == []
    with pytest.raises(FencedError):
        await store.write(lambda db: facts.establish(db, "woke", "yes"))
    await store.close()


@pytest.mark.real_time
@pytest.mark.further("PostgreSQL")
async def test_jobs_that_read_and_then_write_lose_nothing_to_another_nodes(postgresql):
    def count(connection):
        value = connection.scalar(select(schema.facts.c.value).filter_by(name="count"))
        connection.execute(schema.facts.update().filter_by(name="count").values(value=str(int(value) + 1)))

    async def counting(store):
        for _ in range(40):
            await store.write(count)

    stores = [Store(postgresql, Clock()) for _ in range(3)]
    await stores[0].write(lambda db: facts.establish(db, "count", "0"))
    await asyncio.gather(*map(counting, stores))
    assert await stores[0].write(lambda db: facts.establish(db, "count", "0")) == "120"
    for store in stores:
        await store.close()


class Granting(Bulk, frozen=True):
    key: str

    @classmethod
    def do_all(cls, connection, jobs):
        ledger.post_new(
            connection, [Posting(job.key, [Leg("mint", -1), Leg("player", 1, "p")], 0) for job in jobs]
        )
        return [connection.scalar(select(func.current_setting("transaction_isolation")))] * len(jobs)


@pytest.mark.real_time
@pytest.mark.further("PostgreSQL")
async def test_bulk_jobs_are_not_serializable_and_lose_no_coin_to_any_others(postgresql):
    async def granting(store, as_job):
        return {await store.write(as_job(Granting(f"gift:{id(store)}:{number}"))) for number in range(30)}

    stores = [Store(postgresql, Clock()) for _ in range(3)]
    await stores[0].write(lambda db: insert_new(db, schema.players, id="p", name="", avatar=0, created_ms=0))
    levels = await asyncio.gather(*map(granting, stores, [lambda job: job] * 2 + [lambda job: job.__call__]))
    assert levels == [{"repeatable read"}, {"repeatable read"}, {"serializable"}]
    assert await stores[0].read(lambda db: ledger.balance(db, "p")) == 90
    for store in stores:
        await store.close()


@pytest.mark.further("PostgreSQL")
def test_a_scan_that_cannot_be_avoided_is_not_compiled(postgresql):
    with postgresql.writer.begin() as connection:
        plan = connection.exec_driver_sql("EXPLAIN SELECT * FROM terms WHERE ends_ms + 1 > 0").scalars().all()
    assert ("Seq Scan" in plan[0], "JIT:" in plan) == (True, False)


def test_the_names_on_the_bus_do_not_change_by_accident():
    assert {name.removeprefix("message.") for name in KINDS if name.startswith("message.")} == {
        *("Tick", "FromSession", "Ticket", "Attend", "Gone", "TableRequest", "MatchRequest", "Entering"),
        *("Pledged", "Whereabouts", "Headcount", "SpawnTable", "Vacancy", "Played", "Proceeded", "Dismiss"),
        *("Tell", "Released", "Paid", "LobbyChanged", "Redial", "Hold", "CallOff", "Reread"),
    }


class Listener(Actor):
    def __init__(self, address):
        super().__init__(address, None)
        self.heard = []

    def handle(self, message):
        self.heard.append(message)
        return Effects(None)


def lone_router():
    router = ClusterRouter(SimpleNamespace(pauses=None), Clock(), "here", "hall", bus=None)
    router.open(listener := Listener("player:listener"))
    return router, listener.heard


async def test_a_message_from_a_later_release_is_passed_over():
    router, heard = lone_router()
    parcels = [Parcel("message.Novel", msgspec.Raw(b"\x80")), pack(Paid(7))]
    router._hear(Packet("newer", messages=[("player:listener", parcel) for parcel in parcels]))
    await asyncio.sleep(0)
    assert heard[1:] == [Paid(7)]


@pytest.mark.parametrize("death_first", [True, False])
async def test_a_table_is_missed_once_whether_its_takeover_or_its_nodes_death_is_heard_first(death_first):
    router, heard = lone_router()
    router._hear(Packet("dead", changes=[("table:t", True), ("player:p", True)]))
    router._hear(Packet("heir", changes=[("player:p", True)]))
    news = [
        partial(router.bury, {"dead"}),
        partial(router._hear, Packet("heir", changes=[("table:t", True)])),
    ]
    for hear in news if death_first else reversed(news):
        hear()
    await asyncio.sleep(0)
    missed = [address for one in heard if isinstance(one, CutOff) for address in one.addresses]
    assert (missed, router._directory.node_of("table:t")) == (["table:t"], "heir")


@pytest.mark.parametrize(("others", "home"), [(10, "there"), (100, "here")])
async def test_a_table_opens_where_most_of_its_people_are_unless_that_node_is_much_busier(others, home):
    router, _ = lone_router()
    router.open(Listener("spawner:here"))
    router._hear(Packet("there", roll=["spawner:there", *(f"player:{number}" for number in range(others))]))
    assert router.home_for(["player:listener", "player:0", "player:1"]) == home
