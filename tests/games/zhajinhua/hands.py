"""Hands as someone would tell them: `play(deal("As Kh 9c", "Ah Kc 9d"), "0 call, 1 fold")`."""

from kinghall.games.registry import GAMES
from kinghall.games.rules import Setup, Step
from kinghall.games.zhajinhua.view import Options

GAME = GAMES["zhajinhua"]


def deal(*hands, stacks=None, first=0, **options):
    deck = tuple(" ".join(hands).split())
    stacks = stacks or (1_000,) * len(hands)
    return GAME.rules.start(
        Setup(options=Options(**options), seats=len(hands), deck=deck, stacks=stacks, first=first)
    )


def play(hand, story):
    for turn in story.split(", "):
        step = GAME.rules.apply(hand, int(turn[0]), turn[2:])
        assert isinstance(step, Step), f"{turn}: {step}"
        hand = step.state
    return hand


def after_rounds(rounds, /, *hands, **setup):
    hand = deal(*hands, **setup)
    for _ in range(rounds * len(hands)):
        hand = play(hand, f"{hand.turn} call")
    return hand


def net(hand):
    return list(GAME.rules.result(hand).net)


def sees(hand, viewer):
    return [seat for seat, cards in enumerate(GAME.rules.view(hand, viewer).hands) if cards]
