"""The native kernel against the Python rules, under every option that it is given."""

from random import Random

import pytest
from msgspec.structs import replace

from kinghall.games.cards import FULL_DECK
from kinghall.games.doudizhu import choices as doudizhu_choices
from kinghall.games.doudizhu.bot import claims
from kinghall.games.doudizhu.bot import sight as doudizhu
from kinghall.games.doudizhu.hints import fewest_turns
from kinghall.games.paodekuai import bot as paodekuai
from kinghall.games.paodekuai import plays as paodekuai_plays
from kinghall.games.registry import GAMES
from kinghall.games.rules import Step
from kinghall.games.shedding.native import turns_to_go
from kinghall.games.shedding.play import tops
from kinghall.games.shedding.tally import tally
from tests.games.playouts import play, shuffled, variants

SIGHTS = {"doudizhu": doudizhu.sight_of, "paodekuai": paodekuai.sight_of}
PLAYS = {
    "doudizhu": lambda hand: doudizhu_choices.options(hand.tallies[hand.turn], hand.to_beat, hand.strict),
    "paodekuai": lambda hand: paodekuai_plays.playable(hand.turn),
}
every_game = pytest.mark.parametrize("name", SIGHTS)


def hands(game, each, *, with_wilds=False):
    """Every other deck is hardly shuffled, so that bombs, planes and their extras come up."""
    random = Random(8)
    for options, seats in variants(game):
        if getattr(options, "wild", False) and not with_wilds:
            continue  # the kernel is handed wild cards only as plain ones: doudizhu/bot/wild.py
        for number in range(each):
            setup = replace(shuffled(game, options, seats, random), base=1, stacks=None)
            if number % 2:
                deck, lots = game.deck, {rank: random.random() for rank in "3456789TJQKA2BR"}
                clumped = sorted(
                    deck, key=lambda card: random.random() if random.random() < 0.15 else lots[card[0]]
                )
                setup = replace(setup, deck=tuple(clumped))
            yield list(
                play(game, setup, lambda hand, seat: random.choice(game.rules.legal(hand, seat)), random)
            )


def in_play(turns):
    return [turn for turn in turns if getattr(turn.before, "phase", "playing") == "playing"]


@every_game
def test_the_kernel_lists_the_same_plays_and_reads_them_alike(name):
    game, kinds = GAMES[name], set()
    for turns in hands(game, 10):
        for turn in in_play(turns):
            hand = turn.before
            expected = [(play.cards, play.kind, play.length, play.top) for play in PLAYS[name](hand)]
            expected += [(0, None, 0, 0)] * ("pass" in game.rules.legal(hand, turn.seat))
            assert sorted(SIGHTS[name](game.rules.view(hand, turn.seat)).legal_plays()) == sorted(expected)
            kinds |= {kind for _, kind, _, _ in expected}
    assert kinds == set((doudizhu if name == "doudizhu" else paodekuai).BRAIN.kinds)


@every_game
def test_the_kernel_pays_the_same(name):
    game, saw_a_cap = GAMES[name], False
    for turns in hands(game, 10):
        end = turns[-1].step.state
        result = game.rules.result(end)
        is_capped = any(line.code == "capped" for line in result.breakdown)
        saw_a_cap |= is_capped
        for seat, net in enumerate(result.net if in_play(turns) else ()):
            view = game.rules.view(end, seat)
            stake = claims.stake(view) if name == "doudizhu" else 1
            expected = pytest.approx(net) if is_capped else net  # the cap over a bid of 3 is no whole number
            assert SIGHTS[name](view).final_payoff() * stake == expected
    assert saw_a_cap == (name == "doudizhu")


@every_game
@pytest.mark.parametrize("level", ["novice", "adept"])
def test_a_bot_acts_legally_wherever_wild_play_has_left_it_and_goes_out_if_it_can(name, level):
    game = GAMES[name]
    for turns in hands(game, 2, with_wilds=True):
        for turn in in_play(turns):
            view = game.rules.view(turn.before, turn.seat)
            step = game.rules.apply(turn.before, turn.seat, game.bot(view, level, Random(0)))
            assert isinstance(step, Step)
            can_go_out = any(
                game.rules.result(game.rules.apply(turn.before, turn.seat, action).state)
                for action in game.rules.legal(turn.before, turn.seat)
            )
            if can_go_out and game.rules.result(step.state) is None:
                assert is_bomb_with_the_lead_kept(game, step, turn.seat)
            else:
                assert (game.rules.result(step.state) is not None) == can_go_out


def is_bomb_with_the_lead_kept(game, step, seat):
    """Nobody has an answer to it, and the rest of the hand is then one play."""
    state, is_bomb = step.state, step.state.to_beat.is_bomb
    while (other := game.rules.prompts(state)[0].seat) != seat:
        assert game.rules.legal(state, other) == ["pass"]
        state = game.rules.apply(state, other, "pass").state
    last = game.rules.apply(state, seat, "play " + " ".join(game.rules.view(state, seat).hand))
    return is_bomb and game.rules.result(last.state) is not None


def test_the_weights_stay_under_two_megabytes():
    assert sum(game.BRAIN.weights.stat().st_size for game in (doudizhu, paodekuai)) < 2_000_000


def test_it_counts_a_hands_turns_as_the_planner_does():
    random = Random(0)
    for _ in range(500):
        hand = tally(random.sample(FULL_DECK, random.randint(0, 20)))
        saved = fewest_turns(hand).cost - turns_to_go(has_landlord=True)(hand)
        assert saved in ((0, 1, 2) if tops(hand, 3, 2) else (0,))  # it lets a plane mix singles and pairs
    assert turns_to_go(has_landlord=False)(tally("334455678")) == 4
    assert turns_to_go(has_landlord=False)(tally("33449")) == 2
