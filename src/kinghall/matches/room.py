"""好友房: friends play a number of hands for points, never for gold."""

from sqlalchemy import Connection

from kinghall.clubs import scoring
from kinghall.games.registry import GAMES
from kinghall.games.rules import LAST_HAND
from kinghall.matches import club_calls, room_seats
from kinghall.matches.match import Chore, Match
from kinghall.matches.state import Entrant, Heat, State
from kinghall.players import friends, names
from kinghall.protocol.addresses import player_address, table_address
from kinghall.protocol.match_notices import Chatted, Invited, Outvoted, Why
from kinghall.protocol.match_requests import (
    AddBot,
    Chat,
    Halt,
    Invite,
    MemberRequest,
    Mute,
    Prepare,
    Rematch,
    Remove,
    Sit,
    Vote,
)
from kinghall.protocol.messages import TableRequest, Tell
from kinghall.protocol.requests import Leave
from kinghall.runtime.actor import Effects
from kinghall.services import Services
from kinghall.table.seating import new_bot
from kinghall.world import DeniedError

POLL_MS = 60_000  # silence is then consent, so that absent players cannot hold a room
PROPOSAL_GAP_MS = 30_000  # for one person, since a vote or a pause interrupts the others
CALL_AFTER_MS = 3_000  # the last seat is often taken at once
LONGEST_CHAT = 60


class Room(Match):
    def __init__(self, services: Services, state: State) -> None:
        super().__init__(services, state)
        self.deadlines.poll_ms = self.steady_ms() + POLL_MS
        self._may_propose_ms: dict[tuple[type, int], int] = {}
        self._clocked_ms = services.pauses.play_ms()  # when `spent_ms` was last true

    def handle(self, message: object) -> Effects[State]:
        self._set_end(self.state, self._spent_ms())
        effects = super().handle(message)
        if isinstance(message, club_calls.CallDue) and not effects.read:
            club_calls.look_up(effects)
        elif isinstance(message, club_calls.Callees) and not effects.read:
            club_calls.call(effects, message)
        return effects

    def save(self, effects: Effects[State], chore: Chore | None = None, why: Why = "closed") -> None:
        draft = effects.state
        draft.spent_ms = self._spent_ms() if draft.phase == "playing" else 0
        self._clocked_ms = self.services.pauses.play_ms()
        self._set_end(draft, draft.spent_ms)
        if club_calls.needs_one(draft) and not club_calls.needs_one(self.state):
            effects.after(CALL_AFTER_MS * self.services.pace, club_calls.CallDue())
        super().save(effects, chore, why)

    def admit(self, draft: State, player_id: str) -> None:
        if player_id in draft.barred or draft.phase == "over":
            raise DeniedError("no_such_room")
        room_seats.admit(draft, player_id)

    def let_quit(self, draft: State, me: Entrant) -> None:
        me.quit = True
        draft.agreed = [number for number in draft.agreed if number != me.number]
        draft.refused = [number for number in draft.refused if number != me.number and draft.agreed]
        if draft.phase == "gathering" or me.seat is None:
            draft.entrants.remove(me)
        if draft.owner == me.number:
            draft.owner = next((one.number for one in draft.people().values()), None)

    def progress(self, draft: State) -> None:
        seated = room_seats.seated(draft)
        people = [one for one in seated if one.player_id]
        if draft.phase == "over":
            if any(one.ready for one in people) and all(
                one.ready or not self.presence.is_here(one) for one in people
            ):
                _start_over(draft)
        elif draft.phase == "gathering":
            if len(seated) == draft.seats and people and all(one.ready for one in people):
                self._begin(draft, seated)
        else:
            self._end_if_due(draft, people)

    def scored(self, draft: State, heat: Heat, nets: tuple[int, ...]) -> Chore | None:
        if LAST_HAND in heat.carry:
            draft.planned_hands, draft.hands = draft.hands, heat.played
        draft.sheet.append(nets)
        if draft.club is None or draft.sitting is None:
            return None
        club, sitting, hand_id, number = draft.club, draft.sitting, str(heat.last_hand), heat.played
        return lambda connection: scoring.note_hand(connection, club, sitting, hand_id, number)

    def serve(self, effects: Effects[State], me: Entrant, request: MemberRequest) -> None:
        draft = effects.state
        if isinstance(request, AddBot | Remove | Mute) and draft.owner != me.number:
            raise DeniedError("not_owner")
        if isinstance(request, Prepare | AddBot) and draft.phase != "gathering":
            raise DeniedError("under_way")
        match request:
            case Prepare(on):
                me.ready = on and me.seat is not None
            case Sit(seat) if draft.phase == "playing" and me.seat is None:
                room_seats.stand_in(draft, me, seat)
            case Sit(seat) if draft.phase == "gathering":
                room_seats.sit(draft, me, seat)
            case Sit():
                raise DeniedError("under_way")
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
                self._remove(effects, me, draft.entrant(number))
            case Halt(on):
                self._halt(draft, me, on=on)
            case Rematch() if draft.phase == "over":
                me.ready = me.seat is not None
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

    def _begin(self, draft: State, seated: list[Entrant]) -> None:
        world = self.services.world
        if draft.draws_seats:
            world.random.shuffle(seated)
        for seat, entrant in enumerate(seated):
            entrant.seat, entrant.ready = seat, False
        draft.phase, draft.heats = "playing", [Heat([one.number for one in seated])]
        if draft.club is not None:
            day = self.services.settings.calendar.day(now_ms := world.clock.now_ms())
            draft.sitting = scoring.Sitting(world.new_dated_id(), day.isoformat(), now_ms)

    def _end_if_due(self, draft: State, people: list[Entrant]) -> None:
        """When the time is up, the hand in progress is the last."""
        timed_out = self.is_calm() and self.steady_ms() >= self.deadlines.poll_ms
        is_carried = bool(draft.agreed) and (timed_out or 2 * len(draft.agreed) > len(people))
        draft.dissolved = is_carried or not people
        draft.is_time_up = 0 < draft.minutes * 60_000 <= self._spent_ms()
        if draft.dissolved or (draft.is_played_out(draft.heats[0]) and self.is_rested(draft.heats[0])):
            draft.phase, draft.agreed, draft.refused = "over", [], []
            draft.is_held, draft.held_by = False, None
            for entrant in draft.entrants:
                entrant.ready = False

    def _spent_ms(self) -> int:
        runs = self.state.phase == "playing" and not self.state.is_held
        return self.state.spent_ms + (self.services.pauses.play_ms() - self._clocked_ms if runs else 0)

    def _set_end(self, state: State, spent_ms: int) -> None:
        self.deadlines.end_ms = (
            self.steady_ms() + state.minutes * 60_000 - spent_ms if state.minutes else None
        )

    def _remove(self, effects: Effects[State], me: Entrant, other: Entrant) -> None:
        """In mid-match the owner can free the seat of someone who is away, for a stand-in."""
        draft, player_id = effects.state, other.player_id
        if draft.phase != "playing" or other.seat is None or not player_id or self.presence.is_here(other):
            return room_seats.remove(draft, me, other)
        if (hand_id := draft.heats[0].hand) and GAMES[draft.game].trustee:
            effects.send(table_address(hand_id), TableRequest(player_id, "", Leave()))
        return self.let_quit(draft, other)

    def _halt(self, draft: State, me: Entrant, *, on: bool) -> None:
        if draft.phase != "playing" or me.seat is None:
            raise DeniedError("not_here")
        if on and not draft.is_held:
            self._take_turn_to_propose(Halt, me)
        if on != draft.is_held:
            draft.is_held, draft.held_by = on, me.number if on else None

    def _vote(self, effects: Effects[State], me: Entrant, agree: bool) -> None:
        """A majority carries it, and half can stop it. A vote is cast once."""
        draft = effects.state
        if draft.phase != "playing" or me.seat is None:
            raise DeniedError("not_here")
        if me.number in (*draft.agreed, *draft.refused) or not (agree or draft.agreed):
            return
        if not draft.agreed:
            self._take_turn_to_propose(Vote, me)
            self.deadlines.poll_ms = self.steady_ms() + POLL_MS
        (draft.agreed if agree else draft.refused).append(me.number)
        if 2 * len(draft.refused) >= sum(one.seat is not None for one in draft.people().values()):
            for player_id in draft.people():
                self.presence.tell(effects, player_id, Outvoted(tuple(draft.refused)))
            draft.agreed, draft.refused = [], []

    def _take_turn_to_propose(self, what: type, proposer: Entrant) -> None:
        now_ms, key = self.steady_ms(), (what, proposer.number)
        if (wait_ms := self._may_propose_ms.get(key, 0) - now_ms) > 0:
            raise DeniedError("slow_down", seconds=-(-wait_ms // 1000))
        self._may_propose_ms[key] = now_ms + PROPOSAL_GAP_MS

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


def _start_over(draft: State) -> None:
    """再来一场, with the same people, seats and rules. Those who asked for it are ready."""
    draft.entrants = [one for one in draft.entrants if not one.quit]
    for entrant in draft.entrants:
        entrant.score, entrant.joined_at = 0, None
    draft.hands = draft.hands if draft.planned_hands is None else draft.planned_hands
    draft.phase, draft.heats, draft.sheet, draft.round = "gathering", [], [], draft.round + 1
    draft.dissolved = draft.is_time_up = False
