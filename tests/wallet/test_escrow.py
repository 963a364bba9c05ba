import pytest

from kinghall.wallet import books, escrow, ledger
from kinghall.wallet.escrow import Payout, RangeError, SeatedError, Stake, Terms
from kinghall.wallet.ledger import Leg

TERMS = Terms(min_gold=100, cap=2_000, fee=10)


def hold(connection, *stake):
    return escrow.hold(connection, [Stake(*stake)])[0]


def release(connection, *payout, charge_fee):
    return escrow.release(connection, [Payout(*payout, charge_fee)])


def blames_ann(error):
    return error.player_id == "ann"


def test_a_stack_is_the_gold_after_the_fee_up_to_the_cap_and_still_counts_as_gold(connection):
    ledger.grant(connection, "gift:1", "bo", 4_000, 0)
    assert hold(connection, "h1", ["ann", "bo"], TERMS, 0) == {"ann": 990, "bo": 2_000}
    assert [ledger.balance(connection, name) for name in ("ann", "bo")] == [0, 2_990]
    assert [escrow.gold(connection, name) for name in ("ann", "bo")] == [990, 4_990]
    assert list(books.faults(connection)) == []


def test_holding_and_releasing_are_safe_to_repeat(connection):
    for _ in range(2):
        assert hold(connection, "h1", ["ann", "bo"], TERMS, 0) == {"ann": 990, "bo": 990}
    for _ in range(2):
        release(connection, "h1", {"ann": 200, "bo": -100}, 0, charge_fee=True)
    assert [escrow.gold(connection, name) for name in ("ann", "bo")] == [1_190, 890]
    assert Leg("house", -100) in ledger.legs_of(connection, "settle:h1")
    assert list(books.faults(connection)) == []


def test_a_refund_includes_the_fee(connection):
    hold(connection, "h1", ["ann"], TERMS, 0)
    release(connection, "h1", {"ann": 0}, 0, charge_fee=False)
    assert ledger.balance(connection, "ann") == 1_000


def test_a_player_has_one_seat(connection):
    hold(connection, "h1", ["ann"], TERMS._replace(cap=100), 0)
    with pytest.raises(SeatedError, check=blames_ann):
        hold(connection, "h2", ["ann", "bo"], TERMS, 0)


@pytest.mark.parametrize("limit", [{"min_gold": 1_001}, {"max_gold": 999}])
def test_gold_outside_the_arenas_range_is_refused(connection, limit):
    with pytest.raises(RangeError, check=blames_ann):
        hold(connection, "h1", ["ann"], TERMS._replace(**limit), 0)


def test_nobody_loses_more_than_their_stack(connection):
    hold(connection, "h1", ["ann"], TERMS._replace(cap=100), 0)
    with pytest.raises(ValueError, match="more than the stack"):
        release(connection, "h1", {"ann": -101}, 0, charge_fee=True)


def test_hands_that_start_and_end_together_keep_their_own_terms(connection):
    hold(connection, "h1", ["ann"], TERMS, 0)
    stakes = [Stake("h2", ["bo"], Terms(1, 300, 7), 0), Stake("h1", ["ann"], TERMS, 0)]
    assert escrow.hold(connection, stakes) == [{"bo": 300}, {"ann": 990}]
    payouts = [Payout("h2", {"bo": -200}, 0, charge_fee=True), Payout("h1", {"ann": 5}, 0, charge_fee=False)]
    assert escrow.release(connection, payouts) == {"ann": 1_005, "bo": 793}
    assert list(books.faults(connection)) == []


def test_two_hands_that_start_together_cannot_share_a_player(connection):
    small = TERMS._replace(cap=100)
    with pytest.raises(SeatedError, check=blames_ann):
        escrow.hold(connection, [Stake("h1", ["ann"], small, 0), Stake("h2", ["bo", "ann"], small, 0)])
