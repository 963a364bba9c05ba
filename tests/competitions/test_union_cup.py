"""A union's Guandan day from start to end, on a real hall that is killed in the middle of it."""

import asyncio
import csv
import io
import itertools
import sqlite3
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, closing

import pytest

from kinghall.store import folder
from tests.competitions.entrants import Entrant
from tests.crash.witness import ALLOW_LOAD
from tests.processes import kinghall
from tests.sockets import Guest
from tests.web.served import get, post

pytestmark = pytest.mark.real_time

PAIRS, ROUNDS, HANDS = 32, 5, 2
LATE, WITHDRAWS, SUBSTITUTED = 32, 5, 9
TERMS = {"title": "工会杯", "game": "guandan", "rules": {"climb": True}, "seats": 4, "format": "swiss"}
TERMS |= {"rounds": ROUNDS, "hands": HANDS, "prizes": [3_000, 2_000, 1_000]}


class Day:
    def __init__(self, hall, stack, host, cup):
        self.hall, self.cup, self.people = hall, cup, {}
        self.entry_of = {}  # by player
        self._stack, self._host, self._keys = stack, host, itertools.count()

    async def desk(self):
        return await get(self._host, f"admin/competitions/{self.cup}")

    async def order(self, kind, **fields):
        assert (
            await post(
                self._host, f"admin/competitions/{self.cup}", t=kind, key=f"k{next(self._keys)}", **fields
            )
            == {}
        )

    async def arrive(self, entries):
        for slip in (await self.desk())["slips"]:
            if slip["entry"] in entries and slip["player_id"] is None:
                person = self.people[slip["entry"], slip["slot"]] = await self._stack.enter_async_context(
                    Entrant(self.hall)
                )
                await person.show(self.cup, slip["secret"])
                self.entry_of[(await get(person, "account"))["id"]] = slip["entry"]
                self._stack.callback(asyncio.create_task(person.attend()).cancel)

    async def start(self, absent=None):
        await self.order("Draw")
        for (entry, _), person in self.people.items():
            person.is_due = entry != absent
        await self.order("StartRound")

    async def until(self, condition):
        async with asyncio.timeout(150):
            while not condition(tables := (await self.desk())["page"]["rounds"][-1]["pairings"]):  # noqa: ASYNC110
                await asyncio.sleep(0.3)
        return tables

    async def end_of_round(self):
        tables = await self.until(lambda tables: all(one.get("outcome") for one in tables))
        for person in self.people.values():
            person.is_due = False
        return tables


def levels_from_the_hands(data, entry_of):
    """For each two pairs that met, the first's levels in each of their hands."""
    hands, meetings = defaultdict(dict), defaultdict(list)
    with closing(sqlite3.connect(data / folder.DATABASE_NAME)) as database:
        query = "SELECT id, player_id, net FROM hand_seats JOIN hands ON id = hand_id WHERE ending = 'played'"
        for hand, player_id, net in database.execute(query):
            hands[hand][entry_of[player_id]] = net  # a bot would have no entry
    for nets in hands.values():
        for one, other in itertools.permutations(nets):
            meetings[one, other].append(nets[one])
    return meetings


def standings_by_hand(levels, free_wins):
    points, margin, wins = Counter(dict.fromkeys(range(1, PAIRS + 1), 0)), Counter(), Counter()
    for (one, _), difference in levels.items():
        points[one] += 2 if difference > 0 else 1 if difference == 0 else 0
        margin[one] += difference
        wins[one] += difference > 0
    points.update(free_wins + free_wins)
    rows = [
        (one, points[one], margin[one], sum(points[other] for own, other in levels if own == one), wins[one])
        for one in points
    ]
    return sorted(rows, key=lambda row: (*(-figure for figure in row[1:]), row[0]))


@pytest.mark.timeout(600)
async def test_32_pairs_play_five_swiss_rounds_through_every_mishap(open_hall):
    hall = open_hall(flags=ALLOW_LOAD)
    async with AsyncExitStack() as stack:
        host = await stack.enter_async_context(Guest(hall))
        await post(host, "admin/sign-in", secret=(hall.data / folder.SECRET_NAME).read_text())
        day = Day(hall, stack, host, (await post(host, "admin/competitions", key="a", terms=TERMS))["id"])
        listed = "队名,选手1,选手2\r\n" + "".join(f"{at}队,甲{at},乙{at}\r\n" for at in range(1, PAIRS + 1))
        read = await host.http.post(f"/api/admin/competitions/{day.cup}/list", data=listed.encode("gbk"))
        await day.order("AddEntries", **await read.json())
        await day.arrive(set(range(1, PAIRS + 1)) - {LATE})

        await day.start()  # the late pair is left out, which makes a bye
        await day.end_of_round()
        await day.arrive({LATE})

        await day.start()
        await day.until(lambda tables: any(one["played"] for one in tables))
        hall.kill()
        assert " 0 open" not in kinghall("audit", "--data", hall.data, check=True).stdout
        await asyncio.to_thread(hall.start)
        corrected = (await day.end_of_round())[3]["entries"]

        await day.start(absent=WITHDRAWS)
        await day.until(lambda tables: sum(not one.get("outcome") for one in tables) == 1)
        await day.order("Withdraw", entry=WITHDRAWS, reason="提前离场")
        [walkover] = (one["entries"] for one in await day.end_of_round() if WITHDRAWS in one["entries"])
        await day.order("Correct", round=2, table=3, scores=[-7, 7], reason="场外报牌")

        await day.start(absent=SUBSTITUTED)
        await day.order("Substitute", entry=SUBSTITUTED, slot=0, name="替补")
        await day.arrive({SUBSTITUTED})
        day.people[SUBSTITUTED, 0].is_due = day.people[SUBSTITUTED, 1].is_due = True
        await day.end_of_round()

        await day.start()
        await day.end_of_round()
        await day.order("Finish")
        desk = await day.desk()
        file = await (await host.http.get(f"/api/admin/competitions/{day.cup}/standings.csv")).text(
            "utf-8-sig"
        )
        golds = {place: (await get(person, "rewards"))["gold"] for place, person in day.people.items()}

    meetings = levels_from_the_hands(hall.data, day.entry_of)
    assert {len(hands) for hands in meetings.values()} == {HANDS}  # so no two met twice, and no hand was lost
    assert len(meetings) == 2 * (15 + 16 + 15 + 15 + 15)
    levels = {pair: sum(hands) for pair, hands in meetings.items()}
    levels |= {tuple(corrected): -7, tuple(corrected[::-1]): 7}
    rounds_played = Counter(one for one, _ in levels)
    rounds_due = {one: {LATE: 4, WITHDRAWS: 2}.get(one, ROUNDS) for one in range(1, PAIRS + 1)}
    free_wins = [one for one, due in rounds_due.items() for _ in range(due - rounds_played[one])]
    byes = Counter(free_wins) - Counter(walkover)
    assert (len(free_wins), list(byes.values())) == (4, [1, 1, 1])
    expected = standings_by_hand(levels, free_wins)

    assert [
        tuple(one[key] for key in ("number", "points", "margin", "opponents", "wins"))
        for one in desk["page"]["standings"]
    ] == expected
    assert [
        tuple(map(int, (row[1], *row[5:9]))) for row in list(csv.reader(io.StringIO(file)))[1:]
    ] == expected
    prizes = dict(zip((row[0] for row in expected if row[0] != WITHDRAWS), TERMS["prizes"], strict=False))
    assert golds == {place: 10_000 + prizes.get(place[0], 0) for place in golds}
    assert ("Correct", "场外报牌") in [(one["line"]["order"], one["line"]["reason"]) for one in desk["lines"]]
    kinghall("audit", "--data", hall.data, check=True)
