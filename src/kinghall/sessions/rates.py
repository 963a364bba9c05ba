"""How often a player may ask for what others are then told of. The rest has only the socket's limit."""

from kinghall.limits import Allowances
from kinghall.protocol.match_requests import Chat, Invite, MatchEntry, MemberRequest, Quit, Spectate
from kinghall.protocol.requests import Join, Say, Switch, Throw
from kinghall.world import Clock


class Rates:
    """Kept for each player and not each socket, or dialling again would start them afresh."""

    def __init__(self, clock: Clock) -> None:
        self._talk = Allowances(clock, burst=5, per_second=0.5)
        self._in_matches = Allowances(clock, burst=30, per_second=0.5)
        self._at_tables = Allowances(clock, burst=60, per_second=5)

    def objection(self, player_id: str, request: object, *, is_load: bool) -> str | None:
        """Leaving is never refused: it can follow only an arrival, which was counted."""
        if isinstance(request, Say | Throw | Chat | Invite):
            return None if self._talk.take(player_id) else "talks_too_fast"
        if isinstance(request, MatchEntry | MemberRequest | Spectate) and not isinstance(request, Quit):
            return None if self._in_matches.take(player_id) else "too_fast"
        if isinstance(request, Join | Switch) and not is_load:
            return None if self._at_tables.take(player_id) else "too_fast"
        return None
