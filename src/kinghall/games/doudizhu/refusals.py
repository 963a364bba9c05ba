"""Each refusal in English, for the referee command. Players read the client's catalogues."""

REASONS = {
    "unknown_action": "Dou Dizhu has no such action",
    "unreadable_cards": "a play names cards (3s 3h) or ranks (33344)",
    "not_your_turn": "it is not this seat's turn",
    "hand_over": "the hand is over",
    "wrong_phase": "that cannot be said at this point of the hand",
    "bid_too_low": "a bid must be higher than {bid}",
    "not_held": "the seat does not hold those cards",
    "must_lead": "the leader must play",
    "no_such_play": "those cards make no play",
    "wrong_kind": "the play to beat ({kind}) needs the same kind and length, or a bomb",
    "too_low": "the play is not higher than the one to beat",
    "extra_shares_rank": "strict extras never share a rank with the body",
    "extra_both_jokers": "strict extras never include both jokers",
    "extra_four": "strict extras never include four of a rank",
    "extra_lengthens_run": "strict extras never include a triple that would lengthen the run",
}
