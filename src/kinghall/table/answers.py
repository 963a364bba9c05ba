"""What a table does about people coming and going, and about every request of theirs but an action."""

from typing import TYPE_CHECKING, Any

from kinghall.games.rules import Refusal
from kinghall.protocol import notices, requests
from kinghall.protocol.addresses import player_address
from kinghall.protocol.messages import Attend, Gone, Released, TableRequest, Ticket
from kinghall.protocol.requests import Join, Leave, Request
from kinghall.runtime.actor import Effects
from kinghall.table.members import Member

if TYPE_CHECKING:
    from kinghall.table.table import Table


def hear(table: "Table", effects: Effects[Any], message: TableRequest | Attend | Gone) -> None:
    members, member = table.members, table.members.find(message.player_id)
    request = message.request if isinstance(message, TableRequest) else None
    join = request if isinstance(request, Join) else None
    if member is None and not isinstance(message, Gone):
        members.release(effects, message.player_id, join)
    if member is None or effects.state is None:  # before its first hand, nobody has been told of it
        return
    match request or message:
        case Join() | Leave() if not effects.state.has_stake(member.seat):
            members.release(effects, member.player_id, join)
        case Attend() | Join():
            _welcome(table, effects, member, message.session)
        case Leave(unless_dealt=True):
            _welcome(table, effects, member, message.session)
            members.tell(effects, member, notices.Refused("dealt_in", {}))
        case Leave():
            _see_off(table, effects, member)
        case Gone() if members.behind(message):
            member.session = None
        case _ if request is not None and members.behind(message):
            refusal, request_id = _serve(table, effects, member, request), requests.id_of(request)
            members.show_changes(effects)
            if refusal is not None:
                members.tell(effects, member, notices.Refused(refusal.code, refusal.params, request_id))
            elif request_id is not None:
                members.tell(effects, member, notices.Taken(request_id))
            return
    members.show_changes(effects)


def admit(table: "Table", effects: Effects[Any], ticket: Ticket) -> None:
    """A newcomer watches until the next deal."""
    member = table.members.find(ticket.player_id) or table.members.add(Member.of(ticket))
    if effects.state is None:
        member.session = ticket.session
    else:
        _welcome(table, effects, member, ticket.session)


def _welcome(table: "Table", effects: Effects[Any], member: Member, session: str) -> None:
    if member.seat is not None and effects.state.pilots[member.seat] == "absent":
        table.pilot(effects, member.seat, "person")
    member.session, member.left, member.told, member.idle_hands = session, False, None, 0
    table.members.show_changes(effects)
    table.show(effects, member)


def _see_off(table: "Table", effects: Effects[Any], member: Member) -> None:
    """To the lobby, in mid-hand. Looking in again does not deal them into the next."""
    assert member.seat is not None
    member.left, member.leaving, member.session = True, True, None
    table.walk_away(effects, member.seat)
    if effects.state.has_stake(member.seat):
        effects.send(player_address(member.player_id), Released(table.address, unfinished=True))


def _serve(table: "Table", effects: Effects[Any], member: Member, request: Request) -> Refusal | None:
    hand, seat = effects.state, member.seat
    match request:
        case requests.Sync():
            table.show(effects, member)
        case requests.Beat():
            table.members.tell(effects, member, notices.Pulse(member.told or 0))
        case requests.Ready():
            member.pledge, member.people_only = request.pledge, request.people_only
        case requests.Proceed():
            member.proceeds = request.hand == hand.id and hand.result is not None
        case requests.Stay(on):
            member.leaving = not on
        case _ if seat is None:
            return Refusal("not_seated")
        case requests.Reveal():
            return table.reveal(effects, member, seat, request)
        case requests.Say(phrase):
            for listener in table.members:
                table.members.tell(effects, listener, notices.Said(seat, phrase))
        case requests.Throw():
            return table.throw(effects, member, seat, request)
        case requests.Trust() if not hand.game.trustee:
            return Refusal("no_trustee")
        case requests.Trust(on):
            table.pilot(effects, seat, "trustee" if on else "person")
        case requests.Standing(True) if not (hand.prompts and hand.game.standing_order(hand.state, seat)):
            return Refusal("no_standing_order")
        case requests.Standing(on) if on or hand.pilots[seat] == "standing":
            table.pilot(effects, seat, "standing" if on else "person")
    return None
