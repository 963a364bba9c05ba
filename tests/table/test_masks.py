import msgspec

from kinghall.protocol.notices import Ended, Table, Welcome
from tests.sim.stage import Stage, play_out

CHEAP = {"min_gold": 1_000, "fee": 0, "base": 1}


async def test_in_a_higher_arena_other_people_are_masked_until_the_hand_ends(sqlite):
    async with Stage(sqlite, arenas={"paodekuai": {"renowned": CHEAP}}) as stage:
        me, other = await stage.table(2, game="paodekuai", arena="renowned")
        name = other.all(Welcome)[0].name
        await me.connect()
        sitters = me.table.sitters
        assert name.encode() not in msgspec.json.encode(me.notices)
        assert [sitter.avatar < 0 for sitter in sitters] == [seat == other.table.seat for seat in range(3)]
        await play_out([me, other])
        assert me.all(Ended)[-1].unmasked[other.table.seat].name == name
        await me.connect()
        assert me.all(Table)[-1].sitters[other.table.seat].name == name


async def test_in_a_lower_arena_nobody_is(sqlite):
    async with Stage(sqlite) as stage:
        me, other = await stage.table(2, game="paodekuai", arena="wanderer")
        assert me.table.sitters[other.table.seat].name == other.all(Welcome)[0].name
