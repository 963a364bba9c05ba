"""Cards to try in one position, with the server's verdict on each, for the client's tests."""

from kinghall.games.rules import Refusal
from kinghall.games.shedding.holding import cards_of, holding
from kinghall.games.shedding.naming import pick, read_names
from kinghall.games.shedding.tally import spell, tally


def verdicts(held, leads, refused, judge, random):
    """On what a record was refused, on some of the tallies in `leads`, and on a handful taken blindly."""
    tried = [
        *(action.removeprefix("play") for action in refused),
        *random.sample([spell(cards) for cards in leads], min(len(leads), 6)),
        " ".join(random.sample(held, random.randint(1, len(held)))),
    ]
    picked = (pick(holding(held), read_names(text)) for text in tried)
    chosen = [cards_of(cards) for cards in picked if not isinstance(cards, Refusal)]
    return [{"cards": cards, "verdict": _shown(judge(tally(cards)))} for cards in chosen]


def _shown(made):
    return made if isinstance(made, Refusal) else {"kind": made.kind, "length": made.length, "top": made.top}
