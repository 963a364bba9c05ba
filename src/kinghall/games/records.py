"""Writes, reads and judges hand records, the public format of docs/developers/records.md."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, TypeGuard

import msgspec

from kinghall.games.arena import Level
from kinghall.games.deal import quote
from kinghall.games.registry import GAMES
from kinghall.games.rules import MalformedError, Refusal, Seat, Setup
from kinghall.games.spec import GameSpec

MOST_COINS = 2**63 - 1


class Record(msgspec.Struct, frozen=True):
    game: GameSpec
    setup: Setup[Any]
    actions: tuple[tuple[Seat, str], ...]


class Illegal(msgspec.Struct, frozen=True):
    illegal: int  # the index of the first action that is refused
    reason: str


def write_record(game: GameSpec, setup: Setup[Any], actions: Sequence[tuple[int, str]]) -> dict[str, Any]:
    fields = {
        "game": game.id,
        "rules": msgspec.to_builtins(setup.options),
        "base": setup.base,
        "stacks": None if setup.stacks is None else list(setup.stacks),
        "first": setup.first,
        "revision": setup.revision,
        **game.codec.write_deal(setup),
        "actions": [[seat, action] for seat, action in actions],
    }
    return {name: value for name, value in fields.items() if value is not None}


def read_record(typed: object) -> Record:
    """Raises `MalformedError`."""
    fields = fields_of(typed, "a record")
    game = game_of(fields)
    options = options_of(game, fields.get("rules", {}))
    layout, newest = game.codec.read_deal(fields), game.revision
    setup = Setup(
        options=options,
        seats=layout.seats,
        deck=layout.deck,
        carry=layout.carry,
        base=_whole(fields.get("base", 1), "base", 1, MOST_COINS),
        stacks=_stacks(fields["stacks"], layout.seats) if "stacks" in fields else None,
        first=_whole(fields["first"], "first", 0, layout.seats - 1) if "first" in fields else None,
        revision=_whole(fields["revision"], "revision", 1, newest) if "revision" in fields else None,
    )
    return Record(game, setup, _actions(fields.get("actions", [])))


def play_out(record: Record) -> Any | Illegal:
    """The game's state after the record's actions."""
    game = record.game
    state = game.rules.start(record.setup)
    for index, (seat, action) in enumerate(record.actions):
        if not 0 <= seat < record.setup.seats:
            return Illegal(index, f"there is no seat {quote(seat)}")
        step = game.rules.apply(state, seat, action)
        if isinstance(step, Refusal):
            return Illegal(index, f"{quote(action)}: {game.codec.explain(step)}")
        state = step.state
    return state


def referee(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The line that `kinghall replay` prints. Raises `MalformedError`."""
    record = read_record(fields)
    return _verdict(record, play_out(record))


def advice(fields: Mapping[str, Any], level: Level, seed: int) -> dict[str, Any]:
    """The line that `kinghall advise` prints. Raises `MalformedError`."""
    record = read_record(fields)
    state = play_out(record)
    if isinstance(state, Illegal) or not (prompts := record.game.rules.prompts(state)):
        return _verdict(record, state)
    seat = min(prompt.seat for prompt in prompts)
    view = record.game.rules.view(state, seat)
    # Seeded by the view as well, or one seed would roll the same dice at every turn.
    random = Random(b"%d %s" % (seed, msgspec.json.encode(view)))
    return {"seat": seat, "action": record.game.bot(view, level, random)}


def _verdict(record: Record, state: Any | Illegal) -> dict[str, Any]:
    if isinstance(state, Illegal):
        return msgspec.structs.asdict(state)
    if result := record.game.rules.result(state):
        return {"net": list(result.net)}
    legal = {str(seat): record.game.rules.legal(state, seat) for seat in range(record.setup.seats)}
    return {"legal": {seat: actions for seat, actions in legal.items() if actions}}


def fields_of(value: object, name: str) -> dict[str, Any]:
    """Its names in any letter case, though one that is spelled right wins."""
    if not isinstance(value, Mapping):
        raise MalformedError(f"{name} must be a JSON object, not {quote(value)}")
    return {key.lower(): item for key, item in value.items() if key.islower() or key.lower() not in value}


def game_of(fields: Mapping[str, Any]) -> GameSpec:
    name = fields.get("game")
    if isinstance(name, str) and (game := GAMES.get(name.strip().lower())):
        return game
    cause = f"unknown game {quote(name)}" if "game" in fields else "`game` is missing"
    raise MalformedError(f"{cause}; the games are {', '.join(GAMES)}")


def options_of(game: GameSpec, rules: object) -> Any:
    known = msgspec.structs.fields(game.options_type)
    types = {field.encode_name: field.type for field in known}
    chosen = {}
    for name, value in fields_of(rules, "`rules`").items():
        if name not in types:
            raise MalformedError(f"unknown option {quote(name)}; the options are {', '.join(types)}")
        try:
            chosen[name] = msgspec.convert(value.lower() if isinstance(value, str) else value, types[name])
        except ValueError:
            raise MalformedError(f"the option `{name}` cannot be {quote(value)}") from None
    try:
        return msgspec.convert(chosen, game.options_type)
    except msgspec.ValidationError as error:
        raise MalformedError(f"`rules`: {error}") from None


def _stacks(stacks: object, seats: int) -> tuple[int, ...]:
    if not isinstance(stacks, list | tuple) or len(stacks) != seats:
        raise MalformedError(f"`stacks` must be a list of {seats} whole numbers, one for each seat")
    return tuple(_whole(stack, f"stacks[{seat}]", 0, MOST_COINS) for seat, stack in enumerate(stacks))


def _actions(actions: object) -> tuple[tuple[Seat, str], ...]:
    if not isinstance(actions, list | tuple):
        raise MalformedError(f"`actions` must be a list, not {quote(actions)}")
    for index, entry in enumerate(actions):
        match entry:
            case [seat, str()] if _is_whole(seat):
                continue
        raise MalformedError(f'`actions[{index}]` must be a whole number and a string, as in [0, "pass"]')
    return tuple((seat, action) for seat, action in actions)


def _whole(value: object, name: str, least: int, most: int) -> int:
    if _is_whole(value) and least <= value <= most:
        return value
    raise MalformedError(f"`{name}` must be a whole number from {least} to {most}, not {quote(value)}")


def _is_whole(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)
