"""The adept counts the tiles that would help it, and weighs a quick win against a dear one."""

from kinghall.games.mahjong.tiles import Tile
from kinghall.games.sichuan.bot import novice, sight
from kinghall.games.sichuan.bot.native import PLAIN, PUNGS, Shape
from kinghall.games.sichuan.hand import WALL
from kinghall.games.sichuan.view import SichuanView

# What a plan's win is worth beside a plain one's, counting what any win saves.
WORTH = {PLAIN: 1.0, PUNGS: 1.5}
ONE_SUIT_WORTH = 2.6
LAST_STEP, FIRST_STEP = 0.2, 0.65  # the chance of one step nearer, with the wall empty and with it whole
BREADTH = 0.2  # how much it matters that many tiles would help


def promise(shape: Shape, plan: int, unseen: list[int], wall: int) -> float:
    """Roughly the chance of the plan's win, times its worth. More tiles help a hand that is further off."""
    lacking, step = shape.lacking(plan), LAST_STEP + (FIRST_STEP - LAST_STEP) * wall / WALL
    breadth: float = (shape.useful(plan, unseen) / lacking**1.5) ** BREADTH
    return WORTH.get(plan, ONE_SUIT_WORTH) * step**lacking * breadth


def _best(shape: Shape, unseen: list[int], wall: int) -> float:
    return max(promise(shape, plan, unseen, wall) for plan in shape.plans())


def decide(view: SichuanView) -> str:
    plain = novice.decide(view)
    if not plain.startswith(("discard", "pung", "pass")):
        return plain
    shape, unseen, wall = Shape.of(view), sight.unseen(view), WALL - len(view.draws)
    if view.phase == "claims":
        tile = view.discards[-1].tile
        if f"pung {tile}" not in view.choices:
            return "pass"
        punged = shape.with_pung(tile)
        better = max(_best(punged.less(one), unseen, wall) for one in set(punged.held)) > _best(
            shape, unseen, wall
        )
        return f"pung {tile}" if better else "pass"

    def after_discarding(tile: Tile) -> tuple[float, int]:
        return _best(shape.less(tile), unseen, wall), -novice.company(tile, view.hand)

    return f"discard {max(sight.discards(view), key=after_discarding)}"
