"""The master plays its hand out over guesses at the hidden tiles, and counts what a discard may cost."""

from random import Random
from typing import NamedTuple

from kinghall.games.appraisal import Appraisal, Prospect
from kinghall.games.mahjong.tiles import Tile, Tiles
from kinghall.games.sichuan import choices
from kinghall.games.sichuan.bot import adept, danger, native, novice, sight
from kinghall.games.sichuan.bot.native import PLAIN, Shape
from kinghall.games.sichuan.view import SichuanView

FIRST_GUESSES, FINALISTS, FINAL_GUESSES = 48, 3, 400
DETOUR = 2  # the most extra steps that a dearer plan may take
USEFUL_TILE = 0.012  # in bases. The guesses are too few to see so small a thing


class _Line(NamedTuple):
    """A discard, and what the hand is then steered toward."""

    tile: Tile
    plan: int


def _weigh(view: SichuanView, shape: Shape, tiles: Tiles) -> Prospect:
    """The best of these discards."""
    unseen, plain = sight.unseen(view), shape.lacking()
    lines = []
    for plan in shape.plans():
        lacks = {tile: shape.less(tile).lacking(plan) for tile in tiles}
        if plan == PLAIN or shape.lacking(plan) <= plain + DETOUR:
            lines += [_Line(tile, plan) for tile in tiles if lacks[tile] == min(lacks.values())]
    safest = min(tiles, key=lambda tile: danger.cost(view, tile))

    def prospect(line: _Line, guesses: int) -> Prospect:
        left = shape.less(line.tile)
        gain, chance = native.foresee(left, line.plan, guesses)
        gain += USEFUL_TILE * left.useful(line.plan, unseen) / left.lacking(line.plan) * (line.plan == PLAIN)
        return Prospect(f"discard {line.tile}", chance, gain - danger.cost(view, line.tile))

    ranked = sorted(
        dict.fromkeys([*lines, _Line(safest, PLAIN)]), key=lambda line: -prospect(line, FIRST_GUESSES).gain
    )
    usual = max(
        (line for line in lines if line.plan == PLAIN),
        key=lambda line: shape.less(line.tile).useful(PLAIN, unseen),
    )
    finalists = dict.fromkeys([*ranked[:FINALISTS], usual])
    return max((prospect(line, FINAL_GUESSES) for line in finalists), key=lambda one: one.gain)


def _should_pung(view: SichuanView, random: Random) -> bool:
    shape, seed = Shape.of(view), random.getrandbits(64)
    native.imagine(view, seed, after_seat=view.turn)
    plans = [plan for plan in shape.plans() if shape.lacking(plan) <= shape.lacking() + DETOUR]
    passing = max(native.foresee(shape, plan, FINAL_GUESSES // 2).gain for plan in plans)
    native.imagine(view, seed, after_seat=view.seat or 0)
    punged = shape.with_pung(view.discards[-1].tile)
    return _weigh(view, punged, choices.discards(punged.held, view.void, None)).gain > passing


def decide(view: SichuanView, random: Random) -> str:
    plain = novice.decide(view)
    if plain.startswith(("pung", "pass")):
        pung = f"pung {view.discards[-1].tile}"
        return pung if pung in view.choices and _should_pung(view, random) else "pass"
    if not plain.startswith("discard") or len(tiles := sight.discards(view)) == 1:
        return plain
    if tiles[0][1] == view.void and len(view.draws) < 20:
        return adept.decide(view)  # they all have to go, and nobody is ready yet
    native.imagine(view, random.getrandbits(64), after_seat=view.seat or 0)
    return _weigh(view, Shape.of(view), tiles).action


def appraise(view: SichuanView, taken: str, random: Random) -> Appraisal | None:
    """Of discards alone."""
    if not taken.startswith("discard") or len(tiles := sight.discards(view)) == 1:
        return None
    native.imagine(view, random.getrandbits(64), after_seat=view.seat or 0)
    best, own = (_weigh(view, Shape.of(view), among) for among in (tiles, (taken.split()[1],)))
    return Appraisal(best if best.gain > own.gain and best.action != taken else own, own)
