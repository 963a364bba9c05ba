"""How a guest or a bot appears at a table: a wuxia name and an avatar."""

from random import Random

from msgspec import Struct

from kinghall.config.rewards import Figure

AVATARS = 12  # that anyone may have
BOUGHT_AVATARS: dict[int, Figure] = {
    12: "figure_emperor",
    13: "figure_frost",
    14: "figure_magnate",
    15: "figure_consort",
}

_FAMILY_NAMES = (
    "独孤 慕容 上官 司徒 南宫 欧阳 东方 西门 轩辕 长孙 皇甫 公孙 端木 百里 夏侯 诸葛 "
    "云 燕 叶 楚 萧 沈 陆 柳 苏 凌 江 洛 白 顾 秦 温 唐 梅 岳 卓"
)
_GIVEN_FIRST = "听问惊踏追逐凌望照落长青寒孤清醉飞归映抱"
_GIVEN_LAST = "风雪云月霜雨鸿舟尘川松竹剑岚星涛歌溪鹤泉"


class Persona(Struct, frozen=True):
    name: str
    avatar: int


def draw(random: Random) -> Persona:
    name = random.choice(_FAMILY_NAMES.split()) + random.choice(_GIVEN_FIRST) + random.choice(_GIVEN_LAST)
    return named(name)


def named(name: str) -> Persona:
    """The face follows from the name, which is all that a finished hand keeps of a bot."""
    return Persona(name, sum(map(ord, name)) % AVATARS)
