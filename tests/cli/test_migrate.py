import pytest
from sqlalchemy import select

from kinghall.load.crowd import Plan, playing
from kinghall.store import folder, remote, schema
from tests import servers
from tests.crash.witness import ALLOW_LOAD, Witness
from tests.processes import kinghall


def contents(connection):
    return {table.name: set(connection.execute(select(table))) for table in schema.metadata.sorted_tables}


@pytest.mark.real_time
@pytest.mark.further("PostgreSQL")
async def test_a_hall_moves_whole_in_mid_hand_and_plays_on(open_hall, postgres_server):
    hall, url, witness = open_hall(flags=ALLOW_LOAD), servers.new_database(postgres_server), Witness()
    move = ("migrate", "--from", hall.data, "--to", url)
    async with playing(Plan([hall.url], 6), witness):
        await witness.sees_hands(3)
        assert "Another hall is using" in kinghall(*move).stderr
        hall.kill()
    assert "Everything adds up in both" in kinghall(*move, check=True).stdout
    for command in (["serve", "--port=0"], ["backup", hall.data / "old.zip"], ["audit"], ["export"]):
        refused = kinghall(*command, "--data", hall.data)
        assert (refused.returncode, "was moved to PostgreSQL" in refused.stderr) == (2, True)
    assert "was moved to PostgreSQL" in kinghall(*move).stderr
    (hall.data / folder.MOVED_NAME).unlink()
    with folder.snapshot(hall.data) as old, remote.snapshot(url) as new:
        assert contents(old) == contents(new)
    assert "not empty" in kinghall(*move).stderr
    assert (
        kinghall("export", "--database", url).stdout == kinghall("export", "--data", hall.data).stdout != ""
    )

    moved = open_hall(flags=[*ALLOW_LOAD, f"--database={url}"])
    async with playing(Plan([moved.url], 3), witness):
        await witness.sees_hands(2)
    with remote.snapshot(url) as connection:
        witness.check_in(connection)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["audit", "--database", "mysql://me:hunter2@127.0.0.1/hall"], "is named like postgresql://"),
        (["audit", "--database", "postgresql://me:hunter2@/hall?host=/nowhere"], "Cannot use the database"),
        (["serve", "--bus", "redis://:hunter2@127.0.0.1"], "needs --database"),
    ],
)
def test_a_wrong_address_gets_one_line_without_its_password(arguments, said):
    refused = kinghall(*arguments)
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert said in refused.stderr
    assert "hunter2" not in refused.stderr
