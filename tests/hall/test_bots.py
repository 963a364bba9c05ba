import multiprocessing

import pytest

from kinghall.games.game import Setup
from kinghall.games.registry import GAMES
from kinghall.hall.bots import BotPool, think

GAME = GAMES["doudizhu"]
OPTIONS = GAME.profile.options_type()
STATE = GAME.start(Setup(options=OPTIONS, seats=3, deck=GAME.deck(OPTIONS), first=0))


def test_a_bot_is_never_handed_the_state():
    with pytest.raises(TypeError, match="only a view"):
        think("doudizhu", STATE, "adept", 0)


@pytest.mark.real_time
async def test_the_pool_outlives_its_worker():
    pool, question = BotPool(), ("doudizhu", GAME.view(STATE, 0), "adept", 7)
    try:
        assert await pool.choose(*question) == think(*question)
        for worker in multiprocessing.active_children():
            worker.kill()
            worker.join()
        assert await pool.choose(*question) == think(*question)
    finally:
        pool.close()
