"""What a seat may do: move on its turn, and at any time resign, make an offer or answer one."""

from typing import TypeAlias

from msgspec.structs import replace

from kinghall.games.rules import Event, Prompt, Refusal, Result, Seat, Step, Told
from kinghall.games.xiangqi import repetition
from kinghall.games.xiangqi.board import PIECES, Move, legal_moves, reach, read_move, spell
from kinghall.games.xiangqi.hand import Hand, ending, score
from kinghall.games.xiangqi.notation import ply_of
from kinghall.games.xiangqi.view import Concluded, Declined, Offer, Offered, Outcome, Retracted, Stepped

Verdict: TypeAlias = Step[Hand] | Refusal

ANY_TIME = ("resign", "draw", "undo", "allow", "decline")
MOST_OFFERS = 3  # of each kind, from each seat


def legal(hand: Hand, seat: Seat) -> list[str]:
    on_turn = [f"move {spell(move)}" for move in hand.choices] if seat == hand.position.turn else []
    return on_turn + [word for word in (*ANY_TIME, "timeout") if isinstance(apply(hand, seat, word), Step)]


def apply(hand: Hand, seat: Seat, action: str) -> Verdict:
    if hand.outcome is not None:
        return Refusal("hand_over")
    rival = 1 - seat
    match action.lower().split(maxsplit=2):
        case ["move", _] | ["timeout"] if seat != hand.position.turn:
            return Refusal("not_your_turn")
        case ["move", text] if move := read_move(text[:2] + text[2:].removeprefix("-")):
            return _move(hand, seat, move)
        case ["resign" | "timeout" as word]:
            return _concluded(hand, word, Outcome(rival, word))
        case ["draw"] if hand.offer == Offer(rival, "draw"):
            return _concluded(hand, "draw", Outcome(None, "agreement"))
        case ["draw"]:
            return _offer(hand, Offer(seat, "draw"))
        case ["undo"]:
            return _ask_to_undo(hand, seat)
        case ["allow"] if hand.offer == Offer(rival, "undo"):
            return _take_back(hand, rival)
        case ["decline"] if hand.offer is not None and hand.offer.seat == rival:
            return _step(replace(hand, offer=None), "decline", Declined(seat))
        case ["allow" | "decline"]:
            return Refusal("no_offer")
    return Refusal("malformed")


def prompts(hand: Hand) -> tuple[Prompt, ...]:
    return () if hand.outcome else (Prompt(hand.position.turn, hand.decision),)


def result(hand: Hand) -> Result | None:
    return None if hand.outcome is None else score(hand, hand.outcome)


def _move(hand: Hand, seat: Seat, move: Move) -> Verdict:
    board = hand.position.board
    if move not in hand.choices:
        if board[move[0]] not in PIECES[seat]:
            return Refusal("not_your_piece")
        return Refusal("exposes_general" if move[1] in reach(board, move[0]) else "cannot_reach")
    position = hand.position.after(move)
    ply = ply_of(board, move)
    hand = replace(
        hand,
        positions=(*hand.positions, position),
        moves=(*hand.moves, move),
        plies=(*hand.plies, ply),
        choices=tuple(legal_moves(position.board, position.turn)),
        decision=hand.decision + 1,
        # A move turns down the rival's offer, and gives up one's own wish to take back.
        offer=hand.offer if hand.offer == Offer(seat, "draw") else None,
    )
    hand, action, outcome = _cautioned(hand), f"move {ply.move}", ending(hand)
    stepped = Stepped(seat, ply, position.fen(), hand.spelled_choices, hand.offer, hand.caution)
    return _concluded(hand, action, outcome, stepped) if outcome else _step(hand, action, stepped)


def _offer(hand: Hand, offer: Offer) -> Verdict:
    if hand.offer is not None:
        return Refusal("offer_stands")
    if hand.offers.count(offer) >= MOST_OFFERS:
        return Refusal("too_many_offers")
    return _step(replace(hand, offer=offer, offers=(*hand.offers, offer)), offer.kind, Offered(offer))


def _ask_to_undo(hand: Hand, seat: Seat) -> Verdict:
    if not hand.setup.options.take_back:
        return Refusal("no_take_back")
    return (
        Refusal("nothing_to_undo") if _before_last_move(hand, seat) < 0 else _offer(hand, Offer(seat, "undo"))
    )


def _before_last_move(hand: Hand, seat: Seat) -> int:
    return len(hand.moves) - (2 if hand.position.turn == seat else 1)


def _take_back(hand: Hand, seat: Seat) -> Verdict:
    """悔棋: the seat's last move is undone, and so is any reply to it."""
    kept = _before_last_move(hand, seat)
    position = hand.positions[kept]
    hand = replace(
        hand,
        positions=hand.positions[: kept + 1],
        moves=hand.moves[:kept],
        plies=hand.plies[:kept],
        choices=tuple(legal_moves(position.board, seat)),
        decision=hand.decision + 1,
        offer=None,
    )
    hand = _cautioned(hand)
    return _step(hand, "allow", Retracted(kept, position.fen(), hand.spelled_choices, hand.caution))


def _cautioned(hand: Hand) -> Hand:
    return replace(hand, caution=repetition.caution(hand.positions, hand.moves, hand.revision))


def _concluded(hand: Hand, action: str, outcome: Outcome, *before: Event) -> Step[Hand]:
    hand = replace(hand, outcome=outcome, choices=(), offer=None, caution=None)
    return _step(hand, action, *before, Concluded(outcome))


def _step(hand: Hand, action: str, *events: Event) -> Step[Hand]:
    return Step(hand, action, tuple(map(Told, events)))
