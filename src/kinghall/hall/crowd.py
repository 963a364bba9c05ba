"""Counts the people who are connected in each arena, and tells the lobby."""

from collections import Counter

from kinghall.hall import notices
from kinghall.hall.letters import CROWD, Tell, Tick, Whereabouts, arena_address, player_address
from kinghall.hall.needs import Needs
from kinghall.hall.post import Owner

TELL_EVERY_MS = 1_000


class Crowd(Owner):
    def __init__(self, needs: Needs) -> None:
        super().__init__(CROWD)
        self._needs = needs
        self._visits: dict[str, Whereabouts] = {}
        self._counts: Counter[str | None] = Counter()
        self._news_due = False

    async def handle(self, letter: Whereabouts | Tick) -> None:
        if isinstance(letter, Tick):
            self._news_due = False
            self._tell([place for place in self._visits.values() if place.arena is None])
            return
        before = self._visits.pop(letter.visit, None)
        if before is not None:
            self._counts[before.arena] -= 1
        if letter.connected:
            self._visits[letter.visit] = letter
            self._counts[letter.arena] += 1
            if letter.arena is None:
                self._tell([letter])
        if not self._news_due and letter.arena != (before and before.arena):
            self._news_due = True
            self._needs.world.clock.call_later(TELL_EVERY_MS, lambda: self.remind(Tick()))

    def _tell(self, places: list[Whereabouts]) -> None:
        people = {
            game: tuple(self._counts[arena_address(game, arena.id)] for arena in arenas)
            for game, arenas in self._needs.settings.arenas.items()
        }
        for place in places:
            self._needs.post.send(
                player_address(place.player_id), Tell(CROWD, place.visit, notices.Crowd(people))
            )
