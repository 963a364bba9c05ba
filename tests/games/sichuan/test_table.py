"""Sichuan Mahjong in the real hall: what waiting betrays, and a winner who is paid while the hand goes on."""

import asyncio

import pytest

from kinghall.fair import proof
from kinghall.history import replays
from kinghall.protocol.notices import Ended, Lobby, Moved, Presence, Table
from kinghall.protocol.requests import Leave, Trust
from kinghall.store import versions
from kinghall.store.database import open_sqlite
from kinghall.table.autoplay import TABLE_PAUSE_MS
from kinghall.web.socket.writer import encode
from kinghall.world import DeniedError
from tests.games.sichuan.hands import deck
from tests.sim.stage import Stage, moment, play_out, until
from tests.sim.virtual import VirtualLoop

DEALER = "1199m 114477p 225s 5p"
BYSTANDERS = ("2468m 2268p 13468s", "3377m 3399p 13479s")
# What seat 2 holds, by what it can do with the dealer's 5s. Its void suit is 筒.
CLAIMANT = {
    "nothing": "123456789m 1188s",
    "pung": "123456789m 5589s",
    "win": "123456789m 4699s",
}
CLAIM_SECONDS = 6


@pytest.fixture
def dealing(monkeypatch):
    def deal(claim):
        tiles = deck(DEALER, BYSTANDERS[0], CLAIMANT[claim], BYSTANDERS[1], wall="6p 6p 8m 8p")
        monkeypatch.setattr(proof, "deal", lambda *_: (tiles, 0))

    return deal


def hall(database, *, swap=False):
    return Stage(database, arenas={"sichuan": {"wanderer": {"rules": {"swap": swap}}}})


async def up_to_the_discard(stage):
    pages = await stage.table(4, game="sichuan")
    for page, suit in zip(pages, "smpm", strict=True):
        assert await page.act(f"void {suit}") is None
    assert await pages[0].act("discard 5s") is None
    return pages


def overheard(folder, play, *, swap=False):
    """All that seats 0, 1 and 3 are sent in a hall of its own, and when."""
    database = open_sqlite(folder / f"{len(list(folder.iterdir()))}.db")
    with database.writer.begin() as connection:
        versions.upgrade(connection)

    async def run():
        async with hall(database, swap=swap) as stage:
            playing, heard = asyncio.ensure_future(play(stage)), []
            while not playing.done():
                await moment()
                others = [page for page in stage.pages if page.table and page.table.seat != 2]
                heard.append([list(map(encode, page.notices)) for page in others])
            await playing
            return heard

    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        heard = runner.run(run())
    database.close()
    return heard


def passing_after(seconds):
    async def play(stage):
        pages = await up_to_the_discard(stage)
        await asyncio.sleep(seconds)
        await pages[3].look()
        await pages[2].act("pass")
        await asyncio.sleep(CLAIM_SECONDS + 1 - seconds)
        assert pages[1].turn

    return play


def test_a_claim_that_is_passed_within_the_pause_is_told_by_no_message_and_no_clock(dealing, tmp_path):
    heard = {}
    for claim in CLAIMANT:
        dealing(claim)
        heard[claim] = overheard(tmp_path, passing_after(TABLE_PAUSE_MS[0] / 2000))
    assert heard["pung"] == heard["win"] == heard["nothing"]


def test_a_slow_answer_shows_only_in_the_length_of_the_pause(dealing, tmp_path):
    heard = {}
    for claim in CLAIMANT:
        dealing(claim)
        heard[claim] = overheard(tmp_path, passing_after(4))
    assert heard["pung"] == heard["win"] != heard["nothing"]


@pytest.mark.parametrize("choices", [("swap 1m 2m 3m", "swap 1s 1s 8s"), ("void m", "void p")])
def test_a_swap_and_a_void_suit_stay_secret_while_others_choose(dealing, tmp_path, choices):
    dealing("nothing")

    def choosing(action):
        async def play(stage):
            pages = await stage.table(4, game="sichuan")
            assert await pages[2].act(action) is None
            for page in pages:
                await page.look()

        return play

    first, second = (overheard(tmp_path, choosing(one), swap=one.startswith("swap")) for one in choices)
    assert first == second


async def test_a_claim_that_lapses_is_passed_and_is_not_idleness(dealing, sqlite):
    dealing("pung")
    async with hall(sqlite) as stage:
        pages = await up_to_the_discard(stage)
        assert [bool(page.turns) for page in pages] == [False, False, True, False]
        await asyncio.sleep(CLAIM_SECONDS - 0.5)
        assert not pages[1].turn
        await asyncio.sleep(1)
        await pages[1].act("discard 2m")
        await until(lambda: pages[2].turn)
        await until(lambda: pages[2].turn and pages[2].turn.left_ms > CLAIM_SECONDS * 1000)
        prompt = pages[2].turn.prompt
        await until(lambda: not pages[2].turn or pages[2].turn.prompt != prompt)
        assert not pages[0].all(Presence)  # a second timeout that counted would have begun 托管


@pytest.mark.parametrize("crashes", [False, True])
async def test_a_winner_is_paid_at_once_and_plays_elsewhere_while_the_hand_stays_shut(
    dealing, database, crashes
):
    dealing("win")
    async with hall(database) as stage:
        pages = await up_to_the_discard(stage)
        winner, others = pages[2], [pages[0], pages[1], pages[3]]
        hand, arena = winner.table.hand, stage.settings.arenas["sichuan"][0]
        await winner.act("win")
        if crashes:  # with the win journalled, and the pause still running
            await stage.restart()
            for page in pages:
                await page.connect()
        gold = stage.settings.starting_gold + arena.base - arena.fee
        await until(lambda: winner.gold == gold)
        assert isinstance(winner.place, Table)
        assert stage.faults() == []
        with pytest.raises(DeniedError):
            stage.read(lambda connection: replays.own_record(connection, winner.player_id, hand, 0))

        watched = len(winner.all(Moved))
        await others[2].act(await others[2].advice())
        assert len(winner.all(Moved)) > watched
        winner.join(game="sichuan")
        await until(lambda: winner.table.hand != hand and winner.view)
        if crashes:
            await stage.restart()
            for page in pages:
                await page.connect()
        await play_out(others)
        assert others[0].sheet.net[2] == arena.base
        assert not winner.all(Ended) or winner.table.hand != hand
        assert stage.read(lambda connection: replays.own_record(connection, winner.player_id, hand, 0))[
            "proof"
        ]["secret"]


async def test_someone_who_leaves_before_winning_is_played_out_and_paid_on_the_win(dealing, sqlite):
    dealing("win")
    async with hall(sqlite) as stage:
        pages = await stage.table(4, game="sichuan")
        for page, suit in zip(pages, "smpm", strict=True):
            await page.act(f"void {suit}")
        pages[2].ask(Leave())
        await pages[0].act("discard 5s")
        await until(lambda: isinstance(pages[2].place, Lobby) and not pages[2].place.unfinished, seconds=5)
        for page in (pages[0], pages[1], pages[3]):
            page.ask(Trust(True))
        await until(lambda: pages[0].sheet)
