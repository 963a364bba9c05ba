import pytest
from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from kinghall.store.rows import Rows
from kinghall.store.schema import network_counts
from kinghall.store.statement import Statement, among

NAMED = Statement(
    select(network_counts.c.name, network_counts.c.value).where(among(network_counts.c.name, "names"))
)


def counts(**values):
    return [("today", "here", name, value) for name, value in values.items()]


@pytest.mark.parametrize("number", [0, 1, 32, 33, 256, 1_001])
def test_any_number_of_rows_is_written_and_found(database, number):
    values = {f"n{at}": at for at in range(number)}
    with database.writer.begin() as connection:
        assert Rows(network_counts).write(connection, counts(**values, other=1)) == number + 1
        assert dict(NAMED.rows(connection, names=list(values))) == values


@pytest.mark.parametrize(("on_conflict", "kept"), [("keep", 5), ("overwrite", 2), ("add", 7)])
def test_a_key_that_is_taken(database, on_conflict, kept):
    with database.writer.begin() as connection:
        Rows(network_counts).write(connection, counts(old=5))
        written = Rows(network_counts, on_conflict=on_conflict).keys_written(connection, counts(old=2, new=3))
        assert {key[-1] for key in written} == ({"new"} if on_conflict == "keep" else {"old", "new"})
        assert dict(NAMED.rows(connection, names=["old", "new"])) == {"old": kept, "new": 3}


def test_a_key_that_is_taken_is_otherwise_an_error(database):
    with database.writer.begin() as connection, pytest.raises(IntegrityError):
        Rows(network_counts).write(connection, counts(twice=1) * 2)


def test_text_stays_text(database):
    values = {"'); DROP TABLE facts; --": 1, '"%s ?\\': 2, "侠客": 3, "007": 4, "NULL": 5}
    with database.writer.begin() as connection:
        Rows(network_counts).write(connection, counts(**values, **{"7": 6}))
        assert dict(NAMED.rows(connection, names=list(values))) == values
