"""The people in a match who are here now, and what they are told."""

from msgspec import Struct

from kinghall.hall.company import Member
from kinghall.hall.letters import Tell, player_address
from kinghall.hall.matches import notices
from kinghall.hall.matches.letters import match_address
from kinghall.hall.matches.state import Entrant, Heat, State
from kinghall.hall.needs import Needs
from kinghall.hall.notices import BaseNotice
from kinghall.players import guests
from kinghall.players.persona import Persona


class Presence(Struct):
    visit: str | None = None
    pledge: str | None = None
    trusts: bool = False  # in the next hand, which is a redeal


class Deadlines(Struct):
    """In steady time, since the wall's can step. A restart sets them again."""

    start_ms: int | None = None
    poll_ms: int = 0
    absences: dict[int, int] = {}  # by a heat's first number: when it deals without those who are away


class Gallery:
    """None of this is stored: pages say it again when they return, and names are looked up afresh."""

    def __init__(self, needs: Needs, match_id: str, deadlines: Deadlines) -> None:
        self._needs = needs
        self._deadlines = deadlines
        self._address = match_address(match_id)
        self._personas: dict[str, Persona] = {}
        self._present: dict[str, Presence] = {}

    def of(self, player_id: str) -> Presence:
        return self._present.setdefault(player_id, Presence())

    def is_here(self, entrant: Entrant) -> bool:
        return entrant.player_id is not None and self.of(entrant.player_id).visit is not None

    def persona(self, entrant: Entrant) -> Persona:
        return self._personas[entrant.who] if isinstance(entrant.who, str) else entrant.who

    async def learn_names(self, state: State) -> None:
        ids = [
            one.who for one in state.entrants if isinstance(one.who, str) and one.who not in self._personas
        ]
        if ids:
            self._personas |= await self._needs.store.read(
                lambda db: {one: guests.find(db, one).persona for one in ids}
            )

    def send_to_table(self, entrant: Entrant, *, pledged: bool) -> Member:
        """A pledge serves one header."""
        assert isinstance(entrant.who, str)
        presence = self.of(entrant.who)
        pledge, presence.pledge = (presence.pledge, None) if pledged else (None, presence.pledge)
        return Member(entrant.who, self.persona(entrant), presence.visit, pledge)

    def take_trust(self, player_id: str) -> bool:
        presence = self.of(player_id)
        trusts, presence.trusts = presence.trusts, False
        return trusts

    def tell(self, player_id: str, notice: BaseNotice, visit: str | None = None) -> None:
        if visit := visit or self.of(player_id).visit:
            self._needs.post.send(player_address(player_id), Tell(self._address, visit, notice))

    def show(self, state: State) -> None:
        contenders = tuple(map(self._contender, state.entrants))
        for player_id, entrant in state.people().items():
            self.tell(player_id, self._notice(state, entrant, contenders))

    def _contender(self, entrant: Entrant) -> notices.Contender:
        persona = self.persona(entrant)
        return notices.Contender(
            number=entrant.number,
            name=persona.name,
            avatar=persona.avatar,
            bot=isinstance(entrant.who, Persona),
            online=self.is_here(entrant),
            left=entrant.quit,
            seat=entrant.seat,
            ready=entrant.ready,
            muted=entrant.muted,
            score=entrant.score,
            place=entrant.place,
            prize=entrant.prize,
        )

    def _notice(self, state: State, me: Entrant, contenders: tuple[notices.Contender, ...]) -> notices.Match:
        heat, titled, deadlines = heat_of(state, me), state.tournament, self._deadlines
        poll = notices.Poll(tuple(state.agreed), tuple(state.refused), self._until(deadlines.poll_ms) or 0)
        return notices.Match(
            id=state.id,
            kind=state.kind,
            code=state.code if state.kind == "room" else "",
            title=titled.title if titled else "",
            title_en=titled.title_en if titled else "",
            game=state.game,
            rules=state.rules,
            base=state.base,
            bots=state.bots,
            seats=state.seats,
            hands=state.hands,
            played=heat.played if heat else 0,
            round=state.round,
            phase=state.phase,
            dissolved=state.dissolved,
            watchable=state.watchable,
            me=me.number,
            owner=state.owner,
            contenders=contenders,
            table=tuple(heat.sitting) if heat else (),
            sheet=tuple(state.sheet),
            poll=poll if state.agreed else None,
            starts_in_ms=self._until(deadlines.start_ms) if state.phase == "gathering" else None,
            at_table=state.phase == "playing" and heat is not None and heat.hand is not None,
            waits_ms=self._until(deadlines.absences.get(heat.numbers[0])) if heat and not heat.hand else None,
        )

    def _until(self, steady_ms: int | None) -> int | None:
        return None if steady_ms is None else max(0, steady_ms - self._needs.world.clock.steady_ms())


def heat_of(state: State, entrant: Entrant) -> Heat | None:
    """Where the entrant plays, or in a room watches."""
    return next(
        (heat for heat in state.heats if entrant.number in heat.numbers or state.kind == "room"), None
    )
