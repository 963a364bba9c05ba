"""Adds each finished hand to its players' dossiers, and raises the flags that they then call for."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, permutations
from typing import TypeAlias

from sqlalchemy import Connection

from kinghall.anticheat import conduct, dossiers, flags, signs
from kinghall.anticheat.conduct import Conduct
from kinghall.anticheat.dossiers import TELLING_HANDS, Count, Dossier, Habit
from kinghall.anticheat.flags import Flag
from kinghall.games.rules import Seat
from kinghall.store.history import FinishedHand

Readings: TypeAlias = Mapping[str, Mapping[Seat, Conduct]]  # by hand


def watched(hands: Sequence[FinishedHand]) -> list[FinishedHand]:
    """Hands for points are left alone: no gold moves in them, and a room is for friends."""
    return [hand for hand in hands if hand.ending == "played" and hand.match is None]


def project(connection: Connection, hands: Sequence[FinishedHand], readings: Readings) -> None:
    """A hand that has no reading counts only as a meeting, and for its gold."""
    hands = watched(hands)
    kept = {seat.player_id: Dossier() for hand in hands for seat in hand.seats if seat.player_id}
    kept |= dossiers.stored(connection, kept)
    for hand in hands:
        for flag in (
            *_study(hand, kept, readings.get(hand.id, {})),
            *_look_back(connection, hand, kept),
        ):
            flags.put(connection, flag)
    dossiers.save(connection, kept)


def _study(hand: FinishedHand, everyone: Mapping[str, Dossier], done: Mapping[Seat, Conduct]) -> list[Flag]:
    people = {seat: sitter.player_id for seat, sitter in enumerate(hand.seats) if sitter.player_id}
    kept = {player_id: everyone[player_id] for player_id in people.values()}
    for seat, player_id in people.items():
        others = {at: other for at, other in people.items() if at != seat}
        _note(kept[player_id], hand, seat, done.get(seat, Conduct()), others)
    found = [signs.between(one, other, kept, hand) for one, other in combinations(kept, 2)]
    found += [signs.walkovers(giver, taker, kept, hand) for giver, taker in permutations(kept, 2)]
    found += [signs.feeding(giver, taker, kept, hand) for giver, taker in permutations(kept, 2)]
    found += [signs.timing(player_id, dossier, hand) for player_id, dossier in kept.items()]
    return [flag for flag in found if flag is not None]


def _look_back(connection: Connection, hand: FinishedHand, kept: Mapping[str, Dossier]) -> Iterator[Flag]:
    """The absent one's dossier is only read. A deleted player has none."""
    for one in filter(None, (seat.player_id for seat in hand.seats)):
        if (other := signs.left_behind(kept[one])) is None:
            continue
        theirs = kept.get(other) or dossiers.stored(connection, [other]).get(other)
        if theirs is None or one not in theirs.mates:
            continue
        if flag := signs.between(one, other, {one: kept[one], other: theirs}, hand):
            yield flag


def _note(
    dossier: Dossier, hand: FinishedHand, seat: Seat, done: Conduct, others: Mapping[Seat, str]
) -> None:
    dossier.meet(others.values())
    dossier.took_ms += done.took_ms
    dossier.timed_hands += bool(done.took_ms)
    for chance in (*done.chances, *conduct.runs(done.chances)):
        key = f"{hand.game}.{chance.favour.name}{'.team' if chance.favour.betrays else ''}"
        habit = dossier.habits.setdefault(key, Habit(chance.favour, Count()))
        habit.favour = chance.favour
        mates = (dossier.mates[others[rival]] for rival in chance.rivals if rival in others)
        for count in (habit.count, *(mate.counts.setdefault(key, Count()) for mate in mates)):
            count.chances += 1
            count.times += chance.taken
    for at, other in others.items():
        mate, gold = dossier.mates[other], conduct.paid(hand, seat, at)
        mate.gold += gold
        mate.losses += gold > 0
        mate.wins += gold < 0
        is_walkover = gold > 0 and not hand.seats[seat].played and not hand.seats[at].played
        mate.walkovers += is_walkover
        if favours := is_walkover + sum(chance.taken and at in chance.rivals for chance in done.chances):
            mate.telling = sorted([*mate.telling, (favours, gold, hand.id)], reverse=True)[:TELLING_HANDS]
