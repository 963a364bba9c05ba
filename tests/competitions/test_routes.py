"""Who may run a competition, and what each person is shown of it."""

import csv
import io

import pytest

from tests.clubs.test_membership import club, refusal
from tests.sockets import Guest
from tests.web.served import Hall, get, post

pytestmark = pytest.mark.real_time

TERMS = {"title": "家庭杯", "game": "guandan", "rules": {}, "seats": 4, "format": "swiss", "hands": 1}


async def test_a_clubs_admin_runs_its_competitions_for_points_and_nobody_else_does(database, tmp_path):
    async with club(database, tmp_path) as (path, owner, member, stranger):
        await post(member, f"{path}/join")
        making = f"organise/{path}/competitions"
        assert await refusal(member, making, key="a", terms=TERMS) == "not_admin"
        assert await refusal(owner, making, key="a", terms=TERMS | {"prizes": [100]}) == "points_only"
        [cup] = {(await post(owner, making, key="a", terms=TERMS))["id"] for _ in range(2)}
        for guest, code in ((member, "not_admin"), (stranger, "no_such_club")):
            assert await refusal(guest, f"organise/competitions/{cup}", t="Cancel", key="b") == code
            for part in ("", "/standings.csv", "/pairings.csv"):
                assert (await get(guest, f"organise/competitions/{cup}{part}"))["code"] == code

        signing = {"t": "SignUp", "listed": {"names": ["大姐", "姐夫"]}}
        assert await refusal(stranger, f"competitions/{cup}", **signing) == "members_only"
        slip = (await post(member, f"competitions/{cup}", **signing))["mine"]["partners_slip"]
        assert slip not in str(await get(stranger, f"competitions/{cup}"))
        assert await refusal(member, f"competitions/{cup}", t="ShowSlip", slip=slip) == "entered_already"
        page = await post(stranger, f"competitions/{cup}", t="ShowSlip", slip=slip)
        assert (page["mine"]["slot"], page["mine"]["partners_slip"]) == (1, None)
        assert [one["id"] for one in (await get(stranger, "competitions"))["competitions"]] == [cup]
        assert (await get(owner, "competitions"))["competitions"] == []

        await post(owner, path, t="Dissolve")
        assert (await get(member, f"competitions/{cup}"))["code"] == "no_such_competition"


async def test_names_stay_text_in_the_files_and_a_player_cannot_run_the_hosts(sqlite, tmp_path):
    async with Hall(sqlite, tmp_path) as hall, Guest(hall) as host, Guest(hall) as player:
        await post(host, "admin/sign-in", secret=hall.secret)
        cup = (await post(host, "admin/competitions", key="a", terms=TERMS))["id"]
        desk = f"admin/competitions/{cup}"
        assert (
            await refusal(player, f"organise/competitions/{cup}", t="Cancel", key="b")
            == "no_such_competition"
        )
        listed = 'Team,Player 1,Player 2\n007,=1+1,"张,三"\n3月1日,@SUM(A1),李四\n'
        lines = (await (await host.http.post(f"/api/{desk}/list", data=listed.encode("gbk"))).json())["lines"]
        too_big = await host.http.post(f"/api/{desk}/list", data=b"x" * 300_000)
        assert (await too_big.json())["code"] == "list_too_big"
        steps = [{"t": "AddEntries", "lines": lines}, *({"t": "MarkPresent", "entry": one} for one in (1, 2))]
        for key, step in enumerate([*steps, {"t": "Draw"}, {"t": "StartRound"}]):
            assert await refusal(host, desk, key=str(key), **step) is None
        ruling = {"t": "Correct", "key": "c", "round": 1, "table": 0}
        assert await refusal(host, desk, **ruling, scores=[3, -3]) == "needs_reason"
        assert await refusal(host, desk, **ruling, scores=[3, 3], reason="记错") == "scores_must_balance"

        for name, first in (("standings", 2), ("pairings", 3)):
            text = await (await host.http.get(f"/api/{desk}/{name}.csv")).text("utf-8-sig")
            rows = {tuple(row[first : first + 3]) for row in list(csv.reader(io.StringIO(text)))[1:]}
            assert rows == {("'007", "'=1+1", "张,三"), ("'3月1日", "'@SUM(A1)", "李四")}
