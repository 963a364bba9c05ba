"""A seat's view, as the kernel takes it."""

from pathlib import Path

from kinghall.games.cards import FULL_DECK
from kinghall.games.doudizhu import bidding
from kinghall.games.doudizhu.bidding import SEATS
from kinghall.games.doudizhu.hand import DEALT_EACH, KITTY_SIZE
from kinghall.games.doudizhu.plays import KINDS, reading
from kinghall.games.doudizhu.score import MOST_CLUMPED
from kinghall.games.doudizhu.view import DoudizhuView
from kinghall.games.rules import Seat
from kinghall.games.shedding.native import Brain, Rules, Sight
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Tally, tally
from kinghall.games.shedding.turns import put, read_turns, standing

BRAIN = Brain(Path(__file__).parent.with_name("weights.bin"), range(3), KINDS)

_DECK = tally(FULL_DECK)


def sight_of(view: DoudizhuView, landlord: Seat | None = None, times: int | None = None) -> Sight:
    """During the bidding, as it would be with this landlord, and if the bids came to so many `times`."""
    landlord = view.landlord if landlord is None else landlord
    assert view.seat is not None
    assert landlord is not None
    return Sight(
        BRAIN,
        Rules(SEATS, landlord, strict=view.options.extras == "strict"),
        seat=view.seat,
        leader=landlord,
        deck=_DECK,
        hand=tally(view.hand),
        counts=view.counts
        if view.landlord is not None
        else put(view.counts, landlord, DEALT_EACH + KITTY_SIZE),
        turns=_turns(view),
        kitty=tally(view.kitty),
        boldness=_boldness(view, landlord) if view.phase in ("bidding", "doubling") else (),
        shown=shown_by_others(view),
        is_clumped=view.options.clumped,
        most_times=most_times(view, times),
    )


def times_bid(view: DoudizhuView, word: str = "pass") -> int:
    """What the bids and 明牌 multiply the base by, once this word too is said."""
    points = int(word[-1]) if word in bidding.POINTS else max(bidding.highest(view.bids), 1)
    opened = max([one.times for one in view.opened], default=1)
    return opened * points << bidding.grabs(view.bids) + (word == "grab")


def most_times(view: DoudizhuView, times: int | None = None) -> float:
    return MOST_CLUMPED / (times or times_bid(view)) if view.options.clumped else 0


def shown_by_others(view: DoudizhuView) -> list[Tally]:
    """What each other seat that lies open still holds."""
    played, shown = {card for turn in view.plays for card in turn.cards}, [0] * SEATS
    for one in view.opened:
        if one.seat != view.seat:
            shown[one.seat] = tally({*one.cards, *(view.kitty if one.seat == view.landlord else ())} - played)
    return shown


def next_play(view: DoudizhuView, cards: Tally) -> Play:
    return reading(cards, standing(_turns(view), SEATS), view.options.extras == "strict")


def _turns(view: DoudizhuView) -> list[Play | None]:
    strict = view.options.extras == "strict"
    return read_turns(view.plays, lambda cards, to_beat: reading(cards, to_beat, strict))


def _boldness(view: DoudizhuView, landlord: Seat) -> list[int]:
    claimed = {landlord, *(bid.seat for bid in view.bids if bid.word != "pass")}
    spoken = {bid.seat for bid in view.bids}
    return [1 if seat in claimed else -1 if seat in spoken else 0 for seat in range(SEATS)]
