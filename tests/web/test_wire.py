import pytest

from kinghall.games.doudizhu.view import Answered
from kinghall.games.game import Told
from kinghall.hall.notices import Dealt, Moved
from kinghall.web import wire
from kinghall.web.address import ranked
from tests.hall.test_bots import STATE


@pytest.mark.parametrize(
    "notice", [Dealt(1, STATE, (), ()), Moved(1, (STATE,), ()), Moved(1, (Told(Answered(0)),), ()), STATE]
)
def test_only_views_and_events_can_be_sent(notice):
    with pytest.raises(TypeError, match="neither a view nor an event"):
        wire.encode(notice)


def test_the_address_for_phones_is_the_home_networks():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only", "192.168.56.1"),
        ("eth1", "169.254.3.4"),
        ("eth0", "10.0.0.7"),
        ("wlan0", "192.168.1.20"),
    ]
    assert ranked(adapters) == ["192.168.1.20", "10.0.0.7", "192.168.56.1", "172.17.0.1"]
