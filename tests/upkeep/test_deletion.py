import asyncio

from sqlalchemy import select

from kinghall.protocol.match_requests import EnterTournament, Quit
from kinghall.store import schema
from kinghall.upkeep.deletion import delete_player
from tests.matches.test_contests import play_until, prizes_paid
from tests.sim.stage import Stage, until

FIELD = {"quick": {"players": 6, "hands": 1, "prizes": [60, 50, 40, 30, 20, 10, 5], "wait_seconds": 0}}


async def test_a_tournament_pays_nothing_to_someone_who_was_deleted_after_going_out(sqlite):
    async with Stage(sqlite, tournaments=FIELD) as stage:
        pages = [await stage.guest() for _ in range(6)]
        for page in pages:
            page.ask(EnterTournament("quick"))
        await until(lambda: all(page.view for page in pages))
        await play_until(lambda: pages[0].match.round == 2, pages)
        await asyncio.sleep(1)
        playing = set(stage.read(lambda db: db.scalars(select(schema.members.c.player_id)).all()))
        out = next(
            page
            for page in pages
            if any(one.number == page.match.me and one.place for one in page.match.contenders)
        )
        out.ask(Quit())
        await asyncio.sleep(1)
        stage.write(lambda db: delete_player(db, out.player_id, 0))
        pages.remove(out)
        await play_until(lambda: pages[0].match.phase == "over", pages)
        assert {player_id for player_id, _ in prizes_paid(stage)} == playing - {out.player_id}
        assert (
            stage.read(lambda db: db.scalar(select(schema.mail).filter_by(player_id=out.player_id))) is None
        )
