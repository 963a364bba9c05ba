"""What rooms, tournaments and duplicate share: a journalled state, members, and hands played for points."""

from abc import abstractmethod
from collections.abc import Callable, Container
from functools import partial
from random import Random
from typing import TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from kinghall.games.arena import Arena
from kinghall.games.registry import GAMES
from kinghall.hall import scribe
from kinghall.hall.entries import Occasion
from kinghall.hall.letters import Attend, Gone, Ticket, player_address, table_address
from kinghall.hall.matches import state as states
from kinghall.hall.matches.gallery import Deadlines, Gallery, heat_of
from kinghall.hall.matches.letters import (
    PORTER,
    Bidden,
    Dismiss,
    Entering,
    Played,
    Pledged,
    Proceeded,
    match_address,
)
from kinghall.hall.matches.notices import Parted, Why
from kinghall.hall.matches.requests import Business, Quit, Watch
from kinghall.hall.matches.state import Entrant, Heat, State
from kinghall.hall.matches.table import Fixture, MatchTable, rest_ms
from kinghall.hall.needs import Needs
from kinghall.hall.notices import Refused
from kinghall.hall.post import Owner
from kinghall.players.persona import Persona, draw
from kinghall.store import history
from kinghall.store.journal import FencedError
from kinghall.store.pauses import RECOVERY_MS
from kinghall.world import DeniedError

IDLE_MS = 12 * 3_600_000  # then a match that nobody touches is closed
LOOK_EVERY_MS = 1_000
MEND_EVERY_MS = 10_000

Chore: TypeAlias = Callable[[Connection], object]


class _Wake(Struct, frozen=True):
    pass


class Match(Owner):
    """A change is made to a draft, which is adopted and shown only once it is durable."""

    absence_ms = 60_000  # how long a deal waits for someone who is away

    def __init__(self, needs: Needs, state: State, next_seq: int = 0) -> None:
        super().__init__(match_address(state.id))
        self.needs = needs
        self.state = state
        self.deadlines = Deadlines()
        self.gallery = Gallery(needs, state.id, self.deadlines)
        self._changed_ms = self._mended_ms = needs.world.clock.steady_ms()
        self._has_faulted = False
        self._seq = next_seq
        self._rest_until_ms: dict[str | None, int] = {}  # by the last hand of a heat
        self._calm_ms = needs.world.clock.steady_ms() + (RECOVERY_MS if next_seq else 0)

    @abstractmethod
    def admit(self, draft: State, player_id: str) -> Chore | None:
        """Add the player, or raise `DeniedError`. The chore is committed with the draft."""

    @abstractmethod
    def progress(self, draft: State) -> Chore | None:
        """Whatever is due now: starting, the next round, the end."""

    def scored(self, draft: State, heat: Heat, nets: tuple[int, ...]) -> Chore | None:
        draft.sheet.append(nets)
        return None

    async def serve(self, me: Entrant, request: Business) -> None:
        raise DeniedError("not_here")

    def is_done_with(self, me: Entrant) -> bool:
        """Only the result is left for them to read."""
        return self.state.phase == "over"

    def let_quit(self, draft: State, me: Entrant) -> None:
        me.quit = True
        if draft.phase == "gathering":
            draft.entrants.remove(me)

    async def shuffle_for(self, heat: Heat) -> tuple[Occasion, str]:
        """The hand's occasion and secret."""
        secret = self.needs.world.random.randbytes(32).hex()
        return Occasion(self.state.id, self.state.kind), secret

    async def begin(self) -> None:
        self._keep_time()
        await self.gallery.learn_names(self.state)
        if self._seq:
            await self._take_over()

    async def handle(
        self, letter: Entering | Bidden | Pledged | Attend | Gone | Played | Proceeded | _Wake
    ) -> None:
        try:
            match letter:
                case Entering() if letter.leaving == self.address:
                    await self._pass_on(letter)
                case Entering() if self.retired:
                    self.needs.post.send(PORTER, replace(letter, turned_away=self.state.id))
                case _ if self.retired:
                    return
                case Entering():
                    await self._enter(letter)
                case Played(hand_id, trusting):
                    for player_id in trusting:
                        self.gallery.of(player_id).trusts = True
                    await self._score(hand_id)
                case Proceeded(hand_id):
                    self._rest_until_ms.pop(hand_id, None)
                case _Wake():
                    self._keep_time()
                    await self._mend()
                case _:
                    await self._hear(letter)
        except DeniedError as denied:
            if isinstance(letter, Entering | Bidden):
                self.gallery.tell(letter.player_id, Refused(denied.code, denied.params), letter.visit)
        if self.state.people():
            await self._carry_on()
        else:
            self.needs.post.retire(self)

    async def recover(self, error: Exception) -> None:
        if isinstance(error, FencedError):
            return self.needs.post.retire(self)
        self._has_faulted = True
        return await super().recover(error)

    def cut_off(self, addresses: Container[str]) -> None:
        for player_id in self.state.people():
            if player_address(player_id) in addresses and (visit := self.gallery.of(player_id).visit):
                self.remind(Gone(player_id, visit))

    def draft(self) -> State:
        return self.state.copy()

    async def adopt(self, draft: State, chore: Chore | None = None, why: Why = "closed") -> None:
        before, seq, now_ms = self.state, self._seq, self.needs.world.clock.now_ms()

        def job(connection: Connection) -> None:
            if (
                states.save(connection, before, draft, seq, self.needs.post.node, now_ms)
                and chore is not None
            ):
                chore(connection)

        await self.needs.store.write(job)
        self.state, self._seq, self._changed_ms = draft, seq + 1, self.needs.world.clock.steady_ms()
        await self.gallery.learn_names(draft)
        for player_id in sorted(before.people().keys() - draft.people().keys()):
            self.gallery.tell(player_id, Parted(why))
            self.gallery.of(player_id).visit = None
        self.gallery.show(draft)
        if not draft.people() or (draft.phase == "over" and before.phase != "over"):
            self._dismiss(before.heats)

    def is_calm(self) -> bool:
        """False around a restart or a pause, when people who seem away are only dialling again."""
        return self.needs.world.clock.steady_ms() >= self._calm_ms and self.needs.store.pauses.is_calm()

    def is_rested(self, heat: Heat) -> bool:
        """Everyone has had time to read the last result."""
        return heat.hand is None and self.needs.world.clock.steady_ms() >= self._rest_until_ms.get(
            heat.last_hand, 0
        )

    def _keep_time(self) -> None:
        self.needs.world.clock.call_later(LOOK_EVERY_MS, lambda: self.remind(_Wake()))

    async def _take_over(self) -> None:
        draft = self.draft()
        draft.writer = self.needs.world.new_id()
        await self.adopt(draft)
        for heat in draft.heats:
            await self._find_table(heat)

    async def _mend(self) -> None:
        """A fault, here or at a table, must not leave a hand that nobody is running."""
        post, now_ms = self.needs.post, self.needs.world.clock.steady_ms()
        if now_ms - self._mended_ms < MEND_EVERY_MS or not self.is_calm() or self.state.phase != "playing":
            return
        has_faulted, self._has_faulted, self._mended_ms = self._has_faulted, False, now_ms
        await self.gallery.learn_names(self.state)
        for heat in self.state.heats:
            if heat.hand is not None and (has_faulted or not post.has(table_address(heat.hand))):
                await self._find_table(heat)

    async def _find_table(self, heat: Heat) -> None:
        if (hand_id := heat.hand) is None:
            return
        needs = self.needs
        fate = await needs.store.read(partial(scribe.fate_of, hand_id=hand_id))
        if self.state.phase == "over":
            self._dismiss([heat])
        elif fate == "finished":
            self.remind(Played(hand_id))
        elif needs.post.has(table_address(hand_id)):
            return
        elif fate == "never opened":
            await self._set_table(heat)
        elif self.is_calm():  # just after a takeover, its table may still be on its way
            for unfinished in await needs.store.read(lambda db: scribe.unfinished(db, {hand_id})):
                needs.post.open(MatchTable.recovered(needs, unfinished))
            for entrant in self.state.people().values():
                self._show_to_table(entrant)

    async def _pass_on(self, entering: Entering) -> None:
        """Someone who is only reading the last sheet may go straight to another room."""
        if (me := self.state.people().get(entering.player_id)) is not None:
            if not self.is_done_with(me):
                raise DeniedError("in_match")
            await self._quit(me)
        if not self.needs.post.send(str(entering.bound_for), replace(entering, leaving=None)):
            raise DeniedError("no_such_room")

    async def _quit(self, me: Entrant) -> None:
        draft = self.draft()
        self.let_quit(draft, draft.entrant(me.number))
        await self.adopt(draft, why="quit")

    def _show_to_table(self, me: Entrant) -> None:
        heat, visit = heat_of(self.state, me), self.gallery.of(str(me.who)).visit
        if heat and heat.hand and visit:
            ticket = Ticket(player_id=str(me.who), visit=visit, persona=self.gallery.persona(me), pledge=None)
            self.needs.post.send(table_address(heat.hand), ticket)

    async def _enter(self, entering: Entering) -> None:
        if entering.player_id not in self.state.people():
            if self.state.kind == "tournament" and self.state.phase != "gathering":
                self.needs.post.send(PORTER, replace(entering, turned_away=self.state.id))
                return
            draft = self.draft()
            await self.adopt(draft, self.admit(draft, entering.player_id))
        await self._hear(Attend(entering.player_id, entering.visit))

    async def _hear(self, letter: Bidden | Pledged | Attend | Gone) -> None:
        if (me := self.state.people().get(letter.player_id)) is None:
            return
        presence = self.gallery.of(letter.player_id)
        match letter:
            case Pledged():
                presence.pledge = letter.pledge
            case Attend(visit=visit):
                presence.visit = visit
                self.gallery.show(self.state)
                self._show_to_table(me)
            case Bidden(request=Watch()):
                self._show_to_table(me)
            case Gone(visit=visit) if visit == presence.visit:
                presence.visit = None
                self.gallery.show(self.state)
            case Bidden(request=Quit()):
                await self._quit(me)
            case Bidden(request=request):
                await self.serve(me, request)

    async def _score(self, hand_id: str) -> None:
        draft = self.draft()
        if (
            draft.phase == "over"
            or (heat := next((one for one in draft.heats if one.hand == hand_id), None)) is None
        ):
            return
        hand = await self.needs.store.read(lambda connection: history.load(connection, hand_id))
        heat.hand, heat.last_hand, chore = None, hand_id, None
        heat.carry = msgspec.json.decode(hand.record).get("next", heat.carry)
        if hand.ending == "played":
            heat.played += 1
            nets = {number: seat.net for number, seat in zip(heat.sitting, hand.seats, strict=True)}
            for number, net in nets.items():
                draft.entrant(number).score += net
            chore = self.scored(draft, heat, tuple(nets[number] for number in heat.numbers))
        pause_ms = rest_ms(self.needs, was_played=hand.ending != "void")
        self._rest_until_ms[hand_id] = self.needs.world.clock.steady_ms() + pause_ms
        self.needs.world.clock.call_later(
            pause_ms, lambda: self.remind(Played(hand_id))
        )  # only to look again
        await self.adopt(draft, chore)

    async def _carry_on(self) -> None:
        before, draft = self.state, self.draft()
        if self.needs.world.clock.steady_ms() - self._changed_ms > IDLE_MS and not self._is_timed():
            for entrant in draft.entrants:
                entrant.quit = True
            await self.adopt(draft)
            return self.needs.post.retire(self)
        chore, absences = self.progress(draft), dict(self.deadlines.absences)
        due = [heat for heat in draft.heats if draft.phase == "playing" and self._is_due(draft, heat)]
        for heat in due:
            heat.hand = self.needs.world.new_dated_id()
            if GAMES[draft.game].rotates:
                heat.turned = heat.played % len(heat.numbers)
        if draft != before:
            await self.adopt(draft, chore)
        elif absences != self.deadlines.absences:
            self.gallery.show(draft)
        playing = [draft.entrant(number).player_id for heat in due for number in heat.numbers]
        moving = tuple(draft.people() if due and draft.kind == "room" else filter(None, playing))
        self._dismiss(before.heats if draft.round != before.round else due, moving, current=False)
        for heat in due:
            await self._set_table(heat)
        return None

    def _is_due(self, draft: State, heat: Heat) -> bool:
        """Someone who is away is waited for, a while. Only a tournament deals while everyone is."""
        absences, now_ms = self.deadlines.absences, self.needs.world.clock.steady_ms()
        last_ms = absences.pop(heat.numbers[0], now_ms + self.absence_ms)
        if draft.is_played_out(heat) or not self.is_rested(heat) or self.needs.store.pauses.causes:
            return False
        people = [one for number in heat.numbers if (one := draft.entrant(number)).player_id]
        here = [self.gallery.is_here(one) for one in people]
        if all(here):
            return True
        if not self.is_calm() or not (draft.kind == "tournament" or any(here)):
            return False
        if now_ms < last_ms:
            absences[heat.numbers[0]] = last_ms
        return now_ms >= last_ms

    def _is_timed(self) -> bool:
        """It is quiet because its start is still to come."""
        return self.state.phase == "gathering" and self.deadlines.start_ms is not None

    def _dismiss(self, heats: list[Heat], moving: tuple[str, ...] = (), *, current: bool = True) -> None:
        for heat in heats:
            for hand_id in filter(None, (heat.last_hand, heat.hand if current else None)):
                self._rest_until_ms.pop(hand_id, None)
                self.needs.post.send(table_address(hand_id), Dismiss(moving))

    async def _set_table(self, heat: Heat) -> None:
        assert heat.hand is not None
        state, gallery = self.state, self.gallery
        seated = [state.entrant(number) for number in heat.sitting]
        watching = [one for one in state.entrants if state.kind == "room" and one.seat is None]
        occasion, secret = await self.shuffle_for(heat)
        # Stacks limit nothing, except in a game that bets them.
        least_stack = GAMES[state.game].least_stack
        cap = state.base * (3 * least_stack if least_stack > 1 else 1_000_000)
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
        fixture = Fixture(
            occasion=occasion,
            game=state.game,
            arena=arena,
            carry=heat.carry,
            sitters=tuple(one.player_id or _stand_in(one) for one in seated),
            members=tuple(
                gallery.send_to_table(one, pledged=one in seated and occasion.shared_deal is None)
                for one in seated + watching
                if one.player_id
            ),
            secret=secret,
            turn_seconds=state.turn_seconds or self.needs.settings.timings[state.game].seconds,
            trusting=tuple(
                one.player_id for one in seated if one.player_id and gallery.take_trust(one.player_id)
            ),
        )
        self.needs.post.open(MatchTable.set_for(self.needs, heat.hand, fixture))


def _stand_in(entrant: Entrant) -> Persona:
    """The bot in this seat. One that replaces a person who quit does not take their name."""
    return entrant.who if isinstance(entrant.who, Persona) else draw(Random(entrant.number))
