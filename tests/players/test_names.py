import pytest

from kinghall.players import credentials, names

WORDS = ["မြို့", "ကျွန်ုပ်", "علی\u200cرضا", "ශ්\u200dරී", "ᠮᠣᠩᠭ\u180bᠣᠯ", "葛\U000e0100城", "བསྒྲུབས", "Nguyễn", "ผู้ใหญ่"]
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("word", WORDS)
def test_ordinary_words_are_names_and_user_names(word):
    assert names.clean(word) == credentials.username(word) == word


@pytest.mark.parametrize("emoji", [SCOTLAND, "1\ufe0f\u20e3", "❤\ufe0e"])
def test_emoji_are_text(emoji):
    assert names.plain_text(emoji, 1) == emoji


@pytest.mark.parametrize(
    "text",
    [
        "\u200c",
        "a \u200cb",
        "a" + "\u200c" * 3,
        "a\U000e0067",
        "ก" + "\u0e49" * 4,
        "a\u0301\u0332\u0333\u0334\u0335",
    ],
)
def test_what_only_hides_or_piles_up_is_refused(text):
    assert names.clean(text) is None


def test_a_joiner_makes_no_second_user_name():
    assert credentials.folded("a\u200cnn") == credentials.folded("Ann")
