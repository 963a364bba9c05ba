"""`kinghall arena`: two bots on mirrored deals."""

from contextlib import ExitStack, closing
from typing import Annotated, get_args

import typer

from kinghall.games.arena import Level
from kinghall.games.registry import GAMES
from kinghall.world import HostError

MOST_DEALS = 1_000_000
EXEC = "exec:"
LEVELS: tuple[Level, ...] = get_args(Level)


def arena(
    game: Annotated[str, typer.Argument(help=f"One of {', '.join(GAMES)}.")],
    a: Annotated[
        str, typer.Argument(help=f"The bot that is measured: {', '.join(LEVELS)} or {EXEC}COMMAND.")
    ],
    b: Annotated[str, typer.Argument(help="Its rival, likewise.")],
    deals: Annotated[int, typer.Option(min=2, max=MOST_DEALS, help="Each is played from every side.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same deals and moves.")] = 0,
    move_seconds: Annotated[int, typer.Option(min=1, max=3600, help="For a program's answer.")] = 60,
) -> None:
    """Play two bots against each other, and print A's share of wins and mean score."""
    from rich.console import Console
    from rich.progress import track

    from kinghall.bots.challenger import Challenger
    from kinghall.games.duel import Duel, HouseBot, Summary

    if (name := game.lower()) not in GAMES:
        raise HostError(
            "There is no game {game}. The games are {names}.", game=repr(game), names=", ".join(GAMES)
        )

    def player(named: str) -> HouseBot | Challenger:
        if named.startswith(EXEC):
            return stack.enter_context(closing(Challenger(named.removeprefix(EXEC), move_seconds)))
        if (level := next((one for one in LEVELS if one == named.lower()), None)) is None:
            raise HostError(
                "There is no bot {bot}. Name one of {levels}, or exec:COMMAND.",
                bot=repr(named),
                levels=", ".join(LEVELS),
            )
        return HouseBot(name, level)

    with ExitStack() as stack:
        # A program may well use every core itself.
        workers = 1 if a.startswith(EXEC) or b.startswith(EXEC) else None
        outcomes = Duel(name, player(a), player(b), seed).outcomes(deals, workers)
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
    for named, effort in zip((a, b), summary.efforts, strict=True):
        print(f"{'wait' if named.startswith(EXEC) else 'CPU':7}{named}: {effort}")
