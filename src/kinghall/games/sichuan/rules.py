"""Sichuan Mahjong as a state machine. A table pauses at each tile on offer, and a record goes straight on."""

from msgspec.structs import replace

from kinghall.games.cards import read_action
from kinghall.games.mahjong.tiles import PLACE, SUITS, in_order, plainly
from kinghall.games.rules import Carry, Prompt, Refusal, Result, Seat, Step
from kinghall.games.sichuan import choices, claims, opening, turns
from kinghall.games.sichuan.hand import SEATS, Hand, has_chosen

VERBS = {
    "swap": ("swap",),
    "void": ("void",),
    "turn": ("discard", "kong", "win"),
    "claims": ("win", "kong", "pung", "pass"),
}
COUNTERS = ("mahjongs", "self_draws", "kongs", "one_suits", "seven_pairs")


def prompts(hand: Hand) -> tuple[Prompt, ...]:
    """An id counts only what everyone has seen, and so says nothing of who had a claim."""
    seen = 2 + len(hand.draws) + len(hand.discards) + sum(len(player.melds) for player in hand.players)
    match hand.phase:
        case "swap" | "void":
            waiting = (seat for seat, player in enumerate(hand.players) if not has_chosen(hand, player))
            return tuple(Prompt(seat, int(hand.phase == "void")) for seat in waiting)
        case "turn":
            return (Prompt(hand.turn, seen),)
        case "claims":
            return tuple(Prompt(seat, seen, private=True) for seat in claims.awaited(hand))
    return ()


def legal(hand: Hand, seat: Seat) -> list[str]:
    if all(prompt.seat != seat for prompt in prompts(hand)):
        return []
    player = hand.players[seat]
    match hand.phase:
        case "swap":
            return [" ".join(("swap", *three)) for three in choices.swaps(player.held)]
        case "void":
            return [f"void {suit}" for suit in SUITS]
        case "turn":
            tiles = choices.discards(player.held, player.void, hand.drawn if player.has_won else None)
            return [*player.choices, *(f"discard {tile}" for tile in tiles)]
    return list(player.choices)


def apply_and_pause(hand: Hand, seat: Seat, typed: str) -> Step[Hand] | Refusal:
    verb, *words = [plainly(word) for word in read_action(typed).split()] or [""]
    tiles = in_order(words) if all(word in PLACE for word in words) else tuple(words)
    action, allowed = " ".join((verb, *tiles)), legal(hand, seat)
    if action not in allowed:
        return (
            _refusal(hand, seat, verb, tiles)
            if allowed
            else Refusal("hand_over" if hand.phase == "over" else "not_your_turn")
        )
    match hand.phase, verb:
        case "claims", _:
            hand = claims.answer(hand, seat, action)
        case _, "swap":
            hand = opening.swap(hand, seat, tiles)
        case _, "void":
            hand = opening.name_void(hand, seat, SUITS["mps".index(tiles[0])])
        case _, "discard":
            hand = turns.offer(hand, tiles[0])
        case _, "kong":
            hand = turns.kong(hand, tiles[0])
        case _:
            hand = turns.win(hand)
    return Step(replace(hand, told=()), action, hand.told)


def is_paused(hand: Hand) -> bool:
    return hand.phase == "claims"


def resume(hand: Hand) -> Step[Hand]:
    hand = claims.close(hand)
    return Step(replace(hand, told=()), "", hand.told)


def apply(hand: Hand, seat: Seat, typed: str) -> Step[Hand] | Refusal:
    step = apply_and_pause(hand, seat, typed)
    if isinstance(step, Refusal) or not is_paused(step.state) or prompts(step.state):
        return step
    later = resume(step.state)
    return Step(later.state, step.action, step.events + later.events)


def _refusal(hand: Hand, seat: Seat, verb: str, tiles: tuple[str, ...]) -> Refusal:
    player = hand.players[seat]
    if verb not in VERBS[hand.phase]:
        return Refusal("not_now")
    if verb == "discard" and len(tiles) == 1 and tiles[0] in player.held:
        return Refusal("locked" if player.has_won else "void_first")
    return Refusal(f"cannot_{verb}")


def result(hand: Hand) -> Result | None:
    if hand.phase != "over":
        return None
    net = tuple(player.net for player in hand.players)
    return Result(
        net=net,
        sides=tuple(range(SEATS)),
        places=tuple(1 if gain > 0 else 2 if gain == 0 else 3 for gain in net),
        reason="three_won" if sum(map(hand.is_in_play, range(SEATS))) == 1 else "empty_wall",
        counters=tuple(_counters(hand, seat) for seat in range(SEATS)),
    )


def _counters(hand: Hand, seat: Seat) -> dict[str, int]:
    wins = [(won, value) for won, value in zip(hand.wins, hand.values, strict=True) if won.seat == seat]
    counts = (
        len(wins),
        sum(won.giver is None for won, _ in wins),
        sum(meld.kind != "pung" for meld in hand.players[seat].melds),
        any("one_suit" in value.patterns for _, value in wins),
        any("seven_pairs" in value.patterns for _, value in wins),
    )
    return {name: int(count) for name, count in zip(COUNTERS, counts, strict=True) if count}


def final_net(hand: Hand, seat: Seat) -> int | None:
    return None if hand.is_in_play(seat) else hand.players[seat].net


def opener(drawn: Seat, carry: Carry) -> Seat:
    return int(carry.get("dealer", drawn))


def carry(hand: Hand) -> Carry:
    return {"dealer": hand.dealer if hand.next_dealer is None else hand.next_dealer}
