"""Who sits where."""

from collections.abc import Mapping, Sequence
from random import Random

from kinghall.players import persona
from kinghall.players.persona import Persona

Sitters = list[str | Persona]  # by seat: a player's id, or a bot


def reseat(
    before: Sequence[str | Persona], people: Mapping[str, Persona], seats: int, random: Random
) -> Sitters:
    """Seat these people, and bots up to `seats`. Whoever stays keeps their place; bots give theirs up."""
    newcomers: Sitters = [player_id for player_id in people if player_id not in before]
    bots = [sitter for sitter in before if isinstance(sitter, Persona)]
    staying = random.sample(bots, min(len(bots), seats - len(people)))
    shown = [*people.values(), *staying]
    while len(shown) < seats:
        shown.append(bot := new_bot(shown, random))
        newcomers.append(bot)
    random.shuffle(newcomers)
    sitters = []
    for sitter in before:
        if sitter in people or sitter in staying:
            sitters.append(sitter)
        elif newcomers:
            sitters.append(newcomers.pop())
    return sitters + newcomers


def new_bot(company: Sequence[Persona], random: Random) -> Persona:
    """One that looks like nobody there, as far as the avatars go round."""
    avatars = {other.avatar for other in company[: persona.AVATARS - 1]}
    while (bot := persona.draw(random)).avatar in avatars or any(bot.name == other.name for other in company):
        pass
    return bot
