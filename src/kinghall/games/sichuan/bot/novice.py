"""The novice goes by its distance from a win. It also answers for a seat whose time runs out."""

from random import Random

from kinghall.games.mahjong.tiles import SUITS, Suit, Tile, Tiles, in_order, without
from kinghall.games.sichuan.bot import sight
from kinghall.games.sichuan.view import SichuanView


def company(tile: Tile, held: Tiles) -> int:
    """How well its neighbours keep it: itself three, the next tiles two each, and those beyond one."""
    return sum(max(0, 3 - abs(int(tile[0]) - int(other[0]))) for other in held if other[1] == tile[1])


def weakest_suit(held: Tiles, least: int = 0) -> Suit:
    suits = [suit for suit in SUITS if sum(tile[1] == suit for tile in held) >= least]
    return min(suits, key=lambda suit: sum(6 + company(tile, held) for tile in held if tile[1] == suit))


def decide(view: SichuanView, random: Random | None = None) -> str:
    """With dice, it picks any of the discards that seem equal."""
    held = view.hand
    if view.phase == "swap":
        suit = weakest_suit(held, least=3)
        loosest = sorted((tile for tile in held if tile[1] == suit), key=lambda tile: company(tile, held))
        return " ".join(("swap", *in_order(loosest[:3])))
    if view.phase == "void":
        return f"void {weakest_suit(held)}"
    if "win" in view.choices:
        return "win"
    melds = view.melds[view.seat or 0]
    now = sight.lacking(held, view.void, len(melds))
    for verb, tile in (choice.split() for choice in view.choices if choice != "pass"):
        left = without(held, *[tile] * (2 if verb == "pung" else held.count(tile)))
        declared = len({tile, *(meld.tile for meld in melds)})
        if sight.lacking(left, view.void, declared) < now + (verb == "kong"):
            return f"{verb} {tile}"
    if view.phase == "claims":
        return "pass"

    def after_discarding(tile: Tile) -> tuple[int, int, float]:
        lacking = sight.lacking(without(held, tile), view.void, len(melds))
        return lacking, held.count(tile), random.random() if random else 0

    return f"discard {min(sight.discards(view), key=after_discarding)}"
