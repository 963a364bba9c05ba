"""How the people of bench/collusion.py play: their faults, their pace, and when they cheat."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from math import exp
from random import Random
from typing import Any

from bench.collusion_cheats import CHEATING
from kinghall.games.spec import GameSpec

NEVER_BY_MISTAKE = ("allin", "resign", "draw", "timeout")
QUITS = 0.03  # at each move on a board, times `timid`: they resign however the game stands


@dataclass(eq=False)
class Person:
    id: str
    game: str
    level: str
    skill: Callable[..., str]  # one of collusion_skill.py's
    careless: float  # the share of decisions made without thought
    timid: float  # passes or folds where they meant to play
    bold: float  # bids, raises or calls where they meant not to
    away: float  # the share of hands in which they time out, and 托管 takes over
    median_ms: float
    sigma: float
    script_ms: tuple[float, float] | None = None  # a program that waits for a time in this range
    plot: str | None = None  # what they do for `allies`
    allies: list["Person"] = field(default_factory=list)
    zeal: float = 0  # the share of their hands together in which they do it
    hands: int = 0


def draw(name: str, game: str, skill: Callable[..., str], random: Random) -> Person:
    def fault(share: float, most: float) -> float:
        return random.uniform(most / 3, most) if random.random() < share else random.uniform(0, most / 8)

    is_fast = random.random() < 0.2
    return Person(
        id=name,
        game=game,
        level=random.choices(("novice", "adept", "master"), (50, 35, 15))[0],
        skill=skill,
        careless=fault(0.2, 0.3),
        timid=fault(0.15, 0.45),
        bold=fault(0.15, 0.45),
        away=fault(0.15, 0.3),
        median_ms=random.uniform(500, 1000) if is_fast else random.uniform(1200, 4500),
        sigma=random.uniform(0.35, 0.5) if is_fast else random.uniform(0.4, 0.8),
    )


def think_ms(person: Person, random: Random) -> int:
    if person.script_ms:
        thought = random.uniform(*person.script_ms)
    else:
        thought = person.median_ms * exp(random.gauss(0, person.sigma))
    return round(min(19_000, thought + 30 + random.expovariate(1 / 40)))


def choose(
    game: GameSpec, state: Any, seat: int, table: list, mood: float, temptation: float, random: Random
) -> str:
    """`mood` scales the person's faults, and lasts for a sitting. `temptation` is drawn once a hand."""
    person = table[seat]
    allies = [at for at, other in enumerate(table) if other in person.allies and game.is_in(state, at)]
    legal = partial(game.rules.legal, state, seat)  # listed only when needed, since some lists are long
    if allies and temptation < person.zeal and len(actions := legal()) > 1:
        plotted = CHEATING[game.id].script(person.plot, state, seat, allies[0], actions, random)
        if plotted is not None:
            return plotted
    if random.random() < person.careless * mood:
        return random.choice([action for action in legal() if action not in NEVER_BY_MISTAKE] or legal())
    if random.random() < person.timid * mood:
        actions = legal()
        if shy := [action for action in actions if action in ("pass", "fold")]:
            return "look" if "look" in actions else shy[0]
        if "resign" in actions and random.random() < QUITS:
            return "resign"
    if random.random() < person.bold * mood:
        verbs = ("call", "grab", "double", "raise", "bid", "pung", "kong")
        if brave := [action for action in legal() if action.startswith(verbs)]:
            return random.choice(brave[:2])
    return person.skill(game, state, seat, person.level, random)
