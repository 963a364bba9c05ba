"""The kernel against the Python that it copies, and what each level knows that the one below does not."""

from random import Random

from msgspec.structs import replace

from kinghall.games.mahjong.tiles import in_order
from kinghall.games.sichuan.bot import danger, sight
from kinghall.games.sichuan.bot.native import Shape
from kinghall.games.sichuan.hand import seen_from
from kinghall.games.sichuan.spec import SPEC
from kinghall.games.sichuan.view import Options, Won
from tests.games.playouts import play, shuffled
from tests.games.sichuan.hands import tiles


def views(mode="battle"):
    for seed in range(6):
        random = Random(seed)
        setup = shuffled(SPEC, Options(mode=mode), 4, random)
        turns = play(
            SPEC,
            setup,
            lambda hand, seat, dice=random: SPEC.bot(seen_from(hand, seat), "novice", dice),
            random,
        )
        yield from (seen_from(turn.before, turn.seat) for turn in turns if turn.before.phase == "turn")


def holding(written, mode="battle"):
    """The dealer's first turn, with 条 void."""
    held = in_order(tiles(written))
    return replace(next(views(mode)), hand=held, drawn=held[-1], void="s", choices=(), voids=("s",) * 4)


def test_the_kernel_measures_the_distance_as_python_does():
    for view in views():
        assert Shape.of(view).lacking() == sight.lacking(view.hand, view.void, len(view.melds[view.seat]))


def test_the_adept_keeps_the_wider_wait():
    assert SPEC.bot(holding("123456m 999m 11p 457p"), "adept", Random(0)) == "discard 7p"


def test_the_better_levels_give_up_a_pair_to_go_for_one_suit():
    view = holding("112345567789m 55p")
    assert [SPEC.bot(view, level, Random(0)) for level in ("adept", "master")] == ["discard 5p"] * 2


def test_a_tile_that_a_rival_has_won_on_is_sure_to_cost_and_a_void_one_is_safe():
    view = holding("123456m 999m 11p 457p", "river")
    view = replace(view, wins=(Won((view.seat + 1) % 4, "7p", None),))
    assert danger.cost(view, "7p") > 1 > danger.cost(view, "4p") > danger.cost(view, "1s") == 0


def test_the_coach_marks_a_discard_that_breaks_a_ready_hand():
    appraisal = SPEC.appraise(holding("123456m 999m 11p 457p"), "discard 2m", Random(0))
    assert appraisal.best.gain > appraisal.taken.gain + 0.25
    assert appraisal.best.chance > appraisal.taken.chance
