"""The real hall plays one hand twice, with the cards that a viewer cannot know exchanged."""

import asyncio
import logging
from random import Random

import msgspec
import pytest

from kinghall.fair import proof
from kinghall.games.records import write_record
from kinghall.games.registry import GAMES
from kinghall.games.rules import Refusal
from kinghall.history import replays
from kinghall.protocol.addresses import table_address
from kinghall.protocol.match_requests import Prepare, Sit
from kinghall.store import versions
from kinghall.store.database import open_sqlite
from kinghall.table.clocks import Clocks
from kinghall.web.socket.writer import encode
from kinghall.world import DeniedError
from tests.browser.secrecy import cards_in
from tests.games.playouts import exchanged, hidden_places
from tests.matches.test_rooms import room
from tests.sim.stage import Stage, moment, until
from tests.sim.virtual import VirtualLoop

DEALT_IN_SECRET = [game for game in GAMES.values() if game.deck]
TRIES = 300
honest_deal = proof.deal


def is_at_rest(hand):
    """It waits for a person, or is over."""
    return hand.result is not None or (hand.prompts and not any(prompt.forced for prompt in hand.prompts))


class Twice:
    """The first run chooses the actions, and the second repeats them."""

    def __init__(self, game, folder, monkeypatch, caplog, seed):
        self.game, self.seed = game, seed
        self.folder, self.monkeypatch, self.caplog = folder, monkeypatch, caplog
        self.script = []
        self.hand = None
        caplog.set_level(logging.DEBUG, "kinghall")

    def run(self, swap, actions):
        """For each viewer, everything that it was sent; and the log."""

        def deal(*inputs):
            deck, drawn = honest_deal(*inputs)
            return exchanged(deck, swap), drawn

        self.monkeypatch.setattr(proof, "deal", deal)
        self.caplog.clear()
        database = open_sqlite(self.folder / f"{Random().random()}.db")
        with database.writer.begin() as connection:
            versions.upgrade(connection)
        with asyncio.Runner(loop_factory=VirtualLoop) as runner:
            sent = runner.run(self._play(database, actions))
        database.close()
        return sent, self.caplog.text

    async def _play(self, database, actions):
        seats = self.game.table_size
        async with Stage(database, seed=self.seed) as stage:
            *players, watcher = await room(stage, seats + 1, self.game.id, seats=seats)
            await watcher.refusal_of(Sit(None))
            for page in players:
                await page.refusal_of(Prepare(True))
            await until(lambda: all(page.view for page in players) and watcher.table)
            viewers = {page.table.seat: page for page in (*players, watcher)}
            table = stage.parts.hall._runtime._mailboxes[table_address(watcher.table.id)].actor
            await self._act(table, viewers, actions)
            self.hand = table.state
            for page in viewers.values():
                page.hang_up()
                await page.connect()
            return {seat: self._everything(stage, page) for seat, page in viewers.items()}

    async def _act(self, table, viewers, actions):
        random, chosen = Random(self.seed), iter(list(self.script))
        for number in range(actions):
            await until(lambda: is_at_rest(table.state))
            hand = table.state
            if not hand.prompts:
                break
            seat = hand.prompts[0].seat
            if number == len(self.script):
                self.script.append(random.choice(self.game.rules.legal(hand.state, seat)))
            action = next(chosen, self.script[number])
            if number % 4 == 0 and not hand.is_paused:
                await self._provoke(viewers, hand, Random(number), seat)
            assert await viewers[seat].act(action) is None
            self.script[number] = table.state.actions[len(hand.actions)].action  # with its suits
        await until(lambda: is_at_rest(table.state))
        await moment()

    async def _provoke(self, viewers, hand, random, on_turn):
        """Refusals: of two cards that make no play, whoever holds them, and of acting out of turn."""
        deck = self.game.deck
        low, high = random.choice(deck[:20]), random.choice(deck[24:])
        for seat, page in viewers.items():
            for action in (f"play {low} {high}", "compare 9", *([] if seat == on_turn else ["pass", "call"])):
                assert await page.act(action) is not None

    def _everything(self, stage, page):
        def asked(job):
            try:
                return msgspec.json.encode(stage.write(job))
            except DeniedError as denial:
                return denial.code.encode()

        own = (page.player_id, self.hand.id)
        return [
            *map(encode, page.notices),
            asked(lambda db: replays.past_hands(db, page.player_id, None)),
            asked(lambda db: replays.own_replay(db, *own, 0)),
            asked(lambda db: replays.own_record(db, *own, 0)),
            asked(lambda db: replays.shared_replay(db, replays.share(db, *own, page.player_id, 0), 0)),
        ]


def exchange(hand, viewer, random):
    """Other hidden cards under which the rules let the same things happen. Empty if there are none."""
    game, actions = hand.game, [(acted.seat, acted.action) for acted in hand.actions]
    hidden = hidden_places(game, hand.setup, write_record(game, hand.setup, actions), viewer)

    def course(swap):
        state = game.rules.start(msgspec.structs.replace(hand.setup, deck=exchanged(hand.setup.deck, swap)))
        turns = [game.rules.prompts(state)]
        for seat, action in actions:
            if isinstance(step := game.rules.apply(state, seat, action), Refusal):
                return None
            state = step.state
            turns.append(
                (game.rules.prompts(state), [game.is_in(state, one) for one in range(hand.setup.seats)])
            )
        return turns, game.rules.result(state) and game.rules.result(state).net

    real = course({})
    for tried in range(TRIES if len(hidden) > 1 else 0):
        moved = random.sample(hidden, max(2, len(hidden) >> tried // 50))
        swap = dict(zip(moved, moved[1:] + moved[:1], strict=True))
        if course(swap) == real:
            return swap
    return {}


def differences(twice, actions, viewers):
    """The viewers who could tell, and how many exchanges were tried on them."""
    before, log = twice.run({}, actions)
    hand, told, tried = twice.hand, [], 0
    assert cards_in(log.split()) == set()
    for viewer in viewers:
        if swap := exchange(hand, viewer, Random(actions)):
            after, other_log = twice.run(swap, actions)
            assert twice.hand.state != hand.state
            tried += 1
            if (after[viewer], other_log) != (before[viewer], log):
                told.append(viewer)
    return told, tried


@pytest.mark.parametrize("actions", [0, 9, 999])
@pytest.mark.parametrize("game", DEALT_IN_SECRET, ids=lambda game: game.id)
def test_nothing_that_a_viewer_is_sent_depends_on_cards_it_cannot_know(
    game, actions, tmp_path, monkeypatch, caplog
):
    twice = Twice(game, tmp_path, monkeypatch, caplog, seed=actions)
    told, tried = differences(twice, actions, [0, 1, None])
    assert told == []
    assert tried == 3 or (twice.hand.result is not None and not game.sealed)


def test_a_leak_that_names_no_card_is_found(tmp_path, monkeypatch, caplog):
    """A clock is made to depend on the cards of seat 1."""
    honest = Clocks._allowance_ms

    def allowance_ms(self, hand, prompt):
        return honest(self, hand, prompt) + sum(map(ord, "".join(hand.setup.deck[17:34])))

    monkeypatch.setattr(Clocks, "_allowance_ms", allowance_ms)
    twice = Twice(GAMES["doudizhu"], tmp_path, monkeypatch, caplog, seed=0)
    assert differences(twice, 0, [0]) == ([0], 1)
