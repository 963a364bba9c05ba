"""Whatever shows a finished hand, with every registered game."""

from itertools import pairwise

import msgspec
import pytest

from kinghall.anticheat import conduct
from kinghall.games.registry import GAMES
from kinghall.history import coach, replays
from kinghall.history.verification import verify
from kinghall.store import history
from kinghall.web.admin.review import review
from tests.sim.stage import Stage, play_out


@pytest.mark.parametrize("game", GAMES)
async def test_a_hand_is_shown_as_it_was_played(sqlite, game):
    async with Stage(sqlite, pace=0.05 if GAMES[game].lingers else 0) as stage:
        [page] = await stage.table(1, game=game)
        await play_out([page])
        record = stage.records()[-1]
        me, hand, net = page.player_id, record["id"], record["result"]["net"]

        def read(look, *arguments):
            found = stage.read(lambda connection: look(connection, *arguments))
            msgspec.json.encode(found)
            return found

        shown = read(review, hand, 0)
        assert [seat.net for seat in shown.seats] == net
        assert [list(seat.dealt) for seat in shown.seats] == record.get("hands", [[]] * len(net))
        assert [[move.seat, move.action] for move in shown.moves] == record["actions"]
        for seat in range(len(net)):
            own = [move for move in shown.moves if move.seat == seat and move.action.startswith("play")]
            assert all(move.cards for move in own)
            for move, later in pairwise(own):
                assert sorted(move.cards + later.held) == sorted(move.held)

        token = stage.write(lambda connection: replays.share(connection, me, hand, "token", 0))
        for replay in (read(replays.own_replay, me, hand, 0), read(replays.shared_replay, token, 0)):
            assert (list(replay.sheet.net), len(replay.frames)) == (net, len(record["actions"]))
        assert hand in [one.id for one in read(replays.past_hands, me, None).hands]
        assert verify(read(replays.own_record, me, hand, 0))["verified"]
        assert len(conduct.read(read(history.load, hand))) == 1
        if GAMES[game].appraise is not None:
            decisions = read(replays.own_decisions, me, hand, 0)
            last = msgspec.structs.replace(decisions, made=decisions.made[-1:])
            assert [remark.step for remark in coach.review(last).remarks] in ([], [last.made[0][0]])
