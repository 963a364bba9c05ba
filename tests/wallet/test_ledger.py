import pytest
from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from kinghall.store.schema import balances
from kinghall.wallet import books, ledger
from kinghall.wallet.ledger import Leg, ShortError


def test_a_repeated_key_returns_the_stored_outcome_and_pays_nothing(connection):
    first = ledger.grant(connection, "gift:1", "ann", 70, 0)
    again = ledger.grant(connection, "gift:1", "ann", 9_999, 0)
    assert (first.fresh, again.fresh, again.legs) == (True, False, first.legs)
    assert ledger.balance(connection, "ann") == 1_070
    assert list(books.faults(connection)) == []


@pytest.mark.parametrize(
    "legs",
    [
        [Leg("mint", -5), Leg("player", 6, "ann")],
        [Leg("mint", -5, asset="ingot"), Leg("player", 5, "ann")],
        [Leg("mint", -1.5), Leg("player", 1.5, "ann")],
        [Leg("mint", -1), Leg("player", True, "ann")],
        [Leg("mint", -5), Leg("player", 5)],
        [Leg("mint", -5, "bo"), Leg("player", 5, "ann")],
    ],
)
def test_a_posting_must_be_whole_owned_and_sum_to_zero_in_each_asset(connection, legs):
    with pytest.raises(ValueError, match=r"whole|zero|belong"):
        ledger.post(connection, "gift:1", legs, 0)
    assert ledger.legs_of(connection, "gift:1") == ()


@pytest.mark.parametrize(("asset", "price"), [("gold", 1_001), ("ingot", 1)])
def test_nobody_spends_what_they_do_not_have(funded, asset, price):
    legs = [Leg("player", -price, "ann", asset), Leg("sink", price, None, asset)]
    with pytest.raises(ShortError), funded.writer.begin() as connection:
        ledger.post(connection, "buy:1", legs, 0)
    with funded.reader.begin() as connection:
        assert (ledger.legs_of(connection, "buy:1"), ledger.balance(connection, "ann")) == ((), 1_000)


@pytest.mark.parametrize("amount", [-1, None])
def test_the_database_itself_refuses_a_negative_or_missing_balance(connection, amount):
    with pytest.raises(IntegrityError):
        connection.execute(balances.update().values(amount=amount))


def test_gold_goes_past_32_bits(connection):
    ledger.grant(connection, "gift:1", "ann", 2**53, 0)
    assert ledger.balance(connection, "ann") == 2**53 + 1_000
    assert list(books.faults(connection)) == []


def test_only_players_have_balance_rows(connection):
    ledger.post(connection, "buy:1", [Leg("player", -9, "ann"), Leg("sink", 4), Leg("house", 5)], 0)
    assert sorted(connection.execute(select(balances))) == [("ann", "gold", 991), ("bo", "gold", 1_000)]
