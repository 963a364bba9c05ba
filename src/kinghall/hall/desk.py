"""Answers the pages at a table."""

from collections.abc import Callable

from kinghall.games.rules import Refusal
from kinghall.hall.company import Company, Member
from kinghall.hall.dealer import Dealer
from kinghall.hall.letters import Asked, Attend, Gone
from kinghall.hall.notices import Pulse, Said, Taken
from kinghall.hall.requests import (
    Act,
    Beat,
    Join,
    Leave,
    Proceed,
    Ready,
    Request,
    Reveal,
    Say,
    Standing,
    Stay,
    Sync,
    Trust,
    id_of,
)


class Desk:
    def __init__(self, company: Company, dealer: Dealer, next_in_ms: Callable[[], int | None]) -> None:
        self._company = company
        self._dealer = dealer
        self._next_in_ms = next_in_ms

    async def answer(self, member: Member, letter: Attend | Gone | Asked) -> None:
        hand = self._dealer.hand
        staked = hand.has_stake(hand.seat_of(member.player_id))
        match letter:
            case Attend():
                await self.welcome(member, letter.visit)
            case Asked(request=Join()) if staked:
                await self.welcome(member, letter.visit)
            case Asked(request=Join() as join):
                self._company.release(member.player_id, join)
            case Asked(request=Leave()) if staked:
                await self._see_off(member)
            case Asked(request=Leave()):
                self._company.release(member.player_id)
            case Gone() if letter.visit == member.visit:
                member.visit = None
            case Asked(request=Act() as act) if letter.visit == member.visit:
                await self._act(member, act)
            case Asked(request=request) if letter.visit == member.visit:
                if refusal := await self._serve(member, request):
                    self._company.refuse(member, refusal, id_of(request))
                elif (switch_id := id_of(request)) is not None:
                    self._company.tell(member, Taken(switch_id))
        self._company.show_presence(self._dealer.hand)

    async def _act(self, member: Member, act: Act) -> None:
        seat = self._dealer.hand.seat_of(member.player_id)
        if refusal := Refusal("not_seated") if seat is None else await self._dealer.act(seat, act):
            self._company.refuse(member, refusal, act.id)

    async def welcome(self, member: Member, visit: str) -> None:
        dealer = self._dealer
        seat = dealer.hand.seat_of(member.player_id)
        if seat is not None and dealer.hand.pilots[seat] == "absent":
            await dealer.pilot(seat, "person")
        member.visit, member.left, member.told, member.idle_hands = visit, False, None, 0
        self._company.show_presence(dealer.hand)
        dealer.show(member, self._next_in_ms())

    async def _see_off(self, member: Member) -> None:
        seat = self._dealer.hand.seat_of(member.player_id)
        assert seat is not None
        await self._dealer.walk_away(seat)
        if seat in self._dealer.hand.left:
            self._company.release_paid(member)
        else:
            self._company.let_go(member)

    async def _serve(self, member: Member, request: Request) -> Refusal | None:
        dealer = self._dealer
        seat = dealer.hand.seat_of(member.player_id)
        match request:
            case Sync():
                dealer.show(member, self._next_in_ms())
            case Beat():
                self._company.tell(member, Pulse(member.told or 0))
            case Ready(pledge, people_only):
                member.pledge, member.people_only = pledge, people_only
            case Proceed(hand):
                member.proceeds = hand == dealer.hand.id and dealer.hand.result is not None
            case Stay(on):
                member.leaving = not on
                self._company.show_switches(dealer.hand)
            case _ if seat is None:
                return Refusal("not_seated")
            case Say(phrase):
                for listener in self._company:
                    self._company.tell(listener, Said(seat, phrase))
            case Reveal():
                return await dealer.reveal(member, seat, request)
            case Trust(on):
                return await dealer.trust(seat, on)
            case Standing(on):
                return await dealer.stand(seat, on)
        return None
