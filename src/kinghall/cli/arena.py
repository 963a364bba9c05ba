"""`kinghall arena`: two bots on mirrored deals."""

from typing import Annotated

import typer

from kinghall.games.arena import Level
from kinghall.games.registry import GAMES
from kinghall.world import HostError

MOST_DEALS = 1_000_000


def arena(
    game: Annotated[str, typer.Argument(help=f"One of {', '.join(GAMES)}.")],
    a: Annotated[Level, typer.Argument(help="The bot that is measured.", case_sensitive=False)],
    b: Annotated[Level, typer.Argument(help="Its rival.", case_sensitive=False)],
    deals: Annotated[int, typer.Option(min=2, max=MOST_DEALS, help="Each is played from every side.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same deals and moves.")] = 0,
) -> None:
    """Play two bots against each other, and print A's share of wins and mean score."""
    from rich.console import Console
    from rich.progress import track

    from kinghall.games.duel import Duel, HouseBot, Summary

    if (name := game.lower()) not in GAMES:
        raise HostError(
            "There is no game {game}. The games are {names}.", game=repr(game), names=", ".join(GAMES)
        )
    outcomes = Duel(name, HouseBot(name, a), HouseBot(name, b), seed).outcomes(deals)
    console = Console(stderr=True)
    shown = track(
        outcomes, "Playing", deals, console=console, transient=True, disable=not console.is_terminal
    )
    summary = Summary.of(list(shown))
    sides = len(GAMES[name].sides.turns)
    print(f"{name}: {a} against {b}, {deals} deals from {sides} sides, seed {seed}, 95% intervals")
    level_share = f" (level: {1 / sides:.3f})" if GAMES[name].sides.one_winner else ""
    print(f"WP     {summary.won}{level_share}")
    print(f"score  {summary.score} bases a hand")
    for level, effort in zip((a, b), summary.efforts, strict=True):
        print(f"CPU    {level}: {effort}")
