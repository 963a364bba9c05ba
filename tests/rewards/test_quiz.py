import json

import pytest

from kinghall.games.registry import GAMES
from kinghall.protocol.notices import Refused
from kinghall.rewards.questions import bank
from kinghall.rewards.quiz import AnswerQuiz
from tests.rewards.visitor import Hall, as_sent
from tests.sim.stage import until


async def answer(player, *, right):
    asked = (await player.look("quiz")).question
    known = next(
        one for one in bank() if one.ask == asked.ask and {one.right, *one.wrong} == set(asked.choices)
    )
    choice = asked.choices.index(known.right if right else known.wrong[0])
    outcome = await player.claim(AnswerQuiz(asked.number, choice))
    assert (outcome.answer == choice) == right
    return outcome.prize["gold"]


async def test_it_is_only_for_the_broke_and_a_right_answer_wins_more(database):
    async with Hall(database) as hall:
        player, rules = await hall.visitor(), hall.settings.rewards.quiz
        assert await player.denial(AnswerQuiz(0, 0)) == "not_ready"
        for right, prize in ((True, rules.right), (False, rules.wrong)):
            player.own(gold=999)
            assert "quiz" in (await player.summary()).dots
            assert await answer(player, right=right) == prize


async def test_even_a_wrong_answer_seats_a_penniless_player_whatever_the_hosts_stakes(sqlite):
    arenas = {"zhajinhua": {"wanderer": {"min_gold": 7_000}}}
    async with Hall(sqlite, arenas=arenas) as hall:
        player = await hall.visitor(gold=0)
        await answer(player, right=False)
        page = await hall.tab(player.player_id)
        page.join(game="zhajinhua")
        await until(lambda: page.view)
        assert page.all(Refused) == []
        assert not (await player.look("quiz")).offered  # the fee has left them under the limit, but seated


async def test_after_five_there_is_a_short_wait_and_after_twenty_the_next_day(database):
    async with Hall(database) as hall:
        player = await hall.visitor()
        for number in range(20):
            player.own(gold=0)
            if number >= 5:
                assert await player.denial(AnswerQuiz(number, 0)) == "not_ready"
                hall.wait(3)
            await answer(player, right=False)
        player.own(gold=0)
        hall.set_time("2026-01-05 23:59")
        assert ((await player.look("quiz")).left_today, await player.denial(AnswerQuiz(20, 0))) == (
            0,
            "not_ready",
        )
        hall.wait(1)
        assert await answer(player, right=False) == 1_500


@pytest.mark.parametrize(("games", "most"), [(["xiangqi"], 1_500), (list(GAMES), 10_000)])
async def test_it_does_not_pay_the_price_of_a_game_that_is_out_of_reach(sqlite, games, most):
    dear = {"min_gold": 10**9, "max_gold": 10**10}
    arenas = {game: {arena.id: dear for arena in GAMES[game].arenas} for game in games}
    async with Hall(sqlite, arenas=arenas) as hall:
        assert (await (await hall.visitor()).look("quiz")).offered == (len(games) == len(GAMES))
        assert await answer(await hall.visitor(gold=0), right=False) == most


async def test_a_network_past_its_cap_waits_too(sqlite):
    async with Hall(sqlite, caps={"free_quizzes_per_network": 2}) as hall:
        for waits in (False, True):
            player = await hall.visitor("home", gold=0)
            await answer(player, right=True)
            player.own(gold=0)
            assert ((await player.look("quiz")).question is None) == waits


async def test_the_page_is_not_told_the_answer_and_cannot_ask_for_another_question(sqlite):
    async with Hall(sqlite) as hall:
        places = set()
        for _ in range(30):
            player = await hall.visitor(gold=0)
            screen = await player.look("quiz")
            assert json.loads(as_sent(screen))["question"].keys() == {"number", "ask", "choices"}
            assert await player.look("quiz") == screen
            assert await player.denial(AnswerQuiz(0, 9)) == "malformed"
            places.add((await player.claim(AnswerQuiz(0, 0))).answer)
        assert places == {0, 1, 2, 3}
