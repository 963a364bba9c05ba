"""进贡, 还贡 and 抗贡."""

from kinghall.games.cards import Cards
from kinghall.games.guandan.plays import power, wild_of
from kinghall.games.rules import Seat


def payers(out: tuple[Seat, ...]) -> list[Seat]:
    """Those who did not go out of the last hand, from the winner's right."""
    return [seat % 4 for seat in range(out[0], out[0] + 4) if seat % 4 not in out] if out else []


def resisters(held: tuple[Cards, ...], out: tuple[Seat, ...]) -> tuple[Seat, ...]:
    holders = [seat for seat in payers(out) for card in held[seat] if card == "R"]
    return tuple(sorted(set(holders))) if len(holders) == 2 else ()


def dues(held: tuple[Cards, ...], out: tuple[Seat, ...], level: str) -> tuple[tuple[Seat, Seat], ...]:
    """The higher tribute goes to the winner; of two equal ones, that of the seat which plays after them."""
    if resisters(held, out):
        return ()
    givers = sorted(payers(out), key=lambda seat: -power(tributes(held[seat], level)[0][0], level))
    paid = tuple(zip(givers, out, strict=False))
    return (*paid, *((taker, giver) for giver, taker in paid))


def tributes(hand: Cards, level: str) -> Cards:
    """The highest cards, leaving the wild ones aside."""
    plain = [card for card in dict.fromkeys(hand) if card != wild_of(level)]
    highest = max(power(card[0], level) for card in plain)
    return tuple(card for card in plain if power(card[0], level) == highest)


def returns(hand: Cards, level: str, revision: int) -> Cards:
    """A card from 2 to 10 that is not of the level. For want of one, the lowest or such a level card."""
    cards = tuple(dict.fromkeys(hand))
    small = tuple(card for card in cards if card[0] in "23456789T")
    if plain := tuple(card for card in small if card[0] != level or revision == 1):
        return plain
    lowest = min(power(card[0], level) for card in cards)
    return tuple(card for card in cards if card in small or power(card[0], level) == lowest)


def giveable(hand: Cards, level: str, paid: int, owed: int, revision: int) -> Cards:
    """For the next due, when so many of so many have been paid."""
    return tributes(hand, level) if 2 * paid < owed else returns(hand, level, revision)
