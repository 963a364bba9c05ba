"""How a line is read, as syllables with a tone from 1 to 4, or 5 for the neutral tone."""

import re
from itertools import zip_longest

import cn2an
import jieba
from pypinyin import Style, lazy_pinyin, load_phrases_dict, pinyin

# Where the dictionary's reading is not the card table's.
load_phrases_dict(
    {
        "一个": [["yí"], ["ge"]],
        "一分": [["yì"], ["fēn"]],
        "一对": [["yí"], ["duì"]],
        "一张": [["yì"], ["zhāng"]],
        "三个": [["sān"], ["ge"]],
        "不叫": [["bú"], ["jiào"]],
        "佩服": [["pèi"], ["fu"]],
        "只剩": [["zhǐ"], ["shèng"]],
        "想一想": [["xiǎng"], ["yi"], ["xiǎng"]],
        "痛快": [["tòng"], ["kuai"]],
        "要不起": [["yào"], ["bu"], ["qǐ"]],
        "还贡": [["huán"], ["gòng"]],
        "顺子": [["shùn"], ["zi"]],
    }
)


def syllables(text: str) -> list[str]:
    return list(lazy_pinyin(text, Style.TONE3, errors="ignore", neutral_tone_with_five=True))


def words(line: str) -> list[list[str] | str]:
    """Each word's syllables, and the punctuation between them."""
    ahead = iter(syllables(line))
    return [[next(ahead) for _ in word] if word.isalpha() else word for word in jieba.lcut(line)]


def differences(line: str, heard: str) -> int:
    """How many syllables differ in sound or tone. A neutral tone has no pitch of its own, so any will do."""
    written = cn2an.transform(heard, "an2cn")
    return len(re.findall("[A-Za-z]+", heard)) + sum(
        not any(meant in (one, one[:-1] + "5") for one in _readings(character))
        for meant, character in zip_longest(syllables(line), re.findall("[一-鿿]", written), fillvalue="")
    )


def _readings(character: str) -> list[str]:
    """All of them, since what is written down does not say which was heard: 强 is qiáng or qiǎng."""
    found = pinyin(character, Style.TONE3, heteronym=True, neutral_tone_with_five=True)
    return [*(found[0] if character else []), *(["liang3"] if character == "二" else [])]
