"""陪练: a hand against bots, with no clock and no stake. Each step is played again from the record."""

from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from kinghall.games.arena import Level
from kinghall.games.records import Record, options_of, play_out, read_record, write_record
from kinghall.games.registry import GAMES
from kinghall.games.rules import Event, MalformedError, Prompt, Refusal, Seat, Setup, View
from kinghall.history.replays import Frame
from kinghall.protocol.notices import Sheet, sheet_of

STANDING_ORDER = "stand"  # in place of an action: the game's own, for as long as it holds
MOST_ACTIONS = 2_000


class Bout(Struct, frozen=True, kw_only=True):
    """As it is stored. It holds every card."""

    id: str
    level: Level
    seat: Seat
    record: dict[str, Any]
    decisions: tuple[int, ...] = ()  # where the player's own are among the actions
    is_fixed: bool = False  # its deal was chosen, and stays


class Sparring(Struct, frozen=True, kw_only=True):
    """As its player sees it: a view, and what has happened since."""

    id: str
    game: str
    level: Level
    seat: Seat
    seats: int
    decisions: int
    view: View
    frames: tuple[Frame, ...]
    prompt: int | None
    sheet: Sheet | None
    refusal: Refusal | None = None


class Hint(Struct, frozen=True):
    action: str
    told: str


def deal(
    game_id: str, rules: dict[str, Any], seats: int | None, start: dict[str, str], seed: str
) -> dict[str, Any]:
    """A record with no actions. Only a game with no cards takes a `start`."""
    game = GAMES[game_id]
    if (seats := seats or game.table_size) not in game.seat_counts or (start and game.deck):
        raise MalformedError("the game is not played so")
    setup = game.deal_at_random(options_of(game, rules), seats, Random(seed))
    setup = replace(setup, carry=game.codec.read_deal(start).carry) if start else setup
    stacks = None if game.sides.stack is None else (game.sides.stack,) * seats
    game.rules.start(setup := replace(setup, stacks=stacks))
    return write_record(game, setup, [])


def again(bout: Bout, new_id: str) -> Bout:
    played = read_record(bout.record)
    record: dict[str, Any] = bout.record | {"actions": []}
    if not bout.is_fixed:
        record = deal(played.game.id, record["rules"], played.setup.seats, {}, new_id)
    return replace(bout, id=new_id, record=record, decisions=())


def undo(bout: Bout) -> Bout:
    kept = bout.record["actions"][: bout.decisions[-1] if bout.decisions else None]
    return replace(bout, record=bout.record | {"actions": kept}, decisions=bout.decisions[:-1])


def hint(bout: Bout) -> Hint | None:
    play = _Play(bout)
    if play.own_prompt() is None:
        return None
    action = play.game.bot(view := play.view(bout.seat), "master", play.dice())
    return Hint(action, play.game.retell(view, action))


def advance(bout: Bout, action: str | None) -> tuple[Bout, Sparring]:
    """The player's action if there is one, and then the bots', until the player is awaited."""
    play = _Play(bout)
    before, refusal = play.view(bout.seat), None
    if action is not None:
        refusal = play.decide(action)
    play.let_bots_play()
    while action == STANDING_ORDER and play.own_prompt() and play.decide(action) is None:
        play.let_bots_play()
    bout = replace(bout, record=bout.record | {"actions": play.actions}, decisions=tuple(play.decisions))
    result, prompt = play.game.rules.result(play.state), play.own_prompt()
    return bout, Sparring(
        id=bout.id,
        game=play.game.id,
        level=bout.level,
        seat=bout.seat,
        seats=play.setup.seats,
        decisions=len(bout.decisions),
        view=before,
        frames=tuple(play.frames),
        prompt=prompt.id if prompt else None,
        sheet=sheet_of(result, 0) if result else None,
        refusal=refusal,
    )


class _Play:
    def __init__(self, bout: Bout) -> None:
        record: Record = read_record(bout.record)
        self.game, self.state = record.game, play_out(record)
        self.setup: Setup[Any] = record.setup
        self.actions, self.decisions = list(record.actions), list(bout.decisions)
        self.frames: list[Frame] = []
        self._bout = bout

    def view(self, seat: Seat) -> View:
        view: View = self.game.rules.view(self.state, seat)
        return view

    def dice(self) -> Random:
        return Random(f"{self._bout.id} {len(self.actions)}")

    def own_prompt(self) -> Prompt | None:
        return next((one for one in self.game.rules.prompts(self.state) if one.seat == self._bout.seat), None)

    def decide(self, action: str) -> Refusal | None:
        seat, at = self._bout.seat, len(self.actions)
        if action == STANDING_ORDER:
            action = self.game.standing_order(self.state, seat) or ""
        if refusal := Refusal("hand_over") if at >= MOST_ACTIONS else self._apply(seat, action):
            return refusal
        self.decisions.append(at)
        for bot in (other for other in range(self.setup.seats) if other != seat):
            if self.game.answer and (reply := self.game.answer(self.view(bot))):
                self._apply(bot, reply)
        return None

    def let_bots_play(self) -> None:
        while prompt := next(filter(self._needs_nobody, self.game.rules.prompts(self.state)), None):
            action = prompt.forced or self.game.bot(self.view(prompt.seat), self._bout.level, self.dice())
            if self._apply(prompt.seat, action):
                raise RuntimeError("a bot's action was refused")

    def _needs_nobody(self, prompt: Prompt) -> bool:
        """A table asks in private even a seat with no choice, to hide who has one. Here there is no need."""
        is_idle = prompt.private and len(self.game.rules.legal(self.state, prompt.seat)) == 1
        return prompt.seat != self._bout.seat or prompt.forced is not None or is_idle

    def _apply(self, seat: Seat, action: str) -> Refusal | None:
        if isinstance(step := self.game.rules.apply(self.state, seat, action), Refusal):
            return step
        self.state = step.state
        self.actions.append((seat, step.action))
        seen: tuple[Event, ...] = tuple(told.event for told in step.events if told.reaches(self._bout.seat))
        if seen:  # who acted is left out, since it may have been asked in private
            self.frames.append(Frame(self._bout.seat if seat == self._bout.seat else -1, seen))
        return None
