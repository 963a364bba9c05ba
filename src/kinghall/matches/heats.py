"""Sets the table for a match's hand, and finds out what became of one whose table has gone."""

from collections.abc import Sequence
from random import Random

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, select

from kinghall.games.arena import Arena
from kinghall.games.registry import GAMES
from kinghall.matches.match_policy import MatchPolicy
from kinghall.matches.presence import MatchPresence
from kinghall.matches.state import Entrant, Heat, State
from kinghall.players.persona import Persona, draw
from kinghall.protocol.messages import Played
from kinghall.services import Services
from kinghall.store import history
from kinghall.store.schema import hands
from kinghall.table import journal
from kinghall.table.clocks import UNTIMED_SECONDS
from kinghall.table.entries import Occasion, Pilot
from kinghall.table.members import Member
from kinghall.table.policy import Deal
from kinghall.table.table import Table


class Fates(Struct, frozen=True):
    """By hand: how it ended, or the journal's account of it, or None if it never opened."""

    of: dict[str, Played | journal.Unfinished | None]


def fates(hand_ids: Sequence[str], connection: Connection) -> Fates:
    found = Fates(dict.fromkeys(hand_ids))
    found.of.update((one.table_id, one) for one in journal.unfinished(connection, hand_ids))
    for hand_id in connection.scalars(select(hands.c.id).where(hands.c.id.in_(hand_ids))).all():
        hand = history.load(connection, hand_id)
        carry = msgspec.json.decode(hand.record).get("next")
        found.of[hand_id] = Played(hand_id, hand.ending, tuple(seat.net for seat in hand.seats), carry)
    return found


def set_table(
    services: Services, state: State, presence: MatchPresence, heat: Heat, occasion: Occasion, secret: str
) -> Table:
    assert heat.hand is not None
    game, seated = GAMES[state.game], [state.entrant(number) for number in heat.sitting]
    watching = [one for one in state.entrants if state.kind == "room" and one.seat is None]
    members, pilots = [], dict[str, Pilot]()
    for entrant in filter(lambda one: one.player_id, seated + watching):
        here = presence.of[player_id := str(entrant.who)]
        members.append(Member(player_id, presence.persona(entrant), here.session))
        if entrant in seated and occasion.shared_deal is None:  # a pledge serves one header
            members[-1].pledge, here.pledge = here.pledge, None
        # Without 托管 nobody could play for someone who is away, so their own clock runs.
        if game.trustee and (here.trusts or here.session is None):
            pilots[player_id], here.trusts = "trustee" if here.session else "absent", False
    # Stacks limit nothing, except in a game that bets them.
    cap = state.base * (3 * game.least_stack if game.least_stack > 1 else 1_000_000)
    arena = Arena(
        id="known",
        base=state.base,
        fee=0,
        min_gold=0,
        max_gold=None,
        cap=cap,
        rules=state.rules,
        bots=state.bots,
    )
    usual_seconds = services.settings.timings[state.game].seconds
    deal = Deal(
        hand=heat.hand,
        game=state.game,
        arena=arena,
        sitters=tuple(one.player_id or _stand_in(one) for one in seated),
        carry=heat.carry,
        secret=secret,
        turn_seconds=UNTIMED_SECONDS if state.turn_seconds == 0 else state.turn_seconds or usual_seconds,
        pilots=pilots,
        occasion=occasion,
    )
    return Table(services, heat.hand, MatchPolicy(services, heat.hand, deal, members))


def _stand_in(entrant: Entrant) -> Persona:
    """The bot in this seat. One that replaces a person who quit does not take their name."""
    return entrant.who if isinstance(entrant.who, Persona) else draw(Random(entrant.number))
