"""What every registered game must do. No game is named here."""

import json
import re
from collections import defaultdict
from functools import cache
from itertools import pairwise
from random import Random
from typing import get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kinghall.games.arena import LADDER, Level
from kinghall.games.records import read_record, referee, write_record
from kinghall.games.registry import GAMES
from kinghall.games.rules import MalformedError, Refusal, Step
from tests.games.playouts import play, play_at_random, scrambled, shuffled, supplied_by, variants, viewers

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
SPACED_OUT = re.sub(rb"\W", b" ", bytes(range(256)))


def setups(game, each):
    random = Random(game.id)
    for options, seats in variants(game):
        for _ in range(each):
            yield shuffled(game, options, seats, random), random


@cache
def turns_of_some_hands(game):
    return [turn for setup, random in setups(game, 2) for turn in play_at_random(game, setup, random)]


def cards_in(game, setup, shown):
    words = msgspec.json.encode(shown).translate(SPACED_OUT).decode().split()
    return set(words) & set(game.deck)


def asked_in_private(game, state):
    return [prompt for prompt in game.rules.prompts(state) if prompt.private]


def test_random_play_ends_sums_to_zero_and_costs_nobody_more_than_their_stack(game):
    for setup, random in setups(game, 40):
        *turns, last = play_at_random(game, setup, random)
        result = game.rules.result(last.step.state)
        assert all(game.rules.result(turn.step.state) is None for turn in turns)
        assert sum(result.net) == 0
        assert all(
            type(net) is int and net >= -stack for net, stack in zip(result.net, setup.stacks, strict=True)
        )
        assert len(result.sides) == len(result.places) == len(result.counters) == setup.seats
        assert set().union(*result.counters) <= set(game.counters)
        assert not any(game.rules.legal(last.step.state, seat) for seat in range(setup.seats))


def test_an_action_is_accepted_exactly_when_it_is_listed(game):
    lists_all = getattr(supplied_by(game, "knowledge"), "lists_all", lambda _state: True)
    for setup, random in setups(game, 2):
        turns = list(play_at_random(game, setup, random))
        listed = sorted({action for turn in turns for action in game.rules.legal(turn.before, turn.seat)})
        for turn in turns:
            for seat in range(setup.seats):
                legal = game.rules.legal(turn.before, seat)
                assert len(set(legal)) == len(legal)
                others = random.sample(listed, min(len(listed), 30)) if lists_all(turn.before) else []
                for action in legal + others:
                    assert isinstance(game.rules.apply(turn.before, seat, action), Step) == (
                        action in legal
                    ), action


def test_the_clean_spelling_of_an_action_does_the_same(game):
    for setup, random in setups(game, 2):
        for turn in play_at_random(game, setup, random):
            assert game.rules.apply(turn.before, turn.seat, turn.step.action) == turn.step


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(seed=st.integers(0, 999), noise=st.text())
def test_garbage_is_refused_with_a_reason(game, seed, noise):
    turn = Random(seed).choice(turns_of_some_hands(game))
    for garbage in ("", f"{noise}?", f"{turn.step.action} ?{noise}"):
        refusal = game.rules.apply(turn.before, turn.seat, garbage)
        assert isinstance(refusal, Refusal)
        assert game.codec.explain(refusal)


def test_a_prompt_keeps_its_id_while_it_waits_and_no_id_comes_back(game):
    for setup, random in setups(game, 5):
        answered = defaultdict(set)
        for turn in play_at_random(game, setup, random):
            before = {prompt.seat: prompt.id for prompt in game.rules.prompts(turn.before)}
            if turn.step.action not in game.any_time:
                answered[turn.seat].add(before.pop(turn.seat))
            for prompt in game.rules.prompts(turn.step.state):
                assert prompt.id == before.get(prompt.seat, prompt.id)
                assert prompt.id not in answered[prompt.seat]


def test_a_record_deals_the_same_hand_and_pays_the_same(game):
    for setup, random in setups(game, 5):
        turns = list(play_at_random(game, setup, random))
        fields = json.loads(json.dumps(write_record(game, setup, [(t.seat, t.step.action) for t in turns])))
        record = read_record(fields)
        assert json.loads(json.dumps(write_record(game, record.setup, record.actions))) == fields
        assert referee(fields) == {"net": list(game.rules.result(turns[-1].step.state).net)}


def test_a_hand_of_timeouts_is_legal_and_ends(game):
    for setup, random in setups(game, 5):

        def mostly_absent(state, seat, random=random):
            absent = random.random() < 0.7
            return game.on_timeout(state, seat) if absent else random.choice(game.rules.legal(state, seat))

        *_, last = play(game, setup, mostly_absent, random)
        assert game.rules.result(last.step.state) is not None


@pytest.mark.parametrize("level", get_args(Level))
def test_a_bot_acts_legally_and_repeats_itself_for_the_same_seed(game, level):
    for setup, random in setups(game, 1):

        def bot(state, seat, random=random, setup=setup):
            seed = random.random()
            if not setup.deck and seed < 0.75:  # with no cards to run out, bots alone would take too long
                return random.choice(game.rules.legal(state, seat))
            first, again = (game.bot(game.rules.view(state, seat), level, Random(seed)) for _ in range(2))
            assert first == again
            return first

        *_, last = play(game, setup, bot, random)
        assert game.rules.result(last.step.state) is not None


def test_nobody_is_shown_a_card_that_they_may_not_know(game):
    known_cards = supplied_by(game, "knowledge").known_cards
    for setup, random in setups(game, 4):
        actions = []
        for viewer in viewers(setup):
            dealt = game.rules.view(game.rules.start(setup), viewer)
            assert cards_in(game, setup, dealt) <= known_cards(write_record(game, setup, []), viewer)
        for turn in play_at_random(game, setup, random):
            state = turn.step.state
            actions.append((turn.seat, turn.step.action))
            record = write_record(game, setup, actions)
            for viewer in viewers(setup):
                told = [one.event for one in turn.step.events if one.reaches(viewer)]
                shown = [
                    game.rules.view(state, viewer),
                    told,
                    game.rules.prompts(state),
                    game.rules.result(state),
                ]
                if viewer is not None:
                    tried = (game.rules.apply(state, viewer, action) for _, action in actions[-4:])
                    shown += [
                        game.rules.legal(state, viewer),
                        [one for one in tried if isinstance(one, Refusal)],
                    ]
                assert cards_in(game, setup, shown) <= known_cards(record, viewer)


def test_exchanging_the_cards_that_a_viewer_may_not_know_changes_nothing_that_they_see(game):
    """This also catches a secret that is not spelled as a card: a rank, a count, a strength."""
    for setup, random in setups(game, 10):
        turns = list(play_at_random(game, setup, random))
        turns = turns[: random.randrange(len(turns)) + 1]
        record = write_record(game, setup, [(turn.seat, turn.step.action) for turn in turns])
        for viewer in viewers(setup):
            state = game.rules.start(scrambled(game, setup, record, viewer, random))
            for turn in turns:
                step = game.rules.apply(state, turn.seat, turn.step.action)
                if isinstance(step, Refusal):
                    break  # the action was legal only with the real cards
                state = step.state
                if asked_in_private(game, state) != asked_in_private(game, turn.step.state):
                    break  # a record shows who had a claim. A table's pause hides it, and has its own tests
                assert game.rules.view(state, viewer) == game.rules.view(turn.step.state, viewer)


@pytest.mark.parametrize("level", get_args(Level))
def test_a_bot_does_the_same_when_the_cards_hidden_from_it_are_scrambled(game, level):
    compared = 0
    for setup, random in setups(game, 3):
        turns = list(play_at_random(game, setup, random))
        last = random.randrange(len(turns))
        actions, seat = [(turn.seat, turn.step.action) for turn in turns[:last]], turns[last].seat
        state = game.rules.start(scrambled(game, setup, write_record(game, setup, actions), seat, random))
        for by, action in actions:
            if isinstance(step := game.rules.apply(state, by, action), Refusal):
                break
            state = step.state
        else:
            real, other = (
                game.bot(game.rules.view(s, seat), level, Random(last)) for s in (turns[last].before, state)
            )
            assert real == other
            compared += state != turns[last].before or not setup.deck
    assert compared >= 3


def test_a_coach_weighs_any_legal_action_and_offers_a_legal_one(game):
    weighed = 0
    for setup, random in list(setups(game, 1))[::-3] if game.appraise is not None else ():
        turn = random.choice(list(play_at_random(game, setup, random)))
        if appraisal := game.appraise(game.rules.view(turn.before, turn.seat), turn.step.action, random):
            weighed += 1
            assert appraisal.taken.action == turn.step.action
            assert isinstance(game.rules.apply(turn.before, turn.seat, appraisal.best.action), Step)
            assert all(0 <= prospect.chance <= 1 for prospect in (appraisal.best, appraisal.taken))
    assert weighed or game.appraise is None


def test_views_and_events_are_of_the_types_that_the_profile_declares(game):
    for setup, random in setups(game, 1):
        for turn in play_at_random(game, setup, random):
            view = game.rules.view(turn.step.state, turn.seat)
            assert msgspec.json.decode(msgspec.json.encode(view), type=game.view_type) == view
            assert {type(told.event) for told in turn.step.events} <= set(game.event_types)


def test_a_table_with_too_many_seats_is_malformed(game):
    setup, _ = next(setups(game, 1))
    with pytest.raises(MalformedError):
        game.rules.start(msgspec.structs.replace(setup, seats=game.seat_counts.stop, stacks=None))


def test_the_arenas_rise_leave_no_gap_and_play_by_the_games_own_options(game):
    arenas = game.arenas[: len(LADDER)]
    assert tuple(arena.id for arena in arenas) == LADDER
    assert arenas[-1].max_gold is None
    for lower, higher in pairwise(arenas):
        assert lower.base < higher.base
        assert lower.admits(higher.min_gold)
    assert all(4 * arena.fee <= arena.base for arena in arenas[:2])  # so that the plainest win pays
    for arena in game.arenas:
        assert arena.fee < arena.min_gold
        assert isinstance(msgspec.convert(arena.rules, game.options_type), game.options_type)
