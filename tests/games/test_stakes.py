import pytest

from kinghall.games.stakes import limit


@pytest.mark.parametrize(
    ("gains", "stacks", "net"),
    [
        pytest.param((40, -20, -20), None, (40, -20, -20), id="no limit"),
        pytest.param((40, -20, -20), (99, 5, 99), (25, -5, -20), id="a loss is cut to the stack"),
        pytest.param((40, -20, -20), (10, 99, 99), (10, -5, -5), id="so is a win"),
        pytest.param((-40, 20, 20), (7, 99, 99), (-7, 4, 3), id="the odd coin goes in seat order"),
        pytest.param((40, -20, -20), (3, 0, 99), (3, 0, -3), id="an empty stack pays nothing"),
    ],
)
def test_stack_limits(gains, stacks, net):
    assert limit(gains, stacks) == net
