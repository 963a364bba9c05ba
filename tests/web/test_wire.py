import pytest

from kinghall.games.doudizhu.view import Answered
from kinghall.games.rules import Told
from kinghall.hosting import address
from kinghall.hosting.address import ranked
from kinghall.protocol.notices import Dealt, Moved
from kinghall.web.socket.writer import encode
from tests.bots.test_bots import STATE


@pytest.mark.parametrize(
    "notice", [Dealt(1, STATE, (), ()), Moved(1, (STATE,), ()), Moved(1, (Told(Answered(0)),), ()), STATE]
)
def test_only_views_and_events_can_be_sent(notice):
    with pytest.raises(TypeError, match="neither a view nor an event"):
        encode(notice)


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


@pytest.mark.parametrize(
    ("host", "adapters", "in_container", "first"),
    [
        (
            "::",
            [("lo", "::1"), ("en0", "fe80::1"), ("en0", "2001:db8::7"), ("en0", "10.0.0.7")],
            False,
            "10.0.0.7",
        ),
        ("::", [("en0", "2001:db8::7")], False, "[2001:db8::7]"),
        ("0.0.0.0", [("bridge100", "192.168.64.1"), ("en0", "10.0.0.7")], False, "10.0.0.7"),
        ("0.0.0.0", [("unheard-of", "192.168.122.1"), ("eth0", "172.16.0.7")], False, "172.16.0.7"),
        ("0.0.0.0", [("eth0", "172.17.0.2")], True, "127.0.0.1"),
        ("0.0.0.0", [("eth0", "192.168.1.20")], True, "192.168.1.20"),
    ],
)
def test_the_first_address_is_one_that_a_phone_can_reach(
    monkeypatch, tmp_path, host, adapters, in_container, first
):
    monkeypatch.setattr(address, "_adapters", lambda: adapters)
    monkeypatch.setattr(address, "_CONTAINER_MARKS", [tmp_path] if in_container else [])
    assert address.urls(host, 80)[0] == f"http://{first}:80"


def test_links_follow_the_machine_to_its_new_address(monkeypatch):
    monkeypatch.setattr(address, "_adapters", lambda: [("wlan0", "192.168.1.21")])
    assert address.current("http://192.168.1.20:8888") == "http://192.168.1.21:8888"
