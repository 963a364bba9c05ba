"""Decisions that no person makes: a bot's, those of 托管, and what the table says for a seat."""

import asyncio
import logging
from functools import partial
from typing import Any

from msgspec import Struct

from kinghall.bots.program import Question
from kinghall.games.arena import Level
from kinghall.games.rules import Prompt, Seat
from kinghall.runtime.actor import Effects
from kinghall.services import Services
from kinghall.table.clocks import Clocks
from kinghall.table.entries import Chooser
from kinghall.table.hand import HandState

# The least, the most and the likeliest: mostly brisk and now and then slow, as people are. Drawn without
# looking at the cards, and the thinking is done inside it, so that the pause tells nothing.
PAUSE_MS = (700, 2450, 900)
DEALING_MS = 1000  # the cards are still flying
# After each tile on offer, or whatever else may bring a private prompt. Long enough for most answers.
TABLE_PAUSE_MS = (1100, 2600, 1400)
CARD_MS = 400  # between two cards of a deal in which seats may bid
HURRY = 0.4  # once every person is out, they are waiting for the next hand
TRUSTEE_LEVEL: Level = "novice"  # walking away must not pay
PATIENCE_MS = 60_000  # with a bot that fails or hangs. Then the hand is called off
RETRY_MS = 1_000

log = logging.getLogger(__name__)


class Decided(Struct, frozen=True):
    hand: HandState  # as it was when the thinking began
    prompt: Prompt
    by: Chooser
    action: str | None  # None for the game's action on a timeout, or from a bot that could not think


class Autoplay:
    """For one hand."""

    def __init__(self, services: Services, clocks: Clocks, hand: HandState) -> None:
        self._services = services
        self._clocks = clocks
        self._thinking: set[tuple[Prompt, Chooser]] = set()
        # Where many tables get the same cards they get the same bots, and no program learns the deal.
        is_shared = hand.opened.occasion is not None and hand.opened.occasion.shared_deal is not None
        self._bots = services.house_bots if is_shared else services.bots
        self._programs = (
            None if is_shared else services.programs.for_a_hand(hand.game.id, hand.opened.arena.bots)
        )

    def follow(self, effects: Effects[Any]) -> None:
        hand: HandState = effects.state
        for prompt in hand.prompts:
            if (by := hand.chooser(prompt)) != "person" and (prompt, by) not in self._thinking:
                self._thinking.add((prompt, by))
                effects.begin(partial(self._decide, hand, prompt, by, self._pause_ms(hand, prompt.seat)))

    def claim(self, hand: HandState, decided: Decided) -> bool:
        """Take a decision, unless the table has moved on from it."""
        if decided.hand.id != hand.id:
            return False
        self._thinking.discard((decided.prompt, decided.by))
        return decided.prompt in hand.prompts and hand.chooser(decided.prompt) == decided.by

    def finish(self, effects: Effects[Any]) -> None:
        if self._programs is not None:
            effects.begin(self._programs.close)

    def table_pause_ms(self, hand: HandState) -> float:
        pause_ms = CARD_MS if hand.is_dealing else self._services.world.random.triangular(*TABLE_PAUSE_MS)
        return self._paced(hand, pause_ms)

    def _paced(self, hand: HandState, pause_ms: float) -> float:
        is_anyone_in = any(hand.game.is_in(hand.state, one) for one in hand.people)
        return pause_ms * self._services.pace * (1 if is_anyone_in else HURRY)

    def _pause_ms(self, hand: HandState, seat: Seat) -> float:
        if hand.is_paused:
            return 0  # it answers within the pause, which then says nothing
        pause_ms = self._services.world.random.triangular(*PAUSE_MS) + (0 if hand.actions else DEALING_MS)
        return min(self._paced(hand, pause_ms), self._clocks.left_ms(seat) / 2)

    async def _decide(self, hand: HandState, prompt: Prompt, by: Chooser, pause_ms: float) -> Decided:
        clock = self._services.world.clock
        due_ms = clock.steady_ms() + pause_ms
        if by == "bot":
            action = await self._ask_program(hand, prompt.seat)
            action = action or await self._ask_bot(hand, prompt.seat, self._level(hand))
        elif by == "trustee":
            action = await self._ask_bot(hand, prompt.seat, TRUSTEE_LEVEL)
        else:
            action = hand.game.standing_order(hand.state, prompt.seat) if by == "standing" else prompt.forced
        await clock.sleep(due_ms - clock.steady_ms())
        return Decided(hand, prompt, by, action)

    def _level(self, hand: HandState) -> Level:
        """In a busy hall an arena's master does without its search. A match keeps the bots it promised."""
        level = hand.opened.arena.bots
        is_hurried = level == "master" and hand.opened.occasion is None and self._services.bots.is_busy
        return "adept" if is_hurried else level

    async def _ask_program(self, hand: HandState, seat: Seat) -> str | None:
        if self._programs is None:
            return None
        try:
            question = Question.of(hand.game, hand.state, seat)
            return await self._programs.choose(question, partial(hand.judge, seat))
        except Exception as error:  # the table is waiting for some decision
            log.error("Asking a program failed in hand %s with %s", hand.id, type(error).__name__)
            return None

    async def _ask_bot(self, hand: HandState, seat: Seat, level: Level) -> str | None:
        services, fixed = self._services, hand.opened.occasion.bot_seed if hand.opened.occasion else None
        seed = services.world.random.getrandbits(64) if fixed is None else fixed + len(hand.actions)
        last_ms, has_failed = services.pauses.play_ms() + PATIENCE_MS, False
        while services.pauses.play_ms() < last_ms:
            try:
                async with asyncio.timeout(PATIENCE_MS / 1000):
                    view = hand.game.rules.view(hand.state, seat)
                    return await self._bots.choose(hand.game.id, view, level, seed)
            except Exception as error:
                if not has_failed:  # any other message could name cards
                    cause = error if isinstance(error, OSError) else ""
                    log.error("A bot failed in hand %s with %s %s", hand.id, type(error).__name__, cause)
                has_failed = True
                await services.world.clock.sleep(RETRY_MS)
        return None
