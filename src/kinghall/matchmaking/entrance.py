"""Which arena a player may enter."""

from collections.abc import Sequence

from kinghall.config.settings import Settings
from kinghall.games.arena import LADDER, Arena
from kinghall.games.rules import Refusal
from kinghall.players.guests import Player

COMFORT = 2  # 快速开始 avoids an arena from which one loss would drop the player


def usual_game(settings: Settings, player: Player) -> str:
    return player.last_game if player.last_game in settings.open_arenas else next(iter(settings.open_arenas))


def choose(arenas: Sequence[Arena], wanted: str | None, gold: int) -> Arena | Refusal:
    if wanted is None and arenas:
        return _suitable(arenas, gold)
    arena = next((arena for arena in arenas if arena.id == wanted), None)
    if arena is None:
        return Refusal("no_such_arena")
    if arena.admits(gold):
        return arena
    if arena.max_gold is not None and gold > arena.max_gold:
        return Refusal("too_rich", {"max": arena.max_gold})
    return _broke(arenas, gold) or Refusal("too_poor", {"min": arena.min_gold})


def _suitable(arenas: Sequence[Arena], gold: int) -> Arena | Refusal:
    admitting = [arena for arena in arenas if arena.id in LADDER and arena.admits(gold)]
    if not admitting:
        return _broke(arenas, gold) or Refusal("no_such_arena")
    comfortable = [arena for arena in admitting if gold >= COMFORT * arena.min_gold]
    return comfortable[-1] if comfortable else admitting[0]


def _broke(arenas: Sequence[Arena], gold: int) -> Refusal | None:
    least = min(arena.min_gold for arena in arenas)
    return Refusal("broke", {"min": least}) if gold < least else None
