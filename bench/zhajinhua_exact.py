"""What one way of playing wins from another with two seats, summed over the whole tree and not sampled.

Each seat holds a band of strength, drawn independently. Branches that are too rare to matter are cut.
"""

from functools import cached_property

from bench.zhajinhua_habits import Habit, family
from kinghall.games.rules import Refusal, Seat, Setup
from kinghall.games.zhajinhua import rules
from kinghall.games.zhajinhua.belief import ANY_HAND, MIDDLES, Bands, below, times
from kinghall.games.zhajinhua.betting import allowed
from kinghall.games.zhajinhua.bot import Mix, Reckoning
from kinghall.games.zhajinhua.hand import Hand, deal, seen_from
from kinghall.games.zhajinhua.temper import Temper
from kinghall.games.zhajinhua.view import Options

STACK_BASES = 300
RARE = 2e-4
ANY_CARDS = ("As", "Kh", "9c", "Qd", "7s", "2h")  # who would win a showdown is worked out from the bands

Player = Habit | Temper
Plan = dict[str, Bands]  # for each action, how often each band takes it


class Node:
    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self._children: dict[str, Node] = {}
        self._plans: dict[Temper, Plan] = {}

    def after(self, action: str) -> "Node":
        if action not in self._children:
            step = rules.apply(self.hand, self.hand.turn, action)
            assert not isinstance(step, Refusal)
            self._children[action] = Node(step.state)
        return self._children[action]

    def plan(self, player: Player) -> Plan:
        sees = self.hand.bettors[self.hand.turn].looked
        if isinstance(player, Habit):
            shares = MIDDLES if sees else (None,)
            return _by_action([{player.choice(self.hand, self._legal, share): 1} for share in shares])
        if player not in self._plans:
            reckoning = Reckoning(seen_from(self.hand, self.hand.turn), player)
            mixes = list(map(reckoning.seeing, range(len(MIDDLES)))) if sees else [reckoning.blind()]
            self._plans[player] = _by_action(mixes)
        return self._plans[player]

    @cached_property
    def _legal(self) -> list[str]:
        return allowed(self.hand, self.hand.turn, on_turn=True)


def new_tree() -> Node:
    return Node(deal(Setup(options=Options(), seats=2, deck=ANY_CARDS, stacks=(STACK_BASES,) * 2)))


def gain(tree: Node, player: Player, rival: Player) -> float:
    """Bases a hand, with each dealing half the time."""
    start = (ANY_HAND, ANY_HAND)
    return (_dealers_net(tree, (player, rival), start) - _dealers_net(tree, (rival, player), start)) / 2


def best_habits(temper: Temper) -> list[tuple[float, Habit]]:
    """What each habit of the family wins, the best first."""
    tree = new_tree()
    return sorted(((gain(tree, habit, temper), habit) for habit in family()), reverse=True)


def _dealers_net(node: Node, players: tuple[Player, Player], weights: tuple[Bands, Bands]) -> float:
    hand, reach = node.hand, sum(weights[0]) * sum(weights[1])
    if hand.ending is not None or reach < RARE:
        folded: list[Seat] = [seat for seat, bettor in enumerate(hand.bettors) if bettor.status == "folded"]
        wins = reach * folded[0] if folded else sum(times(weights[0], below(weights[1])))
        return wins * hand.bettors[1].paid - (reach - wins) * hand.bettors[0].paid
    total = 0.0
    for action, often in node.plan(players[hand.turn]).items():
        if any(taking := times(weights[hand.turn], often)):
            later = (weights[0], taking) if hand.turn else (taking, weights[1])
            total += _dealers_net(node.after(action), players, later)
    return total


def _by_action(mixes: list[Mix]) -> Plan:
    """A single mix, a blind seat's, holds for every band."""
    actions = dict.fromkeys(action for mix in mixes for action in mix)
    repeats = len(MIDDLES) // len(mixes)
    return {action: tuple(mix.get(action, 0) for mix in mixes) * repeats for action in actions}
