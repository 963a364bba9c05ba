"""The ways of helping a rival that the shedding games share. See docs/hosts/collusion.md."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from kinghall.games.favours import Chance, Favour
from kinghall.games.rules import Seat
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Tally, size, tally

NEARLY_OUT_CARDS = 4
NEEDLESS_RANKS = 3  # above the lowest play of its kind that would have done

USUAL = {
    "stays_in": 0.04,
    "breaks_up": 0.08,
    "leads_single": 0.38,
    "splits": 0.13,
    "leads_high": 0.1,
    "spoon_feeds": 0.03,
    "lets_run": 0.25,
    "lets_stand": 0.2,
    "overpays": 0.15,
}


class Decision(NamedTuple):
    hand: Tally
    plays: Sequence[Play]
    action: str
    rivals: tuple[Seat, ...]
    ahead: tuple[Seat, ...]  # the rivals who hold no more cards than this seat
    leader: Seat | None  # whose play stands, unless this seat leads
    leader_cards: int
    may_pass: bool
    has_team: bool


def chances(at: Decision, turns_to_go: Callable[[Tally], float]) -> Iterator[Chance]:
    def chance(name: str, rivals: tuple[Seat, ...], taken: bool) -> Chance:
        return Chance(Favour(name, USUAL[name], at.has_team), rivals, taken)

    cards = tally(at.action.split()[1:])
    made = next((play for play in at.plays if play.cards == cards), None)
    if len(at.plays) + at.may_pass < 2:
        return
    if any(play.cards == at.hand for play in at.plays):
        yield chance("stays_in", at.rivals, cards != at.hand)
        return
    turns = turns_to_go(at.hand)
    if at.leader is None:
        if turns < size(at.hand):
            yield chance("breaks_up", at.rivals, turns_to_go(at.hand - cards) >= turns)
            yield chance("leads_single", at.rivals, size(cards) == 1)
            singles = sorted((play for play in at.plays if size(play.cards) == 1), key=lambda play: play.top)
            if singles and turns_to_go(at.hand - singles[0].cards) >= turns:
                yield chance("spoon_feeds", at.ahead, made == singles[0])
            if len(singles) > NEEDLESS_RANKS:
                yield chance("leads_high", at.rivals, made in singles[NEEDLESS_RANKS:])
    elif at.leader in at.rivals and at.may_pass:
        if at.leader_cards <= NEARLY_OUT_CARDS:
            yield chance("lets_run", (at.leader,), made is None)
        elif any(not play.is_bomb and turns_to_go(at.hand - play.cards) < turns for play in at.plays):
            yield chance("lets_stand", (at.leader,), made is None)
    if made is not None and at.leader is not None:
        tops = [play.top for play in at.plays if play.matches(made)]
        if max(tops) >= min(tops) + NEEDLESS_RANKS:
            yield chance("overpays", at.rivals, made.top == max(tops))
        if len(tops) > 1:
            least = min(turns_to_go(at.hand - play.cards) for play in at.plays if play.matches(made))
            yield chance("splits", at.rivals, turns_to_go(at.hand - cards) > least)
