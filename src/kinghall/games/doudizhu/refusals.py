"""Each refusal in English, for the referee command. Players read the client's catalogues."""

from kinghall.games.shedding import refusals

REASONS = refusals.REASONS | {
    "wrong_phase": "that cannot be said at this point of the hand",
    "bid_too_low": "a bid must be higher than {bid}",
    "extra_shares_rank": "strict extras never share a rank with the body",
    "extra_both_jokers": "strict extras never include both jokers",
    "extra_four": "strict extras never include four of a rank",
    "extra_lengthens_run": "strict extras never include a triple that would lengthen the run",
}
