"""What each person did in one finished hand."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import msgspec

from kinghall.games.favours import Chance, Favour
from kinghall.games.records import read_record
from kinghall.games.rules import Refusal, Seat
from kinghall.store.history import FinishedHand

CHANCES_A_HAND = 4  # of each favour: one distracted hand must not pass for a habit
RUN = 3  # chances of one favour in one hand. Taking them all is a favour of its own
ALWAYS = ".always"  # ends the name of that one


@dataclass
class Conduct:
    chances: list[Chance] = field(default_factory=list)
    took_ms: list[int] = field(default_factory=list)


def read(hand: FinishedHand) -> dict[Seat, Conduct]:
    """Only what people chose counts: nothing done by a clock, by 托管 or by the table."""
    fields = msgspec.json.decode(hand.record)
    record = read_record(fields)
    game = record.game
    found = {seat: Conduct() for seat, sitter in enumerate(hand.seats) if sitter.player_id is not None}
    counted: Counter[tuple[Seat, str]] = Counter()
    timed: set[tuple[Seat, int]] = set()
    state = game.rules.start(record.setup)
    for (seat, action), by, took_ms in zip(
        record.actions, fields["choosers"], fields["took_ms"], strict=True
    ):
        if by == "person":
            for chance in (chances := game.chances(state, seat, action)):
                counted[seat, chance.favour.name] += 1
                if counted[seat, chance.favour.name] <= CHANCES_A_HAND:
                    found[seat].chances.append(chance)
            prompt = next((prompt for prompt in game.rules.prompts(state) if prompt.seat == seat), None)
            # With nothing to think about, a person's taps are even too. A chance implies a choice.
            if (
                prompt
                and (seat, prompt.id) not in timed
                and (chances or len(game.rules.legal(state, seat)) > 1)
            ):
                timed.add((seat, prompt.id))
                found[seat].took_ms.append(took_ms)
        step = game.rules.apply(state, seat, action)
        if isinstance(step, Refusal):
            raise ValueError(f"the rules refuse a recorded action: {step.code}")
        state = step.state
    return found


def runs(chances: Sequence[Chance]) -> Iterator[Chance]:
    """Lapses are scattered, but someone who has decided to give a hand away takes every chance in it."""
    for favour in dict.fromkeys(chance.favour for chance in chances):
        if len(run := [chance for chance in chances if chance.favour == favour]) >= RUN:
            rivals = tuple(rival for rival in run[0].rivals if all(rival in one.rivals for one in run))
            whole = Favour(favour.name + ALWAYS, max(0.02, min(0.9, 1.5 * favour.usual**RUN)), favour.betrays)
            yield Chance(whole, rivals, all(one.taken for one in run))


def paid(hand: FinishedHand, giver: Seat, taker: Seat) -> int:
    """The gold that went from one seat to the other, sharing each loss as the winners shared the whole."""
    given, taken = hand.seats[giver].net, hand.seats[taker].net
    if given * taken >= 0:
        return 0
    share = -given * taken // sum(seat.net for seat in hand.seats if seat.net > 0)
    return share if given < 0 else -share
