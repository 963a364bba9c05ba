import pytest
from zeroconf import AddressResolverIPv4, IPVersion
from zeroconf.asyncio import AsyncZeroconf

from kinghall.hosting.address_watch import AddressWatch
from kinghall.hosting.local_name import LocalName
from tests.hosting.hosts import console
from tests.web.served import Hall, get, post

pytestmark = pytest.mark.real_time


async def test_the_name_is_answered_for_and_a_second_device_does_not_take_it(caplog):
    first, second = LocalName(), LocalName()
    async with AsyncZeroconf(interfaces=["127.0.0.1"], ip_version=IPVersion.V4Only) as phone:
        try:
            await first.announce("laoli", "127.0.0.1", 8888)
            asked = AddressResolverIPv4("laoli.local.")
            assert await asked.async_request(phone.zeroconf, 10_000)
            assert (asked.parsed_addresses(), first.url) == (["127.0.0.1"], "http://laoli.local:8888")
            await second.announce("laoli", "127.0.0.2", 8888)
            assert second.url is None
            assert "Another device" in caplog.text
        finally:
            await first.close()
            await second.close()


async def test_the_host_is_told_of_a_new_address_until_they_have_seen_it(sqlite, tmp_path):
    async with Hall(sqlite, tmp_path) as hall, console(hall) as host:

        async def move_after(ip):
            """As at a new start."""
            await AddressWatch("", hall.parts.settings, hall.parts.store).look(f"http://{ip}:8888")
            move = (await get(host, "admin/premises"))["move"]
            return move and (move["old"][7:-5], move["new"][7:-5])

        assert await move_after("192.168.1.5") is None
        assert await move_after("127.0.0.1") is None
        assert await move_after("192.168.1.6") == ("192.168.1.5", "192.168.1.6")
        assert await move_after("192.168.1.5") is None
        assert await move_after("192.168.1.7") == ("192.168.1.5", "192.168.1.7")
        await post(host, "admin/premises/move-seen")
        assert await move_after("192.168.1.7") is None
