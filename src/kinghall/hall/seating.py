"""Who sits where."""

from collections.abc import Sequence
from random import Random

from kinghall.hall.letters import Ticket
from kinghall.players import persona
from kinghall.players.persona import Persona


def fill_with_bots(tickets: Sequence[Ticket], seats: int, random: Random) -> list[str | Persona]:
    """The people and enough bots, in a random order. No bot looks like anyone else at the table."""
    shown = [ticket.persona for ticket in tickets]
    while len(shown) < seats:
        bot = persona.draw(random)
        if all(bot.name != other.name and bot.avatar != other.avatar for other in shown):
            shown.append(bot)
    sitters: list[str | Persona] = [*(ticket.player_id for ticket in tickets), *shown[len(tickets) :]]
    random.shuffle(sitters)
    return sitters
