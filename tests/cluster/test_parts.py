import asyncio
from functools import partial

import msgspec
import pytest
from sqlalchemy import select

from kinghall.cluster import leases
from kinghall.cluster.parcels import Parcel, pack, unpack
from kinghall.cluster.post import ClusterPost, Sack
from kinghall.hall.letters import Tell
from kinghall.hall.notices import Dealt, Moved
from kinghall.hall.post import Owner, Post
from kinghall.store import facts, schema
from kinghall.store.journal import FencedError
from kinghall.store.store import Store
from kinghall.world import Clock
from tests.hall.test_bots import STATE
from tests.sim.simulation import simulate


def carried(letter):
    return unpack(msgspec.msgpack.decode(msgspec.msgpack.encode(pack(letter)), type=Parcel))


def test_every_letter_that_could_leave_a_node_arrives_as_it_was_sent(monkeypatch):
    send, kinds = Post.send, set()

    def checked(post, address, letter):
        if address != "followers":
            assert (
                msgspec.json.encode(carried(letter)) == msgspec.json.encode(letter)
                or carried(letter) == letter
            )
            kinds.add(type(getattr(letter, "notice", letter)).__name__)
        return send(post, address, letter)

    monkeypatch.setattr(Post, "send", checked)
    wanted = {"Ticket", "Gathered", "Asked", "Table", "Dealt", "Moved", "Ended", "Match", "Entering", "Room"}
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


@pytest.mark.parametrize("death_first", [True, False])
async def test_a_table_is_missed_once_whether_its_takeover_or_its_nodes_death_is_heard_first(death_first):
    class Listener(Owner):
        async def handle(self, letter):
            pass

        def cut_off(self, addresses):
            missed.extend(one for one in ("table:t", "player:p") if one in addresses)

    missed, post = [], ClusterPost("here", "hall", bus=None, pauses=None)
    post.open(Listener("player:listener"))
    post._empty(Sack("dead", changes=[("table:t", True), ("player:p", True)]))
    post._empty(Sack("heir", changes=[("player:p", True)]))
    news = [partial(post.bury, {"dead"}), partial(post._empty, Sack("heir", changes=[("table:t", True)]))]
    for hear in news if death_first else reversed(news):
        hear()
    assert (missed, post.node_of("table:t")) == (["table:t"], "heir")
    await post.close()
