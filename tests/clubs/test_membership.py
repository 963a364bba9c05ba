"""A club's people, through its routes."""

from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from kinghall.clubs import membership
from tests.sockets import Guest
from tests.web.served import MARKUP, Hall, get, post

pytestmark = pytest.mark.real_time

ROOM = {"t": "openroom", "game": "guandan", "rules": {"climb": True}, "seats": 4, "hands": 0}


@asynccontextmanager
async def club(database, data, people=3, *, needs_approval=False):
    """Its path, and guests of whom the first has founded it."""
    async with Hall(database, data) as hall, AsyncExitStack() as stack:
        guests = [await stack.enter_async_context(Guest(hall)) for _ in range(people)]
        for guest in guests:
            guest.id = (await get(guest, "account"))["id"]
        sign = await post(guests[0], "clubs", key="k", name="老李家", needs_approval=needs_approval)
        yield f"clubs/{sign['number']}", *guests


async def roles(guest, path):
    return {one["id"]: one["role"] for one in (await get(guest, f"{path}/members"))["members"]}


async def refusal(guest, path, **body):
    return (await post(guest, path, **body)).get("code")


async def test_a_stranger_sees_only_the_sign_until_an_admin_lets_them_in(database, tmp_path):
    async with club(database, tmp_path, needs_approval=True) as (path, owner, aunt, stranger):
        assert (await post(owner, "clubs", key="k", name="老李家", needs_approval=True))["number"] in path
        assert len((await get(owner, "clubs"))["clubs"]) == 1
        assert (await post(aunt, f"{path}/join"))["role"] == "applicant"
        assert (await get(owner, "rewards"))["club_asks"]
        for guest in (aunt, stranger):
            assert (await get(guest, f"{path}/sign"))["name"] == "老李家"
            for part in ("", "/members", "/standings", "/standings.csv", "/sheets", f"/rivals/{owner.id}"):
                assert (await get(guest, path + part))["code"] == "no_such_club"
            assert await refusal(guest, path, t="Answer", player_id=aunt.id, admits=True) == "no_such_club"
        await post(owner, path, t="Answer", player_id=aunt.id, admits=True)
        await aunt.dial()
        await aunt.hear("lobby")
        page = await get(aunt, path)
        assert (page["sign"]["members"], [one["id"] for one in page["here"]]) == (2, [aunt.id])
        assert not (await get(owner, "rewards"))["club_asks"]


async def test_someone_who_was_removed_needs_approval_however_they_ask(sqlite, tmp_path):
    async with club(sqlite, tmp_path, 2) as (path, owner, pest):
        assert (await post(pest, f"{path}/join"))["role"] == "member"
        await post(owner, path, t="Expel", player_id=pest.id)
        for _ in range(2):
            assert (await post(pest, f"{path}/join"))["role"] == "reapplying"
            await post(pest, f"{path}/leave")
        assert (await get(pest, "clubs"))["clubs"] == []


async def test_only_the_owner_rules_over_admins_and_hands_the_club_on(sqlite, tmp_path):
    async with club(sqlite, tmp_path, 4) as (path, owner, admin, other, member):
        for guest in (admin, other, member):
            await post(guest, f"{path}/join")
        for guest in (admin, other):
            await post(owner, path, t="Appoint", player_id=guest.id, is_admin=True)
        assert await refusal(member, path, t="Expel", player_id=admin.id) == "not_admin"
        assert await refusal(admin, path, t="Expel", player_id=owner.id) == "no_such_player"
        for order in ({"t": "Expel"}, {"t": "HandOn"}, {"t": "Appoint", "is_admin": False}):
            assert await refusal(admin, path, player_id=other.id, **order) == "not_club_owner"
        assert await refusal(admin, path, t="Dissolve") == "not_club_owner"
        assert await refusal(owner, f"{path}/leave") == "hand_on_first"
        for _ in range(2):  # the first reply was lost
            assert await refusal(owner, path, t="HandOn", player_id=member.id) is None
        await post(owner, f"{path}/leave")
        assert await roles(admin, path) == {admin.id: "admin", other.id: "admin", member.id: "owner"}
        await post(member, path, t="Dissolve")
        assert (await get(admin, f"{path}/sign"))["code"] == "no_such_club"


async def test_a_deleted_owners_club_passes_to_an_admin_and_ends_with_its_last_member(database, tmp_path):
    async with club(database, tmp_path, 4) as (path, owner, member, admin, stranger):
        for guest in (member, admin):
            await post(guest, f"{path}/join")
        await post(owner, path, t="Appoint", player_id=admin.id, is_admin=True)
        assert await refusal(owner, "account/delete") is None
        assert await roles(member, path) == {member.id: "member", admin.id: "owner"}
        for guest in (admin, member):
            assert await refusal(guest, "account/delete") is None
        assert (await get(stranger, f"{path}/sign"))["code"] == "no_such_club"


async def test_the_notice_and_saved_tables_are_kept_as_typed_and_checked(sqlite, tmp_path):
    async with club(sqlite, tmp_path, 1) as (path, owner):
        notice = f"八点开打\n{MARKUP}"
        await post(owner, path, t="Describe", name="李家", notice=notice, needs_approval=False)
        for seconds in (20, 0):
            await post(
                owner,
                path,
                t="SavePreset",
                preset={"name": "打到A", "room": ROOM | {"turn_seconds": seconds}},
            )
        assert (
            await refusal(owner, path, t="SavePreset", preset={"name": "x", "room": ROOM | {"seats": 3}})
            == "malformed"
        )
        assert (
            await refusal(owner, path, t="Describe", name=" ", notice="", needs_approval=False)
            == "bad_club_name"
        )
        page = await get(owner, path)
        [preset] = page["presets"]
        assert (page["sign"]["name"], page["notice"], preset["room"]["turn_seconds"]) == ("李家", notice, 0)

        await owner.dial()
        await owner.socket.send_json(preset["room"] | {"club": page["id"]})
        code = (await owner.hear("match"))["code"]
        [table] = (await get(owner, path))["tables"]
        assert (table["code"], table["seats"], len(table["chairs"]), table["has_seat"]) == (code, 4, 1, True)


async def test_numbers_cannot_be_tried_one_after_another_and_a_full_club_says_so(
    sqlite, tmp_path, monkeypatch
):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 1)
    async with club(sqlite, tmp_path) as (path, _, guest, guesser):
        assert await refusal(guest, f"{path}/join") == "club_full"
        codes = [(await get(guesser, f"clubs/{number}/sign"))["code"] for number in range(12)]
        assert codes == ["no_such_club"] * 10 + ["slow_down"] * 2


async def test_a_first_name_is_free_and_only_the_first(sqlite, tmp_path):
    async with club(sqlite, tmp_path, 1) as (_, guest):
        assert await refusal(guest, "name", name="\u202e") == "bad_name"
        assert not (await get(guest, "rewards"))["has_named"]
        assert [await refusal(guest, "name", name=one) for one in ("二舅", "二舅", "三舅")] == [
            None,
            None,
            "named_already",
        ]
        summary = await get(guest, "rewards")
        assert (summary["name"], summary["has_named"], summary["gold"]) == ("二舅", True, 10_000)
