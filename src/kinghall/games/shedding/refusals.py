"""The refusals that every shedding game has, in English for the referee command."""

from kinghall.games.rules import Refusal
from kinghall.games.shedding.play import Play

REASONS = {
    "unknown_action": "there is no such action",
    "unreadable_cards": "a play names cards (3s 3h) or ranks (33344)",
    "not_your_turn": "it is not this seat's turn",
    "hand_over": "the hand is over",
    "not_held": "the seat does not hold those cards",
    "must_lead": "the leader must play",
    "no_such_play": "those cards make no play",
    "wrong_kind": "the play to beat ({kind}) needs the same kind and length, or a bomb",
    "too_low": "the play is not higher than the one to beat",
}


def falls_short(play: Play, to_beat: Play) -> Refusal:
    """Why a play that does not beat the other does not."""
    if play.matches(to_beat) or play.is_bomb:
        return Refusal("too_low")
    return Refusal("wrong_kind", {"kind": to_beat.kind, "length": to_beat.length})
