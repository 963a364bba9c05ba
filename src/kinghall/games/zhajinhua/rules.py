"""The course of a hand: rounds of betting, until one seat is left or the hands are shown."""

import re

from msgspec.structs import replace

from kinghall.games.cards import read_action
from kinghall.games.rules import Prompt, Refusal, Result, Seat, Step, Told
from kinghall.games.zhajinhua.betting import all_in_amount, allowed, objection, price, spell
from kinghall.games.zhajinhua.hand import Ending, Hand
from kinghall.games.zhajinhua.score import score
from kinghall.games.zhajinhua.view import Bet, Compared, Folded, Looked, Move, Paid, Round, Shown, Won

_ACTION = re.compile(r"(call|look|fold|allin)|(raise|compare) (0|[1-9][0-9]{0,8})")


def apply(hand: Hand, seat: Seat, typed: str) -> Step[Hand] | Refusal:
    if hand.ending is not None:
        return Refusal("hand_over")
    if (read := _ACTION.fullmatch(read_action(typed))) is None:
        return Refusal("unknown_action")
    verb, number = read[1] or read[2], int(read[3]) if read[3] else None
    if refusal := objection(hand, seat, verb, number, on_turn=seat == hand.turn):
        return refusal
    match verb, number:
        case "raise", int(chip):
            after = raise_to(hand, seat, chip)
        case "compare", int(rival):
            after = compare(hand, seat, rival)
        case _:
            after = {"call": call, "look": look, "fold": fold, "allin": go_all_in}[verb](hand, seat)
    return Step(after, spell(verb, number), _events(hand, after))


def call(hand: Hand, seat: Seat) -> Hand:
    """跟注: the price, or all that is left if that is less."""
    return next_turn(_pay(hand, seat, "call", min(price(hand, seat), hand.bettors[seat].left)))


def raise_to(hand: Hand, seat: Seat, chip: int) -> Hand:
    """加注: the chip becomes the unit."""
    hand = replace(hand, unit=chip * hand.base)
    return next_turn(_pay(hand, seat, "raise", price(hand, seat)))


def look(hand: Hand, seat: Seat) -> Hand:
    """看牌: the turn does not move."""
    return _noted(hand.with_bettor(seat, looked=True), Looked(seat))


def fold(hand: Hand, seat: Seat) -> Hand:
    """弃牌: out of turn it moves nothing, though it may leave one seat alone."""
    hand = _noted(hand.with_bettor(seat, status="folded"), Folded(seat))
    return next_turn(hand) if seat == hand.turn or len(hand.live) == 1 else hand


def compare(hand: Hand, seat: Seat, rival: Seat) -> Hand:
    """比牌: the lower hand leaves, and on a tie the seat that asked."""
    loser = rival if hand.strength(seat) > hand.strength(rival) else seat
    hand = _pay(hand, seat, "compare", price(hand, seat)).with_bettor(loser, status="beaten")
    return next_turn(_noted(hand, Compared(seat, rival, loser)))


def go_all_in(hand: Hand, seat: Seat) -> Hand:
    """全押: each other live seat answers for the same amount, or folds."""
    amount = all_in_amount(hand)
    return next_turn(_pay(replace(hand, all_in=amount).with_bettor(seat, all_in=True), seat, "allin", amount))


def next_turn(hand: Hand) -> Hand:
    live = hand.live
    if len(live) == 1:
        return replace(hand, ending="last", winners=tuple(live))
    seats = len(hand.bettors)
    later = [seat for seat in live if (seat - hand.dealer) % seats > (hand.turn - hand.dealer) % seats]
    hand = replace(hand, turn=(later or live)[0], turns_taken=hand.turns_taken + 1)
    if hand.all_in is not None:
        return showdown(hand, "all_in") if hand.bettors[hand.turn].all_in else hand
    return hand if later else new_round(hand)


def new_round(hand: Hand) -> Hand:
    """The turn has reached or passed the dealer's seat."""
    if hand.round == hand.options.rounds:
        return showdown(hand, "rounds")
    if any(hand.bettors[seat].left < price(hand, seat) for seat in hand.live):
        return showdown(hand, "short")
    return replace(hand, round=hand.round + 1)


def showdown(hand: Hand, ending: Ending) -> Hand:
    """Equal best hands share, except that the earliest of them to go all in loses."""
    best = max(map(hand.strength, hand.live))
    winners = [seat for seat in hand.live if hand.strength(seat) == best]
    if ending == "all_in" and len(winners) > 1:
        in_order = (move.seat for move in hand.moves if isinstance(move, Paid) and move.bet == "allin")
        winners.remove(next(seat for seat in in_order if seat in winners))
    return replace(hand, ending=ending, winners=tuple(winners))


def prompts(hand: Hand) -> tuple[Prompt, ...]:
    return () if hand.ending else (Prompt(hand.turn, hand.turns_taken),)


def legal(hand: Hand, seat: Seat) -> list[str]:
    return [] if hand.ending else allowed(hand, seat, on_turn=seat == hand.turn)


def result(hand: Hand) -> Result | None:
    return score(hand, hand.ending) if hand.ending else None


def standing_order(hand: Hand, seat: Seat) -> str | None:
    """跟到底 never answers an all-in, which would rob anyone who had looked away."""
    return "call" if seat in hand.live and hand.all_in is None else None


def giving_up(hand: Hand, seat: Seat) -> str | None:
    return "fold" if "fold" in legal(hand, seat) else None


def final_net(hand: Hand, seat: Seat) -> int | None:
    return None if seat in hand.live else -hand.bettors[seat].paid


def _pay(hand: Hand, seat: Seat, bet: Bet, amount: int) -> Hand:
    bettor = hand.bettors[seat]
    hand = hand.with_bettor(seat, left=bettor.left - amount, paid=bettor.paid + amount)
    return _noted(hand, Paid(seat, bet, amount, hand.unit))


def _noted(hand: Hand, move: Move) -> Hand:
    return replace(hand, moves=(*hand.moves, move))


def _events(before: Hand, after: Hand) -> tuple[Told, ...]:
    events = [Told(move) for move in after.moves[len(before.moves) :]]
    if after.round != before.round:
        events.append(Told(Round(after.round)))
    seats = range(len(after.cards))
    for seat in seats:
        shown = Shown(seat, after.cards[seat])
        if after.may_know(None, seat):
            events.append(Told(shown))
        elif learners := [
            one for one in seats if after.may_know(one, seat) and not before.may_know(one, seat)
        ]:
            events.append(Told(shown, frozenset(learners)))
    if after.ending is not None:
        events.append(Told(Won(after.winners)))
    return tuple(events)
