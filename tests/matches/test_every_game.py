"""What every registered game is played for, besides gold. No game is named here."""

import pytest

from kinghall.games.registry import GAMES
from kinghall.protocol.match_requests import EnterRoom, EnterTournament, OpenRoom
from tests.clubs.test_records import CLUB, family, points, totals
from tests.matches.test_contests import play_until, prizes_paid
from tests.matches.test_rooms import start
from tests.sim.stage import Stage

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


async def test_a_clubs_room_counts_in_its_standings(sqlite, game):
    async with Stage(sqlite) as stage:
        owner, *others = pages = await family(stage, game.table_size)
        rules = {game.ends_itself: False} if game.ends_itself else {}
        assert await owner.refusal_of(OpenRoom(game.id, rules, len(pages), 1, club=CLUB)) is None
        for page in others:
            await page.refusal_of(EnterRoom(owner.match.code))
        await start(pages)
        await play_until(lambda: owner.match.phase == "over", pages)
        assert points(stage, "all", game=game.id) == totals(pages, owner.match.sheet)


async def test_a_tournament_pays_its_winner(sqlite, game):
    cup = {"game": game.id, "players": game.table_size, "hands": 1, "prizes": [900]}
    async with Stage(sqlite, tournaments={"quick": cup}) as stage:
        pages = [await stage.guest() for _ in range(game.table_size)]
        for page in pages:
            await page.refusal_of(EnterTournament("quick"))
        await play_until(lambda: pages[0].match.phase == "over", pages)
        [winner] = [one for one in pages[0].match.contenders if one.place == 1]
        assert prizes_paid(stage) == [(pages[winner.number].player_id, 900)]
