"""Bidding, grabbing and doubling, on the strength of the hand."""

from kinghall.games.doudizhu import bidding
from kinghall.games.doudizhu.view import DoudizhuView, Word

# The heaviest hand, by `burden`, on which each is worth saying.
# In self-play a landlord wins about half of the hands that it was dealt at 1.7.
CLAIMS: dict[Word, float] = {"bid 3": 0.5, "bid 2": 1.2, "bid 1": 2.5, "grab": 0.8, "call": 2.5}
LANDLORD_DOUBLES = 0.0
PEASANT_DOUBLES = 0.2


def bid(view: DoudizhuView, burden: float) -> Word:
    claims = [word for word in bidding.words(view.options, view.bids) if word in CLAIMS]
    return next((word for word in reversed(claims) if burden <= CLAIMS[word]), "pass")


def double(view: DoudizhuView, burden: float) -> str:
    heaviest = LANDLORD_DOUBLES if view.seat == view.landlord else PEASANT_DOUBLES
    return "double" if burden <= heaviest else "pass"
