"""Play under 癞子. The kernel knows no wild cards, so each is handed to it as the rank that suits best."""

from itertools import combinations_with_replacement
from random import Random

from kinghall.games.appraisal import Appraisal, Prospect
from kinghall.games.arena import Level
from kinghall.games.cards import FULL_DECK, RANKS, read_card
from kinghall.games.doudizhu import wilds
from kinghall.games.doudizhu.bidding import SEATS
from kinghall.games.doudizhu.bot.sight import BRAIN, most_times, shown_by_others
from kinghall.games.doudizhu.hints import hints_with_wilds
from kinghall.games.doudizhu.view import DoudizhuView
from kinghall.games.shedding.native import Outlook, Rules, Sight, cost_to_go
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import ONE, Tally, count, tally

SAMPLES: dict[Level, int] = {"adept": 36, "master": 144}
RIVAL_PLAYS = 4  # of the hints, which race the net's own choice
TRUST = 0.1  # in that choice, as a chance of winning

_DECK = tally(FULL_DECK)


class Turn:
    """One decision, seen afresh: the kernel is told only of the trick in hand."""

    def __init__(self, view: DoudizhuView) -> None:
        self._view, self._wild, self._hand = view, RANKS.index(view.wild), tally(view.hand)
        self._strict, self._to_beat, self._passes = view.options.extras == "strict", None, 0
        for turn in view.plays:
            self._passes = 0 if turn.cards else self._passes + 1
            if turn.cards or self._passes == SEATS - 1:
                self._to_beat = self.read(tally(turn.cards), tally(turn.stands))

    def read(self, cards: Tally, stands: Tally) -> Play | None:
        made = wilds.judge(cards, stands, self._wild, self._to_beat, self._strict) if cards else None
        assert made is None or isinstance(made, Play)
        return made

    def action(self, play: Play | None) -> str:
        return "pass" if play is None else wilds.action(play, self._wild)

    def best(self, level: Level, seed: int) -> Play | None:
        hints: list[Play | None] = [*hints_with_wilds(self._hand, self._wild, self._to_beat, self._strict)]
        if not hints or (hints[0] and hints[0].cards == self._hand):
            return hints[0] if hints else None
        sight = self._sight(self._at_its_best(self._hand))
        cards = sight.choose_by_habit(seed) if level == "novice" else sight.choose(0, seed)
        options = wilds.options(self._hand, self._wild, self._to_beat, self._strict)
        passing = [None] * (self._to_beat is not None)
        first = next((play for play in options if wilds.shown(play) == cards), (passing or hints)[0])
        if level == "novice":
            return first
        runners = dict.fromkeys([first, *hints[:RIVAL_PLAYS], *passing])
        return max(
            runners, key=lambda one: self.outlook(one, SAMPLES[level], seed)[0] + TRUST * (one == first)
        )

    def outlook(self, play: Play | None, samples: int, seed: int) -> Outlook:
        plain, rest = _plain(play), self._at_its_best(self._hand - (play.cards if play else 0))
        return self._sight(rest + (plain.cards if plain else 0)).outlook_after(plain, samples, seed)

    def _at_its_best(self, cards: Tally) -> Tally:
        naturals = cards - wilds.wilds_in(cards, self._wild)
        ways = combinations_with_replacement(ONE[: len(RANKS)], count(cards, self._wild))
        hands = (naturals + sum(way) for way in ways)
        return min(
            (hand for hand in hands if not wilds.has_five(hand)), key=lambda one: (cost_to_go(one), -one)
        )

    def _sight(self, hand: Tally) -> Sight:
        view, plain = self._view, _plain(self._to_beat)
        assert view.seat is not None
        assert view.landlord is not None
        turns = [plain, *[None] * self._passes] if plain else []
        hidden = _DECK - self._hand - tally(card for turn in view.plays for card in turn.cards)
        return Sight(
            BRAIN,
            Rules(SEATS, view.landlord, strict=self._strict),
            seat=view.seat,
            leader=(view.seat - len(turns)) % SEATS,
            deck=hidden + hand + (plain.cards if plain else 0),
            hand=hand,
            counts=view.counts,
            turns=turns,
            shown=shown_by_others(view),
            is_clumped=view.options.clumped,
            most_times=most_times(view),
        )


def choose(view: DoudizhuView, level: Level, random: Random) -> str:
    turn = Turn(view)
    return turn.action(turn.best(level, random.getrandbits(64)))


def appraise(view: DoudizhuView, taken: str, stake: float, random: Random) -> Appraisal:
    turn, (played, _, stands) = Turn(view), taken.partition(" = ")
    own = turn.read(tally("".join(_rank(name) for name in played.split()[1:])), tally(stands))
    best, seed = turn.best("master", random.getrandbits(64)), random.getrandbits(64)

    def prospect(action: str, play: Play | None) -> Prospect:
        chance, gain = turn.outlook(play, SAMPLES["master"], seed)
        return Prospect(action, chance, stake * gain)

    yours = prospect(taken, own)
    return Appraisal(yours if best == own else prospect(turn.action(best), best), yours)


def _rank(name: str) -> str:
    return name[0] if read_card(name) else name


def _plain(play: Play | None) -> Play | None:
    if play is None:
        return None
    return Play("bomb" if play.kind.endswith("bomb") else play.kind, play.length, play.top, wilds.shown(play))
