"""How the people of bench/collusion.py play: the honest with their faults, and the cheats."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import exp
from random import Random
from typing import Any

from kinghall.games.cards import JOKERS, RANKS
from kinghall.games.spec import GameSpec
from kinghall.games.zhajinhua.ranking import share_beaten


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
    legal = game.rules.legal(state, seat)
    if len(legal) == 1:
        return legal[0]
    if allies and temptation < person.zeal:
        plotted = PLOTS[game.id](person.plot, state, seat, allies[0], legal, random)
        if plotted is not None:
            return plotted
    if random.random() < person.careless * mood:
        return random.choice([action for action in legal if action != "allin"] or legal)
    shy = [action for action in legal if action in ("pass", "fold")]
    if shy and random.random() < person.timid * mood:
        return "look" if "look" in legal else shy[0]
    brave = [action for action in legal if action.startswith(("call", "grab", "double", "raise"))]
    if brave and random.random() < person.bold * mood:
        return random.choice(brave[:2])
    return person.skill(game, state, seat, person.level, legal, random)


def _doudizhu(plot: str, state: Any, seat: int, ally: int, legal: list[str], random: Random) -> str | None:
    if plot == "taking":
        return None
    if state.phase != "playing":
        # A dumper takes the landlord's seat in order to lose; a thrower leaves it to the ally.
        return {"dumping": legal[-1], "throwing": "pass"}.get(plot) if state.phase == "bidding" else None
    if state.landlord not in (seat, ally) or (plot == "throwing" and seat == state.landlord):
        return None
    last = next((turn.seat for turn in reversed(state.plays) if turn.cards), None)
    if plot == "soft_play":
        return "pass" if "pass" in legal and last == ally else None
    if "pass" not in legal:
        return _feeble(legal, random)
    return "pass" if seat == state.landlord or last == ally else _feeble(legal[1:], random)


def _paodekuai(plot: str, state: Any, seat: int, ally: int, legal: list[str], random: Random) -> str | None:
    if plot != "soft_play":
        return None if plot == "taking" else _feeble(legal, random)
    # Whichever of the two is behind leads a low single for the other.
    if state.to_beat is None and len(state.held[ally]) <= len(state.held[seat]):
        return min(legal, key=lambda action: (len(action), (RANKS + "".join(JOKERS)).index(action[-1])))
    return None


def _zhajinhua(plot: str, state: Any, seat: int, ally: int, legal: list[str], random: Random) -> str | None:
    raises = [action for action in legal if action.startswith("raise")]
    looked, is_alone = state.bettors[seat].looked, len(state.live) == 2
    if plot == "taking":  # nothing can be dumped on someone who has folded
        return "call" if "call" in legal else None
    if "look" in legal:
        return "look"
    if not looked:
        return raises[0] if plot == "dumping" and raises and random.random() < 0.5 else None
    ally_is_ahead = state.bettors[ally].looked and state.strength(ally) > state.strength(seat)
    if plot == "soft_play":  # they tell each other their cards: the lower leaves, and neither raises
        if ally_is_ahead:
            return "fold"
        return "call" if "call" in legal and share_beaten(state.cards[seat]) > 0.75 else None
    if is_alone and state.round > 3:
        return "fold"
    return random.choice([*raises[:1], "call"]) if "call" in legal else None


def _feeble(plays: list[str], random: Random) -> str:
    """Any of the smallest plays."""
    shortest = min(map(len, plays))
    return random.choice([play for play in plays if len(play) == shortest])


PLOTS = {"doudizhu": _doudizhu, "paodekuai": _paodekuai, "zhajinhua": _zhajinhua}
