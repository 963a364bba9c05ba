"""What a seat may do on any board: move on its turn, and at any time resign, make an offer or answer one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from msgspec.structs import replace

from kinghall.games.boardgame.hand import BoardHand
from kinghall.games.boardgame.view import Concluded, Declined, Offer, Offered, Outcome
from kinghall.games.rules import Event, Prompt, Refusal, Seat, Step, Told

HandT = TypeVar("HandT", bound=BoardHand)

ANY_TIME = ("resign", "draw", "undo", "allow", "decline")
MOST_OFFERS = 3  # of each kind, from each seat

REASONS = {
    "hand_over": "the game is over",
    "not_your_turn": "it is the other side's turn",
    "offer_stands": "an offer awaits its answer",
    "too_many_offers": f"a side may make {MOST_OFFERS} offers of each kind in a game",
    "no_take_back": "moves are taken back only under the option `take_back`",
    "nothing_to_undo": "the side has made no move",
    "no_offer": "the other side has made no such offer",
}


@dataclass(frozen=True, kw_only=True)
class Arbiter(Generic[HandT]):
    """A game gives its moves, and gets `legal`, `apply` and `prompts`."""

    verbs: tuple[str, ...]  # of the game's own actions, each of which takes one more word
    turn: Callable[[HandT], Seat]
    moves: Callable[[HandT], list[str]]  # the actions of the seat on turn
    move: Callable[[HandT, str, str], Step[HandT] | Refusal]  # given the verb and its word
    can_undo: Callable[[HandT, Seat], bool]
    take_back: Callable[[HandT, Seat], tuple[HandT, Event]]  # the seat's last move, and any reply to it
    cleared: Callable[[HandT], HandT]  # of what only a game in play has

    def prompts(self, hand: HandT) -> tuple[Prompt, ...]:
        return () if hand.outcome else (Prompt(self.turn(hand), hand.decision),)

    def legal(self, hand: HandT, seat: Seat) -> list[str]:
        on_turn = self.moves(hand) if hand.outcome is None and seat == self.turn(hand) else []
        words = (*ANY_TIME, "timeout")
        return on_turn + [word for word in words if isinstance(self.apply(hand, seat, word), Step)]

    def apply(self, hand: HandT, seat: Seat, action: str) -> Step[HandT] | Refusal:
        if hand.outcome is not None:
            return Refusal("hand_over")
        rival = 1 - seat
        match action.lower().split(maxsplit=2):
            case [verb, word] if verb in self.verbs:
                return self.move(hand, verb, word) if seat == self.turn(hand) else Refusal("not_your_turn")
            case ["timeout"] if seat != self.turn(hand):
                return Refusal("not_your_turn")
            case ["resign" | "timeout" as word]:
                return self.concluded(hand, word, Outcome(rival, word))
            case ["draw"] if hand.offer == Offer(rival, "draw"):
                return self.concluded(hand, "draw", Outcome(None, "agreement"))
            case ["draw"]:
                return _offer(hand, Offer(seat, "draw"))
            case ["undo"]:
                return self._ask_to_undo(hand, seat)
            case ["allow"] if hand.offer == Offer(rival, "undo"):
                hand, retracted = self.take_back(hand, rival)
                return step(replace(hand, decision=hand.decision + 1, offer=None), "allow", retracted)
            case ["decline"] if hand.offer is not None and hand.offer.seat == rival:
                return step(replace(hand, offer=None), "decline", Declined(seat))
            case ["allow" | "decline"]:
                return Refusal("no_offer")
        return Refusal("malformed")

    def concluded(self, hand: HandT, action: str, outcome: Outcome, *before: Event) -> Step[HandT]:
        hand = replace(self.cleared(hand), outcome=outcome, offer=None)
        return step(hand, action, *before, Concluded(outcome))

    def _ask_to_undo(self, hand: HandT, seat: Seat) -> Step[HandT] | Refusal:
        if not hand.setup.options.take_back:
            return Refusal("no_take_back")
        return _offer(hand, Offer(seat, "undo")) if self.can_undo(hand, seat) else Refusal("nothing_to_undo")


def moved(hand: HandT, seat: Seat) -> HandT:
    """A move turns down the rival's offer, and gives up one's own wish to take back."""
    offer = hand.offer if hand.offer == Offer(seat, "draw") else None
    return replace(hand, decision=hand.decision + 1, offer=offer)


def plies_to_undo(seat: Seat, turn: Seat) -> int:
    """悔棋: the seat's last move is undone, and so is any reply to it."""
    return 2 if turn == seat else 1


def time_out(_hand: BoardHand, _seat: Seat) -> str:
    return "timeout"


def reply(offer: Offer | None, seat: Seat | None, would_draw: Callable[[Seat], bool]) -> str | None:
    """A bot's answer to its rival's offer. It lets any move be taken back."""
    if offer is None or seat is None or seat == offer.seat:
        return None
    return "allow" if offer.kind == "undo" else "draw" if would_draw(seat) else "decline"


def step(hand: HandT, action: str, *events: Event) -> Step[HandT]:
    return Step(hand, action, tuple(map(Told, events)))


def _offer(hand: HandT, offer: Offer) -> Step[HandT] | Refusal:
    if hand.offer is not None:
        return Refusal("offer_stands")
    if hand.offers.count(offer) >= MOST_OFFERS:
        return Refusal("too_many_offers")
    return step(replace(hand, offer=offer, offers=(*hand.offers, offer)), offer.kind, Offered(offer))
