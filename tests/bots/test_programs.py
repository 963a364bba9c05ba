"""The host's programs in a real hall. Child processes keep real time, so these halls do too."""

import asyncio
import json
import sys

import msgspec
import pytest

from kinghall.bots import programs
from kinghall.config.reading import ConfigError
from kinghall.config.settings import settle
from kinghall.games.registry import GAMES
from kinghall.hosting import console_settings
from kinghall.players import accounts
from kinghall.protocol.match_requests import AddBot, EnterDuplicate, Prepare
from kinghall.protocol.requests import Trust
from kinghall.store import facts
from tests.bots.programs import DOCUMENTED, command, heard, is_running
from tests.browser.secrecy import cards_in
from tests.matches.test_rooms import room
from tests.seeded import SeededWorld, Streams
from tests.sim.stage import Stage, until

pytestmark = pytest.mark.real_time

GAME = "paodekuai"  # no bidding, so no hand is void


def hall(database, words, level="novice", **terms):
    """Whatever the time, it deals the same cards, with which both bots have choices to make."""
    stage = Stage(database, pace=0, programs={GAME: {level: {"command": words, "move_ms": 20_000, **terms}}})
    stage.world = SeededWorld(stage.world.clock, Streams("programs"))
    return stage


async def with_two_bots(stage):
    [owner] = await room(stage, 1, GAME, bots="novice", hands=1)
    for seat in 1, 2:
        assert await owner.refusal_of(AddBot(seat)) is None
    await owner.refusal_of(Prepare(True))
    await until(lambda: owner.view, 60)
    return owner


async def finish(stage, page):
    """The first hand's record, once 托管 has played it out."""
    page.ask(Trust(True))
    await until(stage.records, 60)
    return stage.records()[0]


def said_by(record, seat):
    turns = zip(record["actions"], record["choosers"], strict=True)
    return [action for (one, action), by in turns if one == seat and by == "bot"]


def by_seat(folder):
    """Each process's questions."""
    return sorted(heard(folder).values(), key=lambda questions: questions[0]["seat"])


async def test_each_bots_seat_has_a_process_that_sees_only_its_view_and_ends_with_the_hand(sqlite, tmp_path):
    async with hall(sqlite, command(tmp_path)) as stage:
        record = await finish(stage, await with_two_bots(stage))
        await until(lambda: not any(map(is_running, heard(tmp_path))), 60)
    assert record["bots"] == [False, True, True]
    for seat, questions in zip((1, 2), by_seat(tmp_path), strict=True):  # and none for 托管
        assert {(one["game"], one["seat"]) for one in questions} == {(GAME, seat)}
        longest = [max(one["legal"], key=len) for one in questions]
        assert list(map(ranks_in, said_by(record, seat))) == list(map(ranks_in, longest))
        for question in questions:
            assert question.keys() == {"game", "seat", "view", "legal"}
            view = msgspec.convert(question["view"], GAMES[GAME].view_type)
            shown = {card for turn in view.plays for card in turn.cards}
            assert set(cards_in(question)) <= shown | set(record["hands"][seat])


def ranks_in(action):
    return sorted(letter for letter in action if letter.isupper() or letter.isdigit())


async def test_the_documented_bot_plays_a_hand_with_a_person(sqlite, caplog):
    async with hall(sqlite, [sys.executable, "-S", "-c", f"exec({DOCUMENTED!r})"]) as stage:
        record = await finish(stage, await with_two_bots(stage))
    assert said_by(record, 1)
    assert caplog.text == ""


@pytest.mark.parametrize(
    ("statement", "cause", "is_asked_again"),
    [
        ("say('play ' + ' '.join(question['view']['hand'] * 2))", "the rules refuse", True),
        ("sys.exit()", "has exited", False),
        ("print(question['view']['hand'], flush=True)", "not a JSON object", False),
    ],
)
async def test_the_house_bot_moves_for_a_program_that_is_wrong_or_dead(
    sqlite, tmp_path, caplog, statement, cause, is_asked_again
):
    async with hall(sqlite, command(tmp_path, statement)) as stage:
        record = await finish(stage, await with_two_bots(stage))
    asked = [len(questions) for questions in by_seat(tmp_path)]
    assert asked == [len(said_by(record, seat)) if is_asked_again else 1 for seat in (1, 2)]
    [complaint] = caplog.messages
    assert cause in complaint
    assert not any(repr(card) in complaint for card in record["hands"][1])


async def test_the_house_bot_moves_for_a_program_that_is_slow(sqlite, tmp_path, caplog):
    async with hall(sqlite, command(tmp_path, "time.sleep(600)"), move_ms=100, start_ms=100) as stage:
        record = await finish(stage, await with_two_bots(stage))
        await until(lambda: not any(map(is_running, heard(tmp_path))), 60)
    assert said_by(record, 1)
    assert "more than 0.2 s" in caplog.text


async def test_seats_beyond_the_most_processes_get_the_house_bot(sqlite, tmp_path, caplog):
    async with hall(sqlite, command(tmp_path), most_processes=1) as stage:
        record = await finish(stage, await with_two_bots(stage))
    assert said_by(record, 1)
    assert said_by(record, 2)
    assert len(heard(tmp_path)) == 1
    assert "most_processes" in caplog.text


async def until_both_are_asked(page, folder):
    async with asyncio.timeout(60):
        while len(heard(folder)) < 2:
            await page.take_turn(page.stage.world.random)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
async def test_closing_the_hall_ends_its_programs_and_what_they_started(sqlite, tmp_path):
    helping = (
        "import subprocess; say(longest); open(f'{subprocess.Popen([\"sleep\", \"600\"]).pid}.heard', 'w')"
    )
    async with hall(sqlite, command(tmp_path, helping), folder=str(tmp_path)) as stage:
        await until_both_are_asked(await with_two_bots(stage), tmp_path)
        assert all(map(is_running, heard(tmp_path)))
    await until(lambda: not any(map(is_running, heard(tmp_path))), 60)


async def test_a_program_that_is_left_idle_is_ended_and_starts_again(sqlite, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(programs, "IDLE_SECONDS", 0.3)
    async with hall(sqlite, command(tmp_path)) as stage:
        page = await with_two_bots(stage)
        await until_both_are_asked(page, tmp_path)
        await until(lambda: not any(map(is_running, heard(tmp_path))), 60)
        await finish(stage, page)
    assert len(heard(tmp_path)) > 2
    assert caplog.text == ""


async def test_another_level_keeps_the_house_bot(sqlite, tmp_path):
    async with hall(sqlite, command(tmp_path), "master") as stage:
        assert said_by(await finish(stage, await with_two_bots(stage)), 1)
    assert heard(tmp_path) == {}


async def test_duplicate_keeps_the_house_bot(sqlite, tmp_path):
    terms = {"game": GAME, "bots": "novice", "deals": 1, "least_hands": 0}
    named = {GAME: {"novice": {"command": command(tmp_path)}}}
    async with Stage(sqlite, pace=0, programs=named, duplicate=terms) as stage:
        page = await stage.guest()
        stage.write(lambda db: accounts.register(db, accounts.Account(page.player_id, "a", "a", "", "")))
        page.ask(EnterDuplicate())
        await until(lambda: page.view, 60)
        page.ask(Trust(True))
        await until(lambda: page.sheet, 60)
    assert heard(tmp_path) == {}


async def test_neither_the_console_nor_a_backup_can_name_a_program(sqlite, tmp_path):
    named = {"programs": {GAME: {"novice": {"command": command(tmp_path)}}}}
    stage = Stage(sqlite)
    with pytest.raises(ConfigError, match="only in the config file"):
        stage.write(lambda db: console_settings.change(db, stage.settings, named))
    stage.write(lambda db: facts.put(db, "settings", json.dumps(named | {"private": True})))
    async with stage:
        assert (stage.settings.programs, stage.settings.is_private) == ({}, True)


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({"bridge": {}}, "programs.bridge: unknown"),
        ({GAME: 3}, "expected a table"),
        ({GAME: {"command": [sys.executable]}}, "choose from novice"),
        ({GAME: {"master": {"command": ["no such bot"]}}}, "no program"),
        ({GAME: {"master": {"command": [sys.executable], "most_processes": 0}}}, "most_processes"),
        ({GAME: {"master": {"command": [sys.executable], "speed": 1}}}, "no setting"),
    ],
)
def test_a_program_that_cannot_work_is_refused_at_the_start(table, cause):
    with pytest.raises(ConfigError, match=cause):
        settle({"programs": table})
