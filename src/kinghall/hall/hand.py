"""A hand at a table: an immutable value that follows from its journal entries alone."""

from typing import Any, Self, TypeAlias, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from kinghall.fair import header, proof
from kinghall.fair.header import Header
from kinghall.games.registry import GAMES
from kinghall.games.rules import Prompt, Refusal, Result, Seat, Setup, Step, View
from kinghall.games.spec import GameSpec
from kinghall.hall import deals
from kinghall.hall.entries import Aborted, Acted, Entry, Left, Opened, Pilot, Piloted, Shuffled
from kinghall.hall.requests import Act

T = TypeVar("T")

TIMEOUTS_BEFORE_TRUSTEE = 2

_PERSON: Pilot = "person"


# The latest action and all before it. Adding to a tuple would touch every one again.
Trail: TypeAlias = "tuple[Acted, Trail] | None"


class Hand(Struct, frozen=True, kw_only=True):
    id: str
    game: GameSpec
    opened: Opened
    header: Header
    pilots: tuple[Pilot, ...]
    timeouts: tuple[int, ...]  # in a row, for each seat
    is_manual: bool  # every seat is a person who plays their own turns, and did not miss the last
    highest_ids: tuple[int, ...]  # of each seat's actions
    nonces: tuple[str | None, ...] = ()
    setup: Setup[Any] | None = None  # None until the shuffle
    state: Any = None
    prompts: tuple[Prompt, ...] = ()
    trail: Trail = None
    moves: int = 0
    result: Result | None = None
    aborted: bool = False
    left: frozenset[Seat] = frozenset()  # paid already

    @classmethod
    def open(cls, opened: Opened, fixed: Header | None = None) -> Self:
        """`fixed` is the entry's header, for a caller who has it already."""
        seats, fixed = len(opened.sitters), fixed or header.parse(opened.header)
        return cls(
            id=fixed.hand,
            game=GAMES[fixed.game],
            opened=opened,
            header=fixed,
            pilots=(_PERSON,) * seats,
            timeouts=(0,) * seats,
            is_manual=_are_people(opened),
            highest_ids=(-1,) * seats,
        )

    @property
    def actions(self) -> list[Acted]:
        actions, trail = [], self.trail
        while trail is not None:
            acted, trail = trail
            actions.append(acted)
        return actions[::-1]

    @property
    def fee(self) -> int:
        """What each person pays. A void hand's fee comes back, so its redeal makes one fee in all."""
        return 0 if self.result is not None and (self.result.void or self.aborted) else self.opened.arena.fee

    def seat_of(self, player_id: str) -> Seat | None:
        return self.opened.sitters.index(player_id) if player_id in self.opened.sitters else None

    def has_stake(self, seat: Seat | None) -> bool:
        return seat is not None and self.result is None and seat not in self.left

    def final_net(self, seat: Seat) -> int | None:
        """For a seat that could be paid now. In a match there is nothing to pay, and no other table."""
        may_leave = self.has_stake(seat) and self.setup is not None and self.opened.occasion is None
        return self.game.leaving.final_net(self.state, seat) if may_leave and self.game.leaving else None

    def is_bot(self, seat: Seat) -> bool:
        return not isinstance(self.opened.sitters[seat], str)

    def trusting_at_redeal(self) -> list[str]:
        """To its players a hand that is dealt again is the same hand, so 托管 stays on."""
        if self.result is None or not self.result.void:
            return []
        seats = zip(self.opened.sitters, self.pilots, strict=True)
        return [one for one, pilot in seats if isinstance(one, str) and pilot in ("trustee", "absent")]

    def prompt_of(self, seat: Seat) -> Prompt | None:
        for prompt in self.prompts:
            if prompt.seat == seat:
                return prompt
        return None

    def has_person_in(self) -> bool:
        return any(
            self.game.is_in(self.state, seat) and not self.is_bot(seat) for seat in range(len(self.pilots))
        )

    def may_stand(self, seat: Seat) -> bool:
        return bool(self.prompts) and self.game.standing_order(self.state, seat) is not None

    def view(self, seat: Seat | None) -> View | None:
        return None if self.setup is None else self.game.rules.view(self.state, seat)

    def opening_for(self, seat: Seat | None) -> proof.Opening | None:
        """Once the hand has been played out. A shared deal's secret waits for the end of its day."""
        if self.result is None or self.aborted or self.header.shared is not None:
            return None
        return deals.opening_for(self.header, self.opened.secret, self.game.rules.view(self.state, seat))

    def judge(self, seat: Seat, act: Act) -> Step[Any] | Refusal:
        """Whether a person may do this now."""
        if act.hand != self.id:
            return Refusal("stale")
        if act.id <= self.highest_ids[seat] and self._has_acted(seat, act.id):
            return Refusal("repeated")
        if self.setup is None or self.result is not None:
            return Refusal("stale")
        prompt = self.prompt_of(seat)
        if act.prompt is not None and (prompt is None or prompt.id != act.prompt):
            return Refusal("not_your_turn" if prompt is None else "stale")
        step = self.game.rules.apply(self.state, seat, act.action)
        if isinstance(step, Refusal) or step.action in self.game.any_time:
            return step
        if act.prompt is None or prompt is None:
            return Refusal("not_your_turn")
        return step if prompt.forced in (None, step.action) else Refusal("forced")

    def after(self, entry: Entry) -> Self:
        match entry:
            case Shuffled(nonces):
                return self._dealt(nonces)
            case Acted(seat, action):
                step = self.game.rules.apply(self.state, seat, action)
                if isinstance(step, Refusal):
                    raise ValueError(f"the rules refuse a journalled action: {step.code}")
                return self.after_step(entry, step)
            case Piloted(seat, pilot):
                return self._piloted(seat, pilot, timeouts=0)
            case Left(seat):
                return replace(self, left=self.left | {seat})
            case Aborted():
                nothing = (0,) * len(self.pilots)
                result = Result(net=nothing, sides=nothing, places=nothing, reason="aborted")
                return replace(self, prompts=(), result=result, aborted=True)
        return self

    def after_step(self, acted: Acted, step: Step[Any], prompts: tuple[Prompt, ...] = ()) -> Self:
        """`prompts` are those of the step's state, for a caller who has them already."""
        game, state, highest_ids = self.game, step.state, self.highest_ids
        if acted.id is not None and acted.id > highest_ids[acted.seat]:
            highest_ids = _with(highest_ids, acted.seat, acted.id)
        prompts = prompts or game.rules.prompts(state)
        hand = replace(
            self,
            state=state,
            prompts=prompts,
            result=None if prompts else game.rules.result(state),
            trail=(acted, self.trail),
            moves=self.moves + 1,
            highest_ids=highest_ids,
        )
        return hand if self.is_manual and acted.by == "person" else self._with_pilots_after(acted, hand)

    def _has_acted(self, seat: Seat, act_id: int) -> bool:
        return any(acted.id == act_id and acted.seat == seat for acted in self.actions)

    def _with_pilots_after(self, acted: Acted, hand: Self) -> Self:
        for seat, pilot in enumerate(self.pilots):
            if pilot == "standing" and self.game.standing_order(hand.state, seat) is None:
                hand = hand._piloted(seat, "person", timeouts=0)
        if acted.by == "person":
            standing = hand.pilots[acted.seat] == "standing"
            return hand._piloted(acted.seat, "standing" if standing else "person", timeouts=0)
        if acted.by == "timeout" and not self.is_bot(acted.seat):
            timeouts = self.timeouts[acted.seat] + 1
            gone = timeouts >= TIMEOUTS_BEFORE_TRUSTEE
            return hand._piloted(acted.seat, "absent" if gone else hand.pilots[acted.seat], timeouts)
        return hand

    def _dealt(self, nonces: tuple[str | None, ...]) -> Self:
        game, opened = self.game, self.opened
        if opened.revision > game.revision:
            raise ValueError(f"the hand began under revision {opened.revision} of the rules")
        options = msgspec.convert(self.header.rules, game.options_type)
        deck, drawn = proof.deal(opened.header, opened.secret, nonces, game.deck)
        setup = Setup(
            options=options,
            seats=len(nonces),
            deck=deck,
            base=opened.arena.base,
            stacks=opened.stacks,
            first=game.opener(drawn, self.header.carry),
            carry=self.header.carry,
            revision=opened.revision,
        )
        state = game.rules.start(setup)
        prompts, result = game.rules.prompts(state), game.rules.result(state)
        return replace(self, state=state, prompts=prompts, result=result, nonces=nonces, setup=setup)

    def _piloted(self, seat: Seat, pilot: Pilot, timeouts: int) -> Self:
        pilots, missed = _with(self.pilots, seat, pilot), _with(self.timeouts, seat, timeouts)
        is_manual = _are_people(self.opened) and set(pilots) == {"person"} and not any(missed)
        return replace(self, pilots=pilots, timeouts=missed, is_manual=is_manual)


def _are_people(opened: Opened) -> bool:
    return all(isinstance(sitter, str) for sitter in opened.sitters)


def _with(values: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[seat] = value
    return tuple(changed)
