import pytest
from sqlalchemy import text

from tests.sim.stage import Stage, play_out

FIRST_SETTLED = "(SELECT min(id) FROM entries WHERE posting_key LIKE 'settle:%' AND account = '{}')"


@pytest.mark.parametrize(
    ("tampering", "fault"),
    [
        ("UPDATE balances SET amount = amount + 1", "their entries come to"),
        ("DELETE FROM balances", "their entries come to"),
        ("UPDATE entries SET amount = amount + 1 WHERE account = 'mint'", "not to zero"),
        ("UPDATE seats SET stack = stack - 1", "in escrow"),
        ("DELETE FROM seats", "in escrow"),
        ("DELETE FROM open_hands", "escrow and open hand"),
        ("DELETE FROM journal", "journal cannot be read"),
        ("UPDATE hand_seats SET net = -net", "replays to"),
        ("""UPDATE hands SET record = replace(record, '"base":50', '"base":51')""", "replays to"),
        ("UPDATE hands SET record = 'torn'", "replays to"),
        ("UPDATE hands SET fee = 0", "but paid"),
        (f"UPDATE entries SET account = 'mint' WHERE id = {FIRST_SETTLED.format('house')}", "but paid"),
        ("DELETE FROM hand_seats; DELETE FROM hands", "has no record"),
        ("DELETE FROM hand_seats", "has no record"),
    ],
)
async def test_the_audit_finds(sqlite, tampering, fault):
    stage = await Stage(sqlite, pace=0).__aenter__()
    await play_out(await stage.table(1))
    await stage.table(people_only=True)
    await stage.__aexit__()
    for statement in tampering.split(";"):
        stage.write(lambda connection, sql=statement: connection.execute(text(sql.replace(":", r"\:"))))
    assert fault in "\n".join(stage.faults())
