"""Real hands for the economy simulation: one player of some skill against a table of an arena's bots."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

import msgspec

from kinghall.config.settings import Settings
from kinghall.games import stakes
from kinghall.games.arena import Arena
from kinghall.games.registry import GAMES
from kinghall.games.rules import Carry, Refusal, Result, Setup
from kinghall.games.spec import GameSpec

SKILLS = ("careless", "novice", "adept", "master")
SLIPS = 0.2  # the share of a careless player's moves that are random; the rest are a novice's


class Played(NamedTuple):
    gains: tuple[int, ...]  # in bases; the player's first
    counts: dict[str, int]  # what the player's tasks count


class Matchup(NamedTuple):
    """All that shapes a hand. Arenas that differ only in their amounts share their hands."""

    game: str
    rules: str
    bots: Any
    skill: Any
    stacks: tuple[int, int] | None  # the player's and a bot's, in bases, where they change the betting


def matchups(game: str, arena: Arena, skill: str) -> list[Matchup]:
    """The shortest stack first."""
    least, most = GAMES[game].least_stack, arena.cap // arena.base
    stacks = [(least, most), (most, most)] if least > 1 else [None]
    return [
        Matchup(game, msgspec.json.encode(arena.rules).decode(), arena.bots, skill, one) for one in stacks
    ]


def every_matchup(settings: Settings) -> list[Matchup]:
    arenas = [(game, arena) for game, arenas in settings.arenas.items() for arena in arenas]
    found = (one for game, arena in arenas for skill in SKILLS for one in matchups(game, arena, skill))
    return list(dict.fromkeys(found))


def sample(seed: int, matchup: Matchup) -> tuple[Matchup, list[Played]]:
    return matchup, list(_play_deals(matchup, seed))


def net(played: Played, arena: Arena, stack: int) -> int:
    """What the player takes from the house, when nobody wins or loses more than they brought."""
    gains = [gain * arena.base for gain in played.gains]
    if max(map(abs, gains)) <= stack:
        return gains[0]
    return stakes.limit(gains, [stack, *[arena.cap] * (len(gains) - 1)])[0]


def _deals(matchup: Matchup) -> int:
    """Betting is quick to play, and a master's search is slow: on a board, seconds for each game."""
    if not GAMES[matchup.game].deck:
        return 6 if "master" in (matchup.bots, matchup.skill) else 25
    return 300 if matchup.stacks else 50 if matchup.bots == "master" else 100


def _play_deals(matchup: Matchup, seed: int) -> Iterator[Played]:
    """The player takes each deal from every seat, which cancels most of the luck of the cards."""
    game, dealer = GAMES[matchup.game], Random(f"{seed} decks")
    options = msgspec.json.decode(matchup.rules, type=game.options_type)
    cards, seats = game.deck, game.table_size
    carries: list[Carry] = [{} for _ in range(seats)]
    for _ in range(_deals(matchup)):
        deck, drawn, dice = tuple(dealer.sample(cards, len(cards))), dealer.randrange(seats), dealer.random()
        deck, chances = game.drawing(options, deck, dealer.randrange)
        for me, kept in enumerate(carries):
            carry = {**kept, **chances}
            stacks = matchup.stacks and tuple(matchup.stacks[seat != me] for seat in range(seats))
            first = game.opener(drawn, carry)
            setup = Setup(options=options, seats=seats, deck=deck, stacks=stacks, first=first, carry=carry)
            levels = [matchup.skill if seat == me else matchup.bots for seat in range(seats)]
            result, carries[me] = _play(game, setup, levels, Random(dice))
            if not result.void:
                counts = {"hands": 1, "wins": int(result.places[me] == 1), **result.counters[me]}
                yield Played(result.net[me:] + result.net[:me], counts)


def _play(game: GameSpec, setup: Setup[Any], levels: list[Any], random: Random) -> tuple[Result, Carry]:
    state = game.rules.start(setup)
    while not (result := game.rules.result(state)):
        prompt = game.rules.prompts(state)[0]
        level = levels[prompt.seat]
        if prompt.forced:
            action = prompt.forced
        elif level == "careless" and random.random() < SLIPS:
            action = random.choice(game.rules.legal(state, prompt.seat))
        else:
            action = game.bot(
                game.rules.view(state, prompt.seat), level.replace("careless", "novice"), random
            )
        step = game.rules.apply(state, prompt.seat, action)
        assert not isinstance(step, Refusal), (action, step)
        state = step.state
    return result, game.carry(state)
