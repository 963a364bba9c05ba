"""The coach, through its route."""

import pytest

from tests.sockets import Guest
from tests.web.served import Hall, get

pytestmark = pytest.mark.real_time


async def test_only_its_own_player_has_a_hand_reviewed_and_only_once_it_is_over(sqlite, tmp_path):
    async with Hall(sqlite, tmp_path) as hall, Guest(hall) as ann, Guest(hall) as stranger:
        await ann.sit(game="paodekuai")
        table = await ann.look()
        route = f"hands/{table['hand']}"
        assert (await get(ann, f"{route}/review"))["code"] == "no_such_hand"
        await ann.have_played_out()
        assert (await get(stranger, f"{route}/review"))["code"] == "no_such_hand"
        replay, review = await get(ann, route), await get(ann, f"{route}/review")
        own_steps = [step for step, frame in enumerate(replay["frames"]) if frame["seat"] == table["seat"]]
        assert replay["coached"]
        assert [remark["step"] for remark in review["remarks"]] == own_steps
