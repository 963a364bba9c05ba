"""Who sits where in a room, before it begins and after."""

from kinghall.matches.state import Entrant, State
from kinghall.world import DeniedError

MOST_WATCHERS = 20


def admit(draft: State, player_id: str) -> None:
    if own := next((one for one in draft.entrants if one.who == player_id), None):
        own.quit = False  # back from leaving, to the seat that a bot kept
        return
    seat, left = _free_seat(draft), next((one for one in draft.entrants if one.quit), None)
    if seat is None and left is not None and not _has_place_to_watch(draft):
        stand_in(draft, draft.add(player_id), left.seat)
        return
    if seat is None and not _has_place_to_watch(draft):
        raise DeniedError("room_full")
    entrant = draft.add(player_id, seat)
    draft.owner = entrant.number if draft.owner is None else draft.owner


def sit(draft: State, me: Entrant, seat: int | None) -> None:
    """Only the owner may move someone who is ready, and nobody is pushed out of their seat to watch."""
    if seat is None and not _has_place_to_watch(draft):
        raise DeniedError("room_full")
    if seat is not None and seat >= draft.seats:
        raise DeniedError("seat_taken")
    if seat is not None and (other := _holder(draft, seat)) and other is not me:
        if me.seat is None or (other.ready and draft.owner != me.number):
            raise DeniedError("seat_taken")
        other.seat, other.ready = me.seat, False
    me.seat, me.ready = seat, False


def stand_in(draft: State, me: Entrant, seat: int | None) -> None:
    """From the next hand. The seat keeps its number and its score."""
    vacant = None if seat is None else _holder(draft, seat)
    if me.seat is not None or vacant is None or vacant.player_id is not None:
        raise DeniedError("seat_taken")
    [heat] = draft.heats
    draft.entrants.remove(me)
    vacant.who, vacant.muted, vacant.quit = me.who, me.muted, False
    vacant.joined_at = heat.played + (heat.hand is not None)
    draft.owner = vacant.number if draft.owner == me.number else draft.owner


def remove(draft: State, me: Entrant, other: Entrant) -> None:
    if other is me or (draft.phase != "gathering" and other.seat is not None):
        raise DeniedError("under_way")
    draft.entrants.remove(other)
    draft.barred += filter(None, [other.player_id])


def seated(draft: State) -> list[Entrant]:
    return sorted((one for one in draft.entrants if one.seat is not None), key=lambda one: one.seat or 0)


def _holder(draft: State, seat: int) -> Entrant | None:
    return next((one for one in draft.entrants if one.seat == seat), None)


def _free_seat(draft: State) -> int | None:
    return next((seat for seat in range(draft.seats) if _holder(draft, seat) is None), None)


def _has_place_to_watch(draft: State) -> bool:
    return draft.watchable and sum(one.seat is None for one in draft.entrants) < MOST_WATCHERS
