"""`RLCardAgent` from the douzero package, as a Dou Dizhu program for `kinghall arena`.

    python3 -m venv rlcard && rlcard/bin/pip install rlcard==1.2.0
    rlcard/bin/pip install --no-deps douzero==1.1.0
    kinghall arena doudizhu master "exec:rlcard/bin/python bench/douzero_agent.py" --seed 2027

That is DouZero's own test: the same deals from both sides, strict extras and no bidding. The package
lists the agent's actions, as it does there, and the arena stops if Kinghall's rules refuse one.
"""

import json
import random
import sys
from copy import deepcopy
from types import SimpleNamespace
from typing import Any

from douzero.env.game import GameEnv
from douzero.evaluation.rlcard_agent import EnvCard2RealCard, RealCard2EnvCard, RLCardAgent

POSITIONS = ("landlord", "landlord_down", "landlord_up")


def numbers(cards: list[str]) -> list[int]:
    return sorted(RealCard2EnvCard[card[0]] for card in cards)


def act(view: dict[str, Any]) -> str:
    if view["phase"] != "playing":
        return "pass"  # it knows nothing of bids

    def position(seat: int) -> str:
        return POSITIONS[(seat - view["landlord"]) % len(POSITIONS)]

    referee, own = GameEnv({}), position(view["seat"])
    referee.acting_player_position = own
    referee.info_sets[own].player_hand_cards = numbers(view["hand"])
    referee.card_play_action_seq = [numbers(turn["cards"]) for turn in view["plays"]]
    players = [turn["seat"] for turn in view["plays"] if turn["cards"]]
    known = SimpleNamespace(
        player_hand_cards=numbers(view["hand"]),
        legal_actions=referee.get_legal_card_play_actions(),
        last_move=referee.get_last_move(),
        last_two_moves=referee.get_last_two_moves(),
        last_pid=position(players[-1]) if players else "landlord",
    )
    cards = RLCardAgent(own).act(deepcopy(known))
    return "play " + "".join(EnvCard2RealCard[number] for number in cards) if cards else "pass"


def main() -> None:
    for line in sys.stdin:
        view = json.loads(line)["view"]
        random.seed(f"{view['hand']} {len(view['plays'])}")  # the agent's own dice, so that a run repeats
        print(json.dumps({"action": act(view)}), flush=True)


if __name__ == "__main__":
    main()
