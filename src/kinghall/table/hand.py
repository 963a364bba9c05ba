"""A hand at a table: an immutable value that follows from its journal entries alone."""

from typing import Any, Self, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from kinghall.fair import header, proof
from kinghall.fair.header import Header
from kinghall.games.registry import GAMES
from kinghall.games.rules import Prompt, Refusal, Result, Seat, Setup, Step, View
from kinghall.games.spec import GameSpec
from kinghall.store.history import Ending
from kinghall.table import deals
from kinghall.table.entries import (
    Aborted,
    Acted,
    Chooser,
    Entry,
    Left,
    Opened,
    Pilot,
    Piloted,
    Resumed,
    Shuffled,
)

T = TypeVar("T")

TIMEOUTS_BEFORE_TRUSTEE = 2


class HandState(Struct, frozen=True, kw_only=True):
    id: str
    game: GameSpec
    opened: Opened
    header: Header
    next_seq: int  # of the table's journal
    pilots: tuple[Pilot, ...]
    timeouts: tuple[int, ...]  # in a row, for each seat
    nonces: tuple[str | None, ...] = ()
    setup: Setup[Any] | None = None  # None until the shuffle
    state: Any = None
    prompts: tuple[Prompt, ...] = ()
    actions: tuple[Acted, ...] = ()
    left: frozenset[Seat] = frozenset()  # paid already
    result: Result | None = None
    aborted: bool = False

    @classmethod
    def open(cls, opened: Opened, next_seq: int) -> Self:
        seats, fixed = len(opened.sitters), header.parse(opened.header)
        person: Pilot = "person"
        return cls(
            id=fixed.hand,
            game=GAMES[fixed.game],
            opened=opened,
            header=fixed,
            next_seq=next_seq,
            pilots=(person,) * seats,
            timeouts=(0,) * seats,
        )

    @property
    def fee(self) -> int:
        """What each person pays. A void hand's fee comes back, so its redeal makes one fee in all."""
        return 0 if self.result is not None and (self.result.void or self.aborted) else self.opened.arena.fee

    @property
    def ending(self) -> Ending:
        return (
            "aborted"
            if self.aborted
            else "void"
            if self.result is not None and self.result.void
            else "played"
        )

    @property
    def people(self) -> dict[Seat, str]:
        return {seat: one for seat, one in enumerate(self.opened.sitters) if isinstance(one, str)}

    def is_bot(self, seat: Seat) -> bool:
        return not isinstance(self.opened.sitters[seat], str)

    def has_stake(self, seat: Seat | None) -> bool:
        return seat is not None and self.result is None and seat not in self.left

    def final_net(self, seat: Seat) -> int | None:
        """For a seat that could be paid now. In a match there is nothing to pay, and no other table."""
        may_leave = self.has_stake(seat) and self.setup is not None and self.opened.occasion is None
        return self.game.leaving.final_net(self.state, seat) if may_leave and self.game.leaving else None

    def chooser(self, prompt: Prompt) -> Chooser:
        if prompt.forced is not None:
            return "table"
        if self.is_bot(prompt.seat):
            return "bot"
        if (pilot := self.pilots[prompt.seat]) == "person" or pilot == "standing":
            return pilot
        if not self.game.trustee:
            return "timeout"
        return "trustee" if self.is_in_trust(prompt.seat) else "person"

    def is_in_trust(self, seat: Seat) -> bool:
        """In a competition no bot plays unasked, so the clock of someone who is absent runs."""
        occasion, pilot = self.opened.occasion, self.pilots[seat]
        covers_absence = occasion is None or occasion.kind != "competition"
        return self.game.trustee and (pilot == "trustee" or (pilot == "absent" and covers_absence))

    def trusting_at_redeal(self) -> tuple[str, ...]:
        """To its players a hand that is dealt again is the same hand, so 托管 stays on."""
        people = self.people.items() if self.result is not None and self.result.void else ()
        return tuple(one for seat, one in people if self.is_in_trust(seat))

    def view(self, seat: Seat | None) -> View | None:
        return None if self.setup is None else self.game.rules.view(self.state, seat)

    def opening_for(self, seat: Seat | None) -> proof.Opening | None:
        """Once the hand has been played out. A shared deal's secret waits for the end of its day."""
        if self.result is None or self.aborted or self.header.shared is not None:
            return None
        return deals.opening_for(self.header, self.opened.secret, self.game.rules.view(self.state, seat))

    @property
    def is_paused(self) -> bool:
        pausing = self.game.pausing
        return (
            pausing is not None
            and self.setup is not None
            and not self.result
            and pausing.is_paused(self.state)
        )

    @property
    def is_dealing(self) -> bool:
        return self.is_paused and self.game.pausing is not None and self.game.pausing.is_dealing(self.state)

    def _prompts_in(self, state: Any) -> tuple[Prompt, ...]:
        pausing = self.game.pausing
        return () if pausing is not None and pausing.is_dealing(state) else self.game.rules.prompts(state)

    def resumption(self) -> Step[Any]:
        assert self.game.pausing is not None
        return self.game.pausing.resume(self.state)

    def judge(self, seat: Seat, action: str) -> Step[Any] | Refusal:
        return (self.game.pausing or self.game.rules).apply(self.state, seat, action)

    def step(self, seat: Seat, action: str) -> Step[Any]:
        """For an action that is journalled already, or is the hall's own."""
        if isinstance(step := self.judge(seat, action), Refusal):
            raise ValueError(f"the rules refuse the hall's own action: {step.code}")
        return step

    def after(self, entry: Entry) -> Self:
        match entry:
            case Shuffled(nonces):
                return self._dealt(nonces)
            case Acted(seat, action):
                return self.after_step(entry, self.step(seat, action))
            case Resumed():
                state, rules = self.resumption().state, self.game.rules
                return replace(self, state=state, prompts=self._prompts_in(state), result=rules.result(state))
            case Piloted(seat, pilot):
                return self._piloted(seat, pilot, timeouts=0)
            case Left(seat):
                return replace(self, left=self.left | {seat})
            case Aborted():
                nothing = (0,) * len(self.pilots)
                result = Result(net=nothing, sides=nothing, places=nothing, reason="aborted")
                return replace(self, prompts=(), result=result, aborted=True)
        return self

    def after_step(self, acted: Acted, step: Step[Any]) -> Self:
        rules, state, seat = self.game.rules, step.state, acted.seat
        prompts, actions = self._prompts_in(state), (*self.actions, acted)
        hand = replace(self, state=state, prompts=prompts, result=rules.result(state), actions=actions)
        if self.is_paused:
            return hand  # everyone is told of 托管, so a private answer must not change it
        for other, pilot in enumerate(self.pilots):
            if pilot == "standing" and self.game.standing_order(state, other) is None:
                hand = hand._piloted(other, "person", timeouts=0)
        if acted.by == "person" and (hand.pilots[seat] in ("trustee", "absent") or hand.timeouts[seat]):
            return hand._piloted(
                seat, "standing" if hand.pilots[seat] == "standing" else "person", timeouts=0
            )
        if acted.by == "timeout" and not self.is_bot(seat):
            timeouts = self.timeouts[seat] + 1
            is_gone = timeouts >= TIMEOUTS_BEFORE_TRUSTEE
            return hand._piloted(seat, "absent" if is_gone else hand.pilots[seat], timeouts)
        return hand

    def _dealt(self, nonces: tuple[str | None, ...]) -> Self:
        game, opened = self.game, self.opened
        if opened.revision > game.revision:
            raise ValueError(f"the hand began under revision {opened.revision} of the rules")
        deck, drawn = proof.deal(opened.header, opened.secret, nonces, game.deck)
        options = msgspec.convert(self.header.rules, game.options_type)
        deck, also_drawn = game.drawing(options, deck, proof.draws(opened.header, opened.secret, nonces))
        setup = Setup(
            options=options,
            seats=len(nonces),
            deck=deck,
            base=opened.arena.base,
            stacks=opened.stacks,
            first=game.opener(drawn, self.header.carry),
            carry=self.header.carry | also_drawn,
            revision=opened.revision,
        )
        state = game.rules.start(setup)
        prompts, result = self._prompts_in(state), game.rules.result(state)
        return replace(self, state=state, prompts=prompts, result=result, nonces=nonces, setup=setup)

    def _piloted(self, seat: Seat, pilot: Pilot, timeouts: int) -> Self:
        pilots, missed = _with(self.pilots, seat, pilot), _with(self.timeouts, seat, timeouts)
        return replace(self, pilots=pilots, timeouts=missed)


def _with(values: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
