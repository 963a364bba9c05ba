"""The course of a hand: bidding, doubling, then play until someone is out."""

from typing import TypeAlias

from msgspec.structs import replace

from kinghall.games.cards import RANKS, read_action
from kinghall.games.doudizhu import bidding, wilds
from kinghall.games.doudizhu.bidding import SEATS
from kinghall.games.doudizhu.choices import actions
from kinghall.games.doudizhu.hand import Hand
from kinghall.games.doudizhu.hints import hints, hints_with_wilds
from kinghall.games.doudizhu.plays import judge
from kinghall.games.doudizhu.score import score
from kinghall.games.doudizhu.view import Answered, Crowned, Doubled, DoudizhuView, Opened
from kinghall.games.rules import Carry, Prompt, Refusal, Result, Seat, Step, Told
from kinghall.games.shedding.holding import holding, tally_of
from kinghall.games.shedding.naming import Named, by_ranks, pick, read_names, understand
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Tally
from kinghall.games.shedding.turns import Revealed, lay, put

Outcome: TypeAlias = Step[Hand] | Refusal

WORDS = frozenset({"pass", "bid 1", "bid 2", "bid 3", "call", "grab", "double"})
VOIDS_ALLOWED = 2


def prompts(hand: Hand) -> tuple[Prompt, ...]:
    """A prompt's id counts the turns before it, with the whole round of doubling as one."""
    match hand.phase:
        case "playing":
            return (Prompt(hand.turn, len(hand.bids) + 1 + len(hand.plays)),)
        case "bidding":
            return (Prompt(hand.turn, len(hand.bids), forced=_forced_bid(hand)),)
        case "doubling":
            waiting = (seat for seat in range(SEATS) if hand.answers[seat] is None)
            return tuple(Prompt(seat, len(hand.bids), quick=True) for seat in waiting)
        case "over":
            return ()


def legal(hand: Hand, seat: Seat) -> list[str]:
    return _on_turn(hand, seat) + ["open"] * bool(_open_times(hand, seat))


def _on_turn(hand: Hand, seat: Seat) -> list[str]:
    if hand.phase == "playing" and seat == hand.turn and hand.wild is not None:
        plays = wilds.options(hand.tallies[seat], hand.wild, hand.to_beat, hand.strict)
        return ["pass"] * (hand.to_beat is not None) + [wilds.action(play, hand.wild) for play in plays]
    if hand.phase == "playing" and seat == hand.turn:
        return actions(hand.dealt[seat] & hand.unplayed, hand.to_beat, hand.strict)
    if not _awaits(hand, seat):
        return []
    return ["pass", "double"] if hand.phase == "doubling" else list(bidding.words(hand.options, hand.bids))


def apply(hand: Hand, seat: Seat, typed: str) -> Outcome:
    typed, equals, stands = (typed, "", "") if hand.wild is None else read_action(typed).partition("=")
    action = understand(typed)
    if equals and not (stands and isinstance(action, Named)):
        return Refusal("unknown_action")
    if hand.phase == "playing" and seat == hand.turn:
        if isinstance(action, Named):
            return play(hand, seat, action, stands)
        if action == "pass":
            return pass_turn(hand, seat)
    if hand.phase == "over":
        return Refusal("hand_over")
    if action == "open":
        return lay_open(hand, seat)
    if isinstance(action, str) and action not in WORDS:
        return Refusal("unknown_action")
    if not _awaits(hand, seat):
        return Refusal("not_your_turn")
    match hand.phase, action:
        case "bidding", str(word):
            return speak(hand, seat, word)
        case "doubling", "pass" | "double" as word:
            return answer(hand, seat, word)
    return Refusal("wrong_phase")


def speak(hand: Hand, seat: Seat, action: str) -> Outcome:
    """The last claim stands when the bidding ends. If all pass, it is the first open hand's, or void."""
    if isinstance(heard := bidding.hear(hand.options, hand.bids, seat, action), Refusal):
        return heard
    bids, speaker, landlord = heard
    word, told = bids[-1].word, Told(bids[-1])
    if speaker is not None:
        return Step(replace(hand, turn=speaker, bids=bids), word, (told,))
    if landlord is None and not hand.opened:
        return Step(replace(hand, phase="over", bids=bids), word, (told,))
    landlord = hand.opened[0].seat if landlord is None else landlord
    crowned = Crowned(landlord, hand.kitty, "" if hand.wild is None else RANKS[hand.wild])
    return Step(crown(replace(hand, bids=bids), landlord), word, (told, Told(crowned)))


def lay_open(hand: Hand, seat: Seat) -> Outcome:
    if not (times := _open_times(hand, seat)):
        return Refusal("wrong_phase")
    opened = Opened(seat, hand.held[seat], times)
    return Step(replace(hand, opened=(*hand.opened, opened)), "open", (Told(opened),))


def _open_times(hand: Hand, seat: Seat) -> int:
    """明牌: ×3 before the seat has spoken in the bidding, and for the landlord ×2 before the lead."""
    if not hand.options.open or hand.plays or any(one.seat == seat for one in hand.opened):
        return 0
    if hand.phase == "bidding":
        return 3 if all(bid.seat != seat for bid in hand.bids) else 0
    return 2 if seat == hand.landlord else 0


def crown(hand: Hand, landlord: Seat) -> Hand:
    """The landlord takes the three cards, and leads."""
    cards = hand.dealt[landlord] + holding(hand.kitty)
    return replace(
        hand,
        phase="doubling" if hand.options.doubling else "playing",
        landlord=landlord,
        turn=landlord,
        dealt=put(hand.dealt, landlord, cards),
    )


def answer(hand: Hand, seat: Seat, action: str) -> Outcome:
    """加倍: the answers are shown together, so waiting gains nothing."""
    hand = replace(hand, answers=put(hand.answers, seat, action == "double"))
    if None in hand.answers:
        return Step(hand, action, (Told(Answered(seat)),))
    return Step(replace(hand, phase="playing"), action, (Told(Answered(seat)), Told(Doubled(hand.doubles))))


def pass_turn(hand: Hand, seat: Seat) -> Outcome:
    """不出: the leader must play, and after two passes the last seat to play leads again."""
    if hand.to_beat is None:
        return Refusal("must_lead")
    passed = lay(seat, 0)
    to_beat = hand.to_beat if hand.plays[-1].cards else None
    hand = replace(hand, turn=(seat + 1) % SEATS, plays=hand.plays + passed.turns, to_beat=to_beat)
    return Step(hand, passed.action, passed.events)


def play(hand: Hand, seat: Seat, named: Named, stands: str) -> Outcome:
    """出牌: whoever empties their hand ends it, and the cards left are shown."""
    held = hand.dealt[seat] & hand.unplayed
    if isinstance(cards := pick(held, named), Refusal):
        return cards
    if isinstance(made := _judge(hand, tally_of(cards), stands), Refusal):
        return made
    laid = lay(seat, cards, "" if hand.wild is None else wilds.stands_in(made, hand.wild))
    hand = replace(
        hand,
        turn=(seat + 1) % SEATS,
        plays=hand.plays + laid.turns,
        to_beat=made,
        unplayed=hand.unplayed - cards,
        kinds=(*hand.kinds, made.kind),
    )
    if cards != held:
        return Step(hand, laid.action, laid.events)
    return Step(replace(hand, phase="over"), laid.action, (*laid.events, Told(Revealed(hand.held))))


def _judge(hand: Hand, cards: Tally, stands: str) -> Play | Refusal:
    if hand.wild is None:
        return judge(cards, hand.to_beat, hand.strict)
    named = read_names(stands) if stands else Named()
    if named.fault or named.cards:
        return Refusal("cannot_stand")
    return wilds.judge(cards, sum(named.layers), hand.wild, hand.to_beat, hand.strict)


def result(hand: Hand) -> Result | None:
    return score(hand) if hand.phase == "over" else None


def on_timeout(hand: Hand, seat: Seat) -> str:
    """A seat passes. A leader may not, and makes the first play that 提示 would offer."""
    if hand.phase != "playing" or hand.to_beat is not None:
        return "pass"
    if hand.wild is None:
        return by_ranks(hints(hand.tallies[seat], None, hand.strict)[0].cards)
    return wilds.action(hints_with_wilds(hand.tallies[seat], hand.wild, None, hand.strict)[0], hand.wild)


def opener(drawn: Seat, carry: Carry) -> Seat:
    return int(carry.get("first", drawn))


def carry(hand: Hand) -> Carry:
    """A void hand is dealt again from the next seat."""
    if hand.landlord is None:
        return {"first": (hand.first + 1) % SEATS, "voids": hand.voids + 1}
    return {}


def _awaits(hand: Hand, seat: Seat) -> bool:
    if hand.phase == "doubling":
        return 0 <= seat < SEATS and hand.answers[seat] is None
    return seat == hand.turn and hand.phase != "over"


def _forced_bid(hand: Hand) -> str | None:
    """After two void hands in a row, the table does not let a third seat pass."""
    if hand.voids >= VOIDS_ALLOWED and [bid.word for bid in hand.bids] == ["pass", "pass"]:
        return "bid 1" if hand.options.bidding == "points" else "call"
    return None


def retell(view: DoudizhuView, action: str) -> str:
    """A pass is 不叫, 不抢, 不加倍 or 不出."""
    if action != "pass" or view.phase == "playing":
        return action
    if view.phase == "doubling":
        return "no_double"
    return "no_grab" if "grab" in bidding.words(view.options, view.bids) else "no_call"
