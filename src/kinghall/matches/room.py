"""好友房: friends play a number of hands for points, never for gold."""

from sqlalchemy import Connection

from kinghall.games.rules import LAST_HAND
from kinghall.matches.match import Chore, Match
from kinghall.matches.state import Entrant, Heat, State
from kinghall.players import friends, names
from kinghall.protocol.addresses import player_address
from kinghall.protocol.match_notices import Chatted, Invited, Outvoted
from kinghall.protocol.match_requests import (
    AddBot,
    Chat,
    Invite,
    MemberRequest,
    Mute,
    Prepare,
    Remove,
    Sit,
    Vote,
)
from kinghall.protocol.messages import Tell
from kinghall.runtime.actor import Effects
from kinghall.services import Services
from kinghall.table.seating import new_bot
from kinghall.world import DeniedError

MOST_WATCHERS = 20
POLL_MS = 60_000  # silence is then consent, so that absent players cannot hold a room
PROPOSAL_GAP_MS = 30_000  # for one person, since a vote interrupts the others
LONGEST_CHAT = 60


class Room(Match):
    def __init__(self, services: Services, state: State) -> None:
        super().__init__(services, state)
        self.deadlines.poll_ms = self.steady_ms() + POLL_MS
        self._may_propose_ms: dict[int, int] = {}

    def admit(self, draft: State, player_id: str) -> None:
        if player_id in draft.barred or draft.phase == "over":
            raise DeniedError("no_such_room")
        if own := next((one for one in draft.entrants if one.who == player_id), None):
            own.quit = False  # back from leaving, to the seat that a bot kept
            return
        seat = _free_seat(draft)
        if seat is None:
            _require_place_to_watch(draft)
        entrant = draft.add(player_id, seat)
        draft.owner = entrant.number if draft.owner is None else draft.owner

    def let_quit(self, draft: State, me: Entrant) -> None:
        me.quit = True
        draft.agreed = [number for number in draft.agreed if number != me.number]
        draft.refused = [number for number in draft.refused if number != me.number and draft.agreed]
        if draft.phase == "gathering" or me.seat is None:
            draft.entrants.remove(me)
        if draft.owner == me.number:
            draft.owner = next((one.number for one in draft.people().values()), None)

    def progress(self, draft: State) -> None:
        seated = sorted(
            (one for one in draft.entrants if one.seat is not None), key=lambda one: one.seat or 0
        )
        people = [one for one in seated if one.player_id]
        if (
            draft.phase == "gathering"
            and len(seated) == draft.seats
            and people
            and all(one.ready for one in people)
        ):
            draft.phase, draft.heats = "playing", [Heat([one.number for one in seated])]
        if draft.phase != "playing":
            return
        timed_out = self.is_calm() and self.steady_ms() >= self.deadlines.poll_ms
        is_carried = bool(draft.agreed) and (timed_out or 2 * len(draft.agreed) > len(people))
        draft.dissolved = is_carried or not people
        if draft.dissolved or (draft.is_played_out(draft.heats[0]) and self.is_rested(draft.heats[0])):
            draft.phase, draft.agreed, draft.refused = "over", [], []

    def scored(self, draft: State, heat: Heat, nets: tuple[int, ...]) -> Chore | None:
        if LAST_HAND in heat.carry:
            draft.hands = heat.played
        return super().scored(draft, heat, nets)

    def serve(self, effects: Effects[State], me: Entrant, request: MemberRequest) -> None:
        draft = effects.state
        if isinstance(request, AddBot | Remove | Mute) and draft.owner != me.number:
            raise DeniedError("not_owner")
        if isinstance(request, Prepare | Sit | AddBot) and draft.phase != "gathering":
            raise DeniedError("under_way")
        match request:
            case Prepare(on):
                me.ready = on and me.seat is not None
            case Sit(seat):
                _sit(draft, me, seat)
            case AddBot(seat):
                if seat >= draft.seats or any(one.seat == seat for one in draft.entrants):
                    raise DeniedError("seat_taken")
                draft.add(
                    new_bot(
                        [self.presence.persona(one) for one in draft.entrants], self.services.world.random
                    ),
                    seat,
                )
            case Remove(number):
                _remove(draft, me, draft.entrant(number))
            case Mute(number, on):
                draft.entrant(number).muted = on
            case Vote(agree):
                self._vote(effects, me, agree)
            case Chat(text):
                self._chat(effects, me, text)
            case Invite(friend):
                self._invite(effects, me, friend)
        if draft != self.state:
            self.save(effects, why="removed")

    def _vote(self, effects: Effects[State], me: Entrant, agree: bool) -> None:
        """A majority carries it, and half can stop it. A vote is cast once."""
        draft = effects.state
        if draft.phase != "playing" or me.seat is None:
            raise DeniedError("not_here")
        if me.number in (*draft.agreed, *draft.refused) or not (agree or draft.agreed):
            return
        if not draft.agreed:
            self._open_poll(me)
        (draft.agreed if agree else draft.refused).append(me.number)
        if 2 * len(draft.refused) >= sum(one.seat is not None for one in draft.people().values()):
            for player_id in draft.people():
                self.presence.tell(effects, player_id, Outvoted(tuple(draft.refused)))
            draft.agreed, draft.refused = [], []

    def _open_poll(self, proposer: Entrant) -> None:
        now_ms = self.steady_ms()
        if (wait_ms := self._may_propose_ms.get(proposer.number, 0) - now_ms) > 0:
            raise DeniedError("slow_down", seconds=-(-wait_ms // 1000))
        self._may_propose_ms[proposer.number] = now_ms + PROPOSAL_GAP_MS
        self.deadlines.poll_ms = now_ms + POLL_MS

    def _chat(self, effects: Effects[State], me: Entrant, typed: str) -> None:
        if me.muted:
            raise DeniedError("muted")
        if (text := names.plain_text(typed, LONGEST_CHAT)) is None:
            raise DeniedError("bad_chat", longest=LONGEST_CHAT)
        for player_id in self.state.people():
            self.presence.tell(effects, player_id, Chatted(me.number, text))

    def _invite(self, effects: Effects[State], me: Entrant, friend: str) -> None:
        is_online = self.services.router.has(player_address(friend))

        def check(connection: Connection) -> None:
            if friend not in friends.of(connection, str(me.who)):
                raise DeniedError("no_such_player")
            if not is_online:
                raise DeniedError("friend_offline")

        effects.read = check
        invited = Invited(self.presence.persona(me).name, self.state.game, self.state.code)
        effects.send(player_address(friend), Tell(self.address, None, invited))


def _free_seat(draft: State) -> int | None:
    taken = {one.seat for one in draft.entrants}
    return next((seat for seat in range(draft.seats) if seat not in taken), None)


def _require_place_to_watch(draft: State) -> None:
    if not draft.watchable or sum(one.seat is None for one in draft.entrants) >= MOST_WATCHERS:
        raise DeniedError("room_full")


def _sit(draft: State, me: Entrant, seat: int | None) -> None:
    """Only the owner may move someone who is ready, and nobody is pushed out of their seat to watch."""
    if seat is None:
        _require_place_to_watch(draft)
    elif seat >= draft.seats:
        raise DeniedError("seat_taken")
    elif other := next((one for one in draft.entrants if one.seat == seat and one is not me), None):
        if me.seat is None or (other.ready and draft.owner != me.number):
            raise DeniedError("seat_taken")
        other.seat, other.ready = me.seat, False
    me.seat, me.ready = seat, False


def _remove(draft: State, me: Entrant, other: Entrant) -> None:
    if other is me or (draft.phase != "gathering" and other.seat is not None):
        raise DeniedError("under_way")
    draft.entrants.remove(other)
    draft.barred += filter(None, [other.player_id])
