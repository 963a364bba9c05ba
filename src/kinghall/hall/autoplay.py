"""Decisions that no person makes: a bot's, those of 托管, and what the table says for a seat."""

import asyncio
import logging
from asyncio import Task
from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from kinghall.games.arena import Level
from kinghall.games.rules import Prompt, Seat
from kinghall.hall.clocks import Clocks
from kinghall.hall.entries import Chooser
from kinghall.hall.hand import Hand
from kinghall.hall.needs import Needs

# The least, the most and the likeliest: mostly brisk and now and then slow, as people are. Drawn without
# looking at the cards, and the thinking is done inside it, so that the pause tells nothing.
PAUSE_MS = (700, 2450, 900)
DEALING_MS = 1000  # the cards are still flying
HURRY = 0.4  # once every person is out, they are waiting for the next hand
TRUSTEE_LEVEL: Level = "novice"  # walking away must not pay
PATIENCE_MS = 60_000  # with a bot that fails or hangs. Then the hand is called off
RETRY_MS = 1_000

log = logging.getLogger(__name__)


class Decided(Struct, frozen=True):
    hand: str
    prompt: Prompt
    by: Chooser
    action: str | None  # None for the game's action on a timeout, or from a bot that could not think
    actions_seen: int


class _Thinking(NamedTuple):
    prompt: Prompt
    by: Chooser
    task: Task[None]


def chooser(hand: Hand, prompt: Prompt) -> Chooser:
    if prompt.forced is not None:
        return "table"
    if hand.is_bot(prompt.seat):
        return "bot"
    if (pilot := hand.pilots[prompt.seat]) == "person" or pilot == "standing":
        return pilot
    return "trustee" if hand.game.trustee else "timeout"


class Autoplay:
    def __init__(self, needs: Needs, clocks: Clocks, remind: Callable[[Decided], object]) -> None:
        self._needs = needs
        self._clocks = clocks
        self._remind = remind
        self._thinking: dict[Seat, _Thinking] = {}

    def follow(self, hand: Hand) -> None:
        if hand.is_manual and not self._thinking and len(hand.prompts) == 1 and not hand.prompts[0].forced:
            return
        wanted = [(prompt, chooser(hand, prompt)) for prompt in hand.prompts]
        for seat, thinking in list(self._thinking.items()):
            if (thinking.prompt, thinking.by) not in wanted:
                self._thinking.pop(seat).task.cancel()
        for prompt, by in wanted:
            if by != "person" and prompt.seat not in self._thinking:
                pause_ms = self._pause_ms(hand, prompt.seat)
                task = self._needs.post.spawn(self._decide(hand, prompt, by, pause_ms))
                self._thinking[prompt.seat] = _Thinking(prompt, by, task)

    def claim(self, decided: Decided) -> bool:
        """Take a decision, unless the table has moved on from it."""
        thinking = self._thinking.get(decided.prompt.seat)
        if thinking is None or (thinking.prompt, thinking.by) != (decided.prompt, decided.by):
            return False
        self._thinking.pop(decided.prompt.seat).task.cancel()
        return True

    def stop(self) -> None:
        while self._thinking:
            self._thinking.popitem()[1].task.cancel()

    def _pause_ms(self, hand: Hand, seat: Seat) -> float:
        pause_ms = self._needs.world.random.triangular(*PAUSE_MS) + (0 if hand.moves else DEALING_MS)
        if not hand.has_person_in():
            pause_ms *= HURRY
        return min(pause_ms * self._needs.pace, self._clocks.left_ms(seat) / 2)

    async def _decide(self, hand: Hand, prompt: Prompt, by: Chooser, pause_ms: float) -> None:
        clock = self._needs.world.clock
        due_ms = clock.steady_ms() + pause_ms
        if by in ("bot", "trustee"):
            action = await self._ask_bot(hand, prompt.seat, by)
        else:
            action = hand.game.standing_order(hand.state, prompt.seat) if by == "standing" else prompt.forced
        await clock.sleep(due_ms - clock.steady_ms())
        self._remind(Decided(hand.id, prompt, by, action, hand.moves))

    def _level(self, hand: Hand) -> Level:
        """In a busy hall an arena's master does without its search. A match keeps the bots it promised."""
        level = hand.opened.arena.bots
        is_hurried = level == "master" and hand.opened.occasion is None and self._needs.bots.is_busy
        return "adept" if is_hurried else level

    async def _ask_bot(self, hand: Hand, seat: Seat, by: Chooser) -> str | None:
        level = self._level(hand) if by == "bot" else TRUSTEE_LEVEL
        fixed = hand.opened.occasion.bot_seed if hand.opened.occasion else None
        seed = self._needs.world.random.getrandbits(64) if fixed is None else fixed + hand.moves
        view, pauses = hand.game.rules.view(hand.state, seat), self._needs.store.pauses
        last_ms, has_failed = pauses.play_ms() + PATIENCE_MS, False
        while pauses.play_ms() < last_ms:
            try:
                async with asyncio.timeout(PATIENCE_MS / 1000):
                    return await self._needs.bots.choose(hand.header.game, view, level, seed)
            except Exception as error:
                if not has_failed:  # any other message could name cards
                    cause = error if isinstance(error, OSError) else ""
                    log.error("A bot failed in hand %s with %s %s", hand.id, type(error).__name__, cause)
                has_failed = True
                await self._needs.world.clock.sleep(RETRY_MS)
        return None
