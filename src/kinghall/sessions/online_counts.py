"""Counts the people who are connected in each arena, and tells the lobby."""

from collections import Counter

from kinghall.protocol import notices
from kinghall.protocol.addresses import ONLINE_COUNTS, PEERS, arena_address, player_address, spawner_address
from kinghall.protocol.messages import Headcount, Tell, Tick, Whereabouts
from kinghall.runtime.actor import Actor, CutOff, Effects
from kinghall.services import Services

TELL_EVERY_MS = 1_000


class OnlineCounts(Actor[None]):
    def __init__(self, services: Services) -> None:
        super().__init__(ONLINE_COUNTS, None, is_local=True)
        self._services = services
        self._sessions: dict[str, Whereabouts] = {}
        self._counts: Counter[str | None] = Counter()
        self._elsewhere: dict[str, dict[str, int]] = {}  # by node
        self._shared: dict[str, int] | None = {}
        self._is_news_due = False

    def handle(self, message: object) -> Effects[None]:
        effects = Effects(None)
        match message:
            case Whereabouts():
                self._note(effects, message)
            case Tick():
                self._is_news_due = False
                self._share(effects)
                self._tell(effects, [one for one in self._sessions.values() if one.arena is None])
            case Headcount(node, people):
                self._elsewhere[node] = people
                self._plan_news(effects)
            case CutOff(lost):  # a node has gone, or has come and needs this one's count
                kept = {
                    node: one for node, one in self._elsewhere.items() if spawner_address(node) not in lost
                }
                self._elsewhere, self._shared = kept, None
                self._plan_news(effects)
        return effects

    def _share(self, effects: Effects[None]) -> None:
        people = {arena: count for arena, count in self._counts.items() if arena and count}
        if self._shared != people:
            self._shared = people
            effects.send(PEERS + ONLINE_COUNTS, Headcount(self._services.router.node, people))

    def _note(self, effects: Effects[None], now: Whereabouts) -> None:
        before = self._sessions.pop(now.session, None)
        if before is not None:
            self._counts[before.arena] -= 1
        if now.connected:
            self._sessions[now.session] = now
            self._counts[now.arena] += 1
            if now.arena is None:
                self._tell(effects, [now])
        if now.arena != (before and before.arena):
            self._plan_news(effects)

    def _plan_news(self, effects: Effects[None]) -> None:
        if not self._is_news_due:
            self._is_news_due = True
            effects.after(TELL_EVERY_MS, Tick())

    def _people_in(self, arena: str) -> int:
        return self._counts[arena] + sum(people.get(arena, 0) for people in self._elsewhere.values())

    def _tell(self, effects: Effects[None], sessions: list[Whereabouts]) -> None:
        people = {
            game: tuple(self._people_in(arena_address(game, arena.id)) for arena in arenas)
            for game, arenas in self._services.settings.open_arenas.items()
        }
        for one in sessions:
            effects.send(
                player_address(one.player_id), Tell(ONLINE_COUNTS, one.session, notices.Crowd(people))
            )
