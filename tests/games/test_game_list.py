"""What the client is told to offer in a room, the game must take."""

import msgspec
import pytest

from kinghall.games.registry import GAMES
from tools.game_list import describe


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_choice_on_offer_is_an_option_of_the_game(game):
    options = describe(game)["options"]
    assert {*game.room_choices, *game.room_defaults} <= {option["key"] for option in options}
    for option in options:
        choices = option.get("choices", (False, True))
        assert option["usual"] in choices
        for choice in choices:
            assert (
                getattr(msgspec.convert({option["key"]: choice}, game.options_type), option["key"]) == choice
            )
