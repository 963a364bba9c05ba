"""`kinghall loadtest`"""

import asyncio
import gc
import sys
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from kinghall.cli import process
from kinghall.world import HostError

if TYPE_CHECKING:
    from kinghall.load.figures import Report


def loadtest(
    url: Annotated[str, typer.Argument(metavar="URL", help="A hall started with --allow-load.")],
    players: Annotated[int, typer.Option(metavar="N", min=3, max=100_000)] = 300,
    seconds: Annotated[float, typer.Option(metavar="S", help="Counted once all are connected.")] = 10,
    think: Annotated[float, typer.Option(metavar="SECONDS", help="The mean pause before each action.")] = 0,
    game: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="A game to play, or `all`. It may be repeated.")
    ] = None,
    bot_tables: Annotated[
        float, typer.Option(metavar="SHARE", help="Of the tables, those where one guest plays with bots.")
    ] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play in a hall as many guests at once, and measure it."""
    import msgspec

    from kinghall.games.registry import GAMES
    from kinghall.load.crowd import Plan, playing
    from kinghall.load.figures import Figures
    from kinghall.load.script import GAME

    if not (0 < seconds <= 1e6 and 0 <= think <= 10):
        raise HostError("--seconds must be above 0 and at most 1,000,000, and --think from 0 to 10.")
    games = list(GAMES if game == ["all"] else dict.fromkeys(game or [GAME]))
    if not (set(games) <= GAMES.keys() and 0 <= bot_tables <= 1):
        raise HostError(
            "--game must be `all` or among {games}, and --bot-tables from 0 to 1.", games=", ".join(GAMES)
        )
    plan, figures = Plan([_origin(url)], players, think, games=games, bot_tables=bot_tables), Figures()

    async def run() -> "Report":
        async with playing(plan, figures):
            gc.freeze()  # or this process's own pauses would pass for the hall's
            print(f"{players} guests are connected.", file=sys.stderr, flush=True)
            figures.restart()
            await asyncio.sleep(seconds)
            return figures.report(players)

    report = process.run(run())
    print(msgspec.json.encode(report).decode() if as_json else _in_words(report))
    raise typer.Exit(1 if report.errors else 0)


def _origin(url: str) -> str:
    try:
        parts = urlsplit(url.strip() if "://" in url else f"http://{url.strip()}")
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc.lower()}"
    except ValueError:
        pass
    raise HostError("{url} is not a hall's address, such as http://127.0.0.1:8888.", url=url)


def _in_words(report: "Report") -> str:
    latency = ", ".join(f"{name} {ms} ms" for name, ms in report.latency_ms.items() if ms is not None)
    errors = ", ".join(f"{count} × {kind}" for kind, count in report.errors.items())
    return (
        f"{report.players} players, {report.seconds:.0f} s: {report.actions} actions, {report.hands} hands\n"
        f"actions per second: {report.actions_per_second}\n"
        f"from an action to the other seats: {latency or 'not measured'}\n"
        f"guests replaced: {report.replaced_guests}\n"
        f"sockets moved to their table's node: {report.moves}\n"
        f"errors: {errors or 'none'}"
    )
