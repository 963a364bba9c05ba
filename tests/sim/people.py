"""A simulated player, who wanders through everything that the hall offers."""

import asyncio
from contextlib import suppress

from kinghall.clubs import founding
from kinghall.competitions import entering, keeping, tables
from kinghall.games.registry import GAMES
from kinghall.protocol import match_requests as match
from kinghall.protocol.notices import Lobby, Table
from kinghall.protocol.requests import Leave, Ready, Standing, Stay, Trust
from kinghall.rewards import checkin, chest, gifts, inbox, login, quiz, shop, tasks, tree
from kinghall.world import DeniedError
from tests.sim.organiser import CLUB, CLUB_NUMBER

TOURNAMENT = "quick"


class Person:
    def __init__(self, page, random, books, codes):
        self._page = page
        self._random = random
        self._books = books
        self._codes = codes  # of rooms and gift packs, as passed around by word of mouth

    async def live(self):
        page, random = self._page, self._random
        while True:
            await asyncio.sleep(random.expovariate(1))
            whim = random.random()
            if page.session is None or (page.is_deaf and whim < 0.2):
                await page.connect()
            elif whim < 0.005:
                page.hang_up()
                await asyncio.sleep(random.expovariate(1 / 30))
            elif whim < 0.015:
                switch = random.choice([Trust, Standing, Stay, match.Vote, match.Halt])(random.random() < 0.5)
                page.ask(random.choice([Leave(unless_dealt=whim < 0.01), match.Quit(), switch, switch]))
            elif whim < 0.04:
                await self._claim()
            elif whim < 0.05:
                await self._join_in()
            elif isinstance(page.place, Table) and page.turn:
                await page.take_turn(random)
            elif not (page.match and page.match.competition) and self._is_due_at_a_table():
                self._answer_summons()
            elif page.match is not None:
                self._tend(page.match)
            elif isinstance(page.place, Lobby) or (isinstance(page.place, Table) and page.sheet):
                self._go_somewhere()

    def _is_due_at_a_table(self):
        cup = self._page.stage.read(lambda db: keeping.find(db, self._codes["competition"]))
        with suppress(DeniedError):
            return cup and tables.table_for(cup, self._page.player_id)

    def _answer_summons(self):
        page = self._page
        if page.match is not None:
            page.ask(match.Quit())
        elif isinstance(page.place, Lobby) or page.sheet:
            page.ask(match.EnterCompetition(self._codes["competition"]))

    def _go_somewhere(self):
        page, random = self._page, self._random
        game, whim = random.choice(list(GAMES)), random.random()
        if whim < 0.55:
            return page.join(game=game, people_only=whim < 0.1)
        page.ask(Ready(page.new_pledge(), people_only=False))
        if whim < 0.7:
            return page.ask(match.EnterTournament(TOURNAMENT))
        if whim < 0.88 and self._codes["room"]:
            return page.ask(match.EnterRoom(self._codes["room"]))
        seats = random.choice(GAMES[game].seat_counts)
        return page.ask(
            match.OpenRoom(game, {}, seats, hands=2, bots="novice", club=CLUB if whim < 0.98 else None)
        )

    def _tend(self, standing):
        me = next(one for one in standing.contenders if one.number == standing.me)
        if standing.phase == "over" or me.place is not None:
            self._page.ask(self._random.choice([match.Quit(), match.Rematch()]))
        elif standing.held:
            self._page.ask(match.Halt(False))
        elif standing.kind == "room" and me.seat is None:
            self._page.ask(match.Sit(self._random.randrange(standing.seats)))
        elif standing.kind == "room" and standing.phase == "gathering":
            self._codes["room"] = standing.code
            self._page.ask(
                match.AddBot(self._random.randrange(standing.seats)) if me.ready else match.Prepare(True)
            )

    async def _join_in(self):
        parts, me, cup = self._page.stage.parts, self._page.player_id, self._codes["competition"]
        with suppress(DeniedError):
            await parts.store.write(lambda db: founding.join(db, CLUB_NUMBER, me, 0))
            for request in (entering.SignUp(entering.Listed(("entrant",))), entering.CheckIn()):
                await parts.competitions.serve(cup, me, request)

    async def _claim(self):
        stage, random, player_id = self._page.stage, self._random, self._page.player_id
        office, today = stage.parts.rewards, stage.settings.calendar.day(stage.world.clock.now_ms())
        drop_ms, letters = await office.look(
            player_id, "", lambda now: (gifts.drop(now).start_ms, inbox.look(now))
        )
        number = random.randrange(2)
        claim = random.choice(
            [
                login.TakeNewcomerGift(),
                login.TakeDailyGift(today),
                checkin.CheckIn(today),
                chest.OpenChest(number),
                tasks.FinishTask("first_hand", 0),
                tree.WaterTree(number, 1),
                tree.ShakeTree(number),
                quiz.AnswerQuiz(number, 0),
                shop.Buy("counter", number, 2),
                gifts.TakePack(drop_ms),
                gifts.TakeShare(self._codes["pack"]),
                *(inbox.OpenMail(letter.id) for letter in letters.mail[:1]),
            ]
        )
        try:
            outcome = await office.claim(player_id, player_id, claim)
        except DeniedError:
            return
        self._codes["pack"] = outcome.code or self._codes["pack"]
        self._books.claimed(player_id, claim, outcome)
