"""Reports, sanctions and their undoing, on both databases. test_admin.py has the routes."""

import msgspec
import pytest

from kinghall.anticheat import flags
from kinghall.config.schedule import HOUR_MS
from kinghall.players import boards, erasure, mail, reports, sanctions
from kinghall.players.reports import Complaint
from kinghall.rewards.inbox import OpenMail
from kinghall.store import host_log
from kinghall.store.schema import hands
from kinghall.web.admin import changes, screens
from kinghall.web.admin.changes import Dismiss, Impose, Undo
from kinghall.web.admin.review import review
from kinghall.world import DeniedError
from tests.sim.stage import Stage, on_turn, play_out

MAKERS = {Impose: changes.impose, Dismiss: changes.dismiss, Undo: changes.undo}


def decide(stage, asked):
    def job(db):
        change = MAKERS[type(asked)](db, asked, stage.world.new_id(), stage.world.clock.now_ms())
        host_log.note(db, change)
        return change

    return stage.write(job)


def report(stage, page, hand, *seats, text="", at_ms=0, report_id=None):
    complaint, report_id = Complaint(frozenset(seats), "collusion", text), report_id or stage.world.new_id()
    stage.write(lambda db: reports.file(db, report_id, page.player_id, hand, complaint, at_ms, at_ms))
    return report_id


def queue(stage):
    return stage.read(lambda db: screens.queue(db, 0))


async def two_who_played(stage, count=1):
    pages = await stage.table(2, game="zhajinhua", people_only=True)
    for _ in range(count):
        await on_turn(pages).act("fold")
    return *pages, [record["id"] for record in stage.records()]


async def test_a_player_reports_other_people_in_a_finished_hand_once_and_within_a_daily_cap(
    database, monkeypatch
):
    monkeypatch.setattr(reports, "DAILY_CAP", 2)
    async with Stage(database, pace=0) as stage:
        ann, bob, played = await two_who_played(stage, 3)
        for page, hand, seat, text, code in [
            (await stage.guest(), played[0], 1, "", "no_such_hand"),
            (ann, ann.table.hand, 1, "", "no_such_hand"),
            (ann, played[0], 0, "", "no_such_player"),
            (ann, played[0], 4, "", "no_such_player"),
            (ann, played[0], 1, "字" * 101, "bad_text"),
            (ann, played[0], 1, "a\x00b", "bad_text"),
        ]:
            with pytest.raises(DeniedError, match=code):
                report(stage, page, hand, seat, text=text)
        first = report(stage, ann, played[0], 1, text="字" * 100)
        report(stage, ann, played[0], 1, report_id=first)  # the store may run a job twice
        with pytest.raises(DeniedError, match="reported_already"):
            report(stage, ann, played[0], 1)
        report(stage, ann, played[1], 1)
        with pytest.raises(DeniedError, match="too_many_reports"):
            report(stage, ann, played[2], 1)
        report(stage, ann, played[2], 1, at_ms=24 * HOUR_MS)
        assert [one.player_ids for one in queue(stage).reports] == [(bob.player_id,)] * 3
        accused = queue(stage).people[bob.player_id]
        assert (accused.reporters, accused.sanctioned, accused.banned) == (1, 0, False)


async def test_a_dismissed_report_or_flag_leaves_the_queue_until_that_is_undone(database):
    async with Stage(database, pace=0) as stage:
        ann, bob, [hand] = await two_who_played(stage)
        pair = (ann.player_id, bob.player_id)
        flag = flags.Flag(
            id="f1", sign="dumping", player_ids=pair, score=9, evidence={}, hand_ids=(hand,), raised_ms=0
        )
        stage.write(lambda db: flags.put(db, flag))
        cases = [Dismiss("report", report(stage, ann, hand, 1), pair[1]), Dismiss("flag", "f1", pair[1])]
        before, dismissed = queue(stage), [decide(stage, case) for case in cases]
        assert (len(before.reports), before.flags) == (1, [flag])
        assert (queue(stage).reports, queue(stage).flags) == ([], [])
        for case in cases:
            with pytest.raises(DeniedError, match="done_already"):
                decide(stage, case)
        for change in dismissed:
            decide(stage, Undo(change.id))
        assert queue(stage) == before


async def test_each_sanction_holds_for_its_term_is_mailed_and_can_be_undone_once(database):
    async with Stage(database) as stage:
        ann, bob = [(await stage.guest()).player_id for _ in range(2)]

        def held(player_id, hours=0):
            at_ms = stage.world.clock.now_ms() + hours * HOUR_MS
            return stage.read(lambda db: sanctions.in_force(db, player_id, at_ms))

        asked = [
            Impose("warn", ann, "first"),
            Impose("mute", ann, "second", hours=1),
            Impose("separate", ann, "third", other_id=bob),
            Impose("ban", ann, "fourth", hours=48),
        ]
        made = [decide(stage, one) for one in asked]
        assert held(ann) == sanctions.Restraints(True, True, frozenset([bob]))
        assert held(ann, hours=1) == sanctions.Restraints(False, True, frozenset([bob]))
        assert held(bob) == sanctions.Restraints(False, False, frozenset([ann]))
        for again in (*asked[1:], Impose("separate", bob, "again", other_id=ann)):
            with pytest.raises(DeniedError, match="in_force_already"):
                decide(stage, again)
        with pytest.raises(DeniedError, match="bad_reason"):
            decide(stage, Undo(made[0].id, " "))
        undoings = [decide(stage, Undo(change.id, "my mistake")) for change in made]
        assert held(ann) == held(bob) == sanctions.Restraints()
        for change in (made[0], undoings[0]):
            with pytest.raises(DeniedError, match="done_already"):
                decide(stage, Undo(change.id, "again"))

        letters = {content.title: content for *_, content in stage.read(lambda db: mail.received(db, ann))}
        assert len(letters) == 8
        assert letters["封禁"].body == "你在 2 天内不能入座、领奖或上榜。\n原因：fourth"
        assert letters["禁言"].body_en == "You cannot chat for 1 hour.\nReason: second"
        assert letters["封禁已解除"].body == "原因：my mistake"
        assert len(stage.read(lambda db: mail.received(db, bob))) == 2
        lines = stage.read(lambda db: screens.log(db, 0, None)).lines
        assert [(line.change, line.undone) for line in lines[::-1]] == [
            *((change, True) for change in made),
            *((change, False) for change in undoings),
        ]
        assert [
            line.change for line in stage.read(lambda db: screens.log(db, 0, lines[-2].number)).lines
        ] == made[:1]


async def test_a_banned_player_reads_mail_but_takes_no_prize_and_is_off_the_boards(database):
    notices = {"opening": {"title": "开张", "prize": {"gold": 8}}}
    async with Stage(database, notices=notices) as stage:
        ann, bob = [(await stage.guest()).player_id for _ in range(2)]

        def on_board():
            now_ms = stage.world.clock.now_ms()
            today, banned = stage.settings.calendar.day(now_ms), sanctions.banned(now_ms)
            board = stage.read(lambda db: boards.board(db, "gold", "doudizhu", today, ann, None, banned))
            return {hero.id for hero in board.heroes}, board.me is not None

        ban, claim = decide(stage, Impose("ban", ann, "dumping")), stage.parts.rewards.claim
        assert on_board() == ({bob}, False)
        assert (await claim(ann, "", OpenMail(f"sanction-{ban.id}"))).fresh
        with pytest.raises(DeniedError, match="banned"):
            await claim(ann, "", OpenMail("notice-opening-0"))
        decide(stage, Undo(ban.id, "my mistake"))
        assert on_board() == ({ann, bob}, True)
        outcome = await claim(ann, "", OpenMail("notice-opening-0"))
        assert (outcome.fresh, outcome.prize) == (True, {"gold": 8})


@pytest.mark.parametrize(("game", "people"), [("doudizhu", 3), ("paodekuai", 3), ("zhajinhua", 2)])
async def test_the_host_sees_every_card_of_a_hand_but_only_once_nobody_is_playing_it(sqlite, game, people):
    async with Stage(sqlite) as stage:
        pages = await stage.table(people, game=game, people_only=True)
        with pytest.raises(DeniedError, match="no_such_hand"):
            stage.read(lambda db: review(db, pages[0].table.hand, 0))
        await play_out(pages)
        record = stage.records()[-1]
        seen = stage.read(lambda db: review(db, record["id"], 0))
        assert [list(seat.dealt) for seat in seen.seats] == record["hands"]
        assert [seat.net for seat in seen.seats] == record["result"]["net"]
        assert sum(seat.landlord for seat in seen.seats) == (game == "doudizhu")
        assert [[move.seat, move.action] for move in seen.moves] == record["actions"]
        assert (game == "doudizhu") == any(move.told == "no_grab" for move in seen.moves)
        assert [move.took_ms for move in seen.moves] == record["took_ms"]
        if game != "zhajinhua":
            assert sorted(seen.moves[-1].held) == sorted(seen.moves[-1].action.split()[1:])
        stage.write(lambda db: db.execute(hands.update().values(opens_ms=1)))  # as a duplicate deal has
        with pytest.raises(DeniedError, match="opens_later"):
            stage.read(lambda db: review(db, record["id"], 0))


async def test_a_players_copy_has_their_own_reports_and_not_those_about_them(sqlite):
    async with Stage(sqlite, pace=0) as stage:
        ann, bob, [hand] = await two_who_played(stage)
        report(stage, ann, hand, 1, text="he peeked")
        mine, theirs = (stage.read(lambda db, one=one: erasure.copy(db, one.player_id)) for one in (ann, bob))
        assert [row["text"] for row in mine["reports"]] == ["he peeked"]
        assert b"peeked" not in msgspec.json.encode(theirs)
