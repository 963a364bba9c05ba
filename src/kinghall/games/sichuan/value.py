"""What a winning hand is worth."""

from math import prod

from kinghall.games.mahjong.sets import Meld, Reading, readings
from kinghall.games.mahjong.tiles import COPIES, Tiles, in_order
from kinghall.games.sichuan.view import Options, Value

TIMES = {
    "all_pungs": 2,  # 对对胡
    "lone_pair": 2,  # 金钩钓
    "seven_pairs": 4,  # 七对
    "one_suit": 4,  # 清一色
    "root": 2,  # 根
    "terminals": 4,  # 带幺九
    "generals": 4,  # 将对
    "concealed": 2,  # 门清
    "simples": 2,  # 断幺九
    "kong_blossom": 2,  # 杠上花
    "kong_shot": 2,  # 杠上炮
    "robbed_kong": 2,  # 抢杠胡
    "last_tile": 2,  # 海底
    "heaven": 32,  # 天胡
    "earth": 32,  # 地胡
    "self_draw": 2,  # 自摸加番
}


def value_of(
    concealed: Tiles, melds: tuple[Meld, ...], options: Options, circumstances: tuple[str, ...] = ()
) -> Value | None:
    """By the best reading of the tiles, the winning one among them. None if they are no win."""
    found = [
        (*_patterns(reading, melds, options), *circumstances) for reading in readings(in_order(concealed))
    ]
    best = max(found, key=_product, default=None)
    return None if best is None else Value(min(_product(best), options.cap), best)


def _product(patterns: tuple[str, ...]) -> int:
    return prod(TIMES[pattern] for pattern in patterns)


def _patterns(reading: Reading, melds: tuple[Meld, ...], options: Options) -> list[str]:
    groups = [*reading, *(meld.tiles for meld in melds)]
    tiles = [tile for group in groups for tile in group]
    numbers, is_pairs = {tile[0] for tile in tiles}, len(reading) == 7
    all_pungs = not is_pairs and all(group[0] == group[1] for group in groups)
    holds = {
        "all_pungs": all_pungs,
        "lone_pair": len(melds) == 4,
        "seven_pairs": is_pairs,
        "one_suit": len({tile[1] for tile in tiles}) == 1,
        "terminals": options.terminals and all(group[0][0] == "1" or group[-1][0] == "9" for group in groups),
        "generals": options.terminals and all_pungs and numbers <= set("258"),
        "concealed": options.concealed and all(meld.kind == "hidden" for meld in melds),
        "simples": options.concealed and numbers.isdisjoint("19"),
    }
    roots = sum(tiles.count(tile) == COPIES for tile in set(tiles))
    return [pattern for pattern, is_so in holds.items() if is_so] + ["root"] * roots
