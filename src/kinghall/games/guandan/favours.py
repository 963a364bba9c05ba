"""How a seat can help the other side in Guandan. See docs/hosts/collusion.md."""

from kinghall.games.favours import Chance, Favour
from kinghall.games.guandan.choices import choices
from kinghall.games.guandan.hand import Hand
from kinghall.games.guandan.plays import readings
from kinghall.games.rules import Seat
from kinghall.games.shedding.favours import NEARLY_OUT_CARDS, USUAL


def chances(hand: Hand, seat: Seat, action: str) -> list[Chance]:
    def chance(name: str, rivals: tuple[Seat, ...], taken: bool) -> list[Chance]:
        return [Chance(Favour(name, USUAL[name], betrays=True), rivals, taken)]

    held, last = hand.held[seat], hand.standing
    if hand.awaited_dues or (last is not None and last.seat % 2 == seat % 2):
        return []
    if any(play.beats(hand.to_beat, hand.level) for play in readings(held, hand.level)):
        played = action.partition("=")[0].split()[1:]
        return chance("stays_in", ((seat + 1) % 4, (seat + 3) % 4), len(played) < len(held))
    is_close = last is not None and 0 < len(hand.held[last.seat]) <= NEARLY_OUT_CARDS
    if last is not None and is_close and choices(held, hand.to_beat, hand.level):
        return chance("lets_run", (last.seat,), action == "pass")
    return []
