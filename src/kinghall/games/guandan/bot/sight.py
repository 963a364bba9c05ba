"""A seat's view, in the terms in which the novice and the adept think."""

from kinghall.games.guandan.view import GuandanView, standing
from kinghall.games.two_decks import partner


class Sight:
    def __init__(self, view: GuandanView) -> None:
        assert view.seat is not None
        self.hand, self.level = view.hand, view.level
        last = standing(view.plays, view.counts)
        self.to_beat = last.play if last else None
        self.is_partners = last is not None and last.seat == partner(view.seat)
        self.holder_cards = view.counts[last.seat] if last else 0
