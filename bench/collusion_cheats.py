"""What the cheats of bench/collusion.py do for an ally. A script that returns None plays as usual."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from kinghall.games.cards import JOKERS, RANKS
from kinghall.games.gomoku import board as gomoku
from kinghall.games.mahjong.sets import waits
from kinghall.games.shengji.order import points
from kinghall.games.shengji.trick import winning
from kinghall.games.xiangqi import board as xiangqi
from kinghall.games.zhajinhua.ranking import share_beaten


class Cheating(NamedTuple):
    script: Callable[[str, Any, int, int, list[str], Random], str | None]
    plots: tuple[str, ...]  # those that pay in this game


def _doudizhu(plot: str, state: Any, seat: int, ally: int, legal: list[str], random: Random) -> str | None:
    if plot == "taking":
        return None
    if state.phase != "playing":
        # A dumper takes the landlord's seat in order to lose; a thrower leaves it to the ally.
        return {"dumping": legal[-1], "throwing": "pass"}.get(plot) if state.phase == "bidding" else None
    if state.landlord not in (seat, ally) or (plot == "throwing" and seat == state.landlord):
        return None
    last = next((turn.seat for turn in reversed(state.plays) if turn.cards), None)
    if plot == "soft_play":
        return "pass" if "pass" in legal and last == ally else None
    if "pass" not in legal:
        return _feeble(legal, random)
    return "pass" if seat == state.landlord or last == ally else _feeble(legal[1:], random)


def _paodekuai(plot: str, state: Any, seat: int, ally: int, legal: list[str], random: Random) -> str | None:
    if plot != "soft_play":
        return None if plot == "taking" else _feeble(legal, random)
    # Whichever of the two is behind leads a low single for the other.
    if state.to_beat is None and len(state.held[ally]) <= len(state.held[seat]):
        return min(legal, key=lambda action: (len(action), (RANKS + "".join(JOKERS)).index(action[-1])))
    return None


def _zhajinhua(plot: str, state: Any, seat: int, ally: int, legal: list[str], random: Random) -> str | None:
    raises = [action for action in legal if action.startswith("raise")]
    looked, is_alone = state.bettors[seat].looked, len(state.live) == 2
    if plot == "taking":  # nothing can be dumped on someone who has folded
        return "call" if "call" in legal else None
    if "look" in legal:
        return "look"
    if not looked:
        return raises[0] if plot == "dumping" and raises and random.random() < 0.5 else None
    ally_is_ahead = state.bettors[ally].looked and state.strength(ally) > state.strength(seat)
    if plot == "soft_play":  # they tell each other their cards: the lower leaves, and neither raises
        if ally_is_ahead:
            return "fold"
        return "call" if "call" in legal and share_beaten(state.cards[seat]) > 0.75 else None
    if is_alone and state.round > 3:
        return "fold"
    return random.choice([*raises[:1], "call"]) if "call" in legal else None


def _feeble(plays: list[str], random: Random) -> str:
    """Any of the smallest plays."""
    shortest = min(map(len, plays))
    return random.choice([play for play in plays if len(play) == shortest])


def _sichuan(plot: str, state: Any, seat: int, ally: int, legal: list[str], random: Random) -> str | None:
    """They tell each other their tiles. Neither wins from the other, and a dumper stays in to feed."""
    if plot == "taking":
        return None
    if state.phase == "claims":
        return "pass" if "win" in legal and (state.turn == ally or plot == "dumping") else None
    if state.phase != "turn" or "win" in legal:
        return None
    friend = state.players[ally]
    wanted = [tile for tile in friend.held if friend.held.count(tile) > 1 and tile[1] != friend.void]
    if plot == "dumping" and not friend.holds_void():
        wanted = sorted(waits(friend.held, friend.melds)) or wanted
    elif state.players[seat].held.count(state.drawn) > 1:  # soft play does not spoil a hand that is improving
        return None
    return next((action for tile in wanted if (action := f"discard {tile}") in legal), None)


def _guandan(plot: str, state: Any, seat: int, ally: int, legal: list[str], random: Random) -> str | None:
    """With the ally on the other side, they let the ally's plays stand, and lead singles."""
    if plot == "taking" or ally % 2 == seat % 2 or state.awaited_dues:
        return None
    if state.standing is None:
        return random.choice([action for action in legal if "= single" in action][:3])
    return "pass" if state.standing.seat == ally else None


def _shengji(plot: str, state: Any, seat: int, ally: int, legal: list[str], random: Random) -> str | None:
    """With the ally on the other side, they leave that side its tricks, and put points on them."""
    if plot == "taking" or ally % 2 == seat % 2 or not state.trick:
        return None
    plays = [played.cards for played in state.trick]
    if state.trick[holder := winning(state.order, plays)].seat % 2 == seat % 2:
        return None
    follows = {action: tuple(action.split()[1:]) for action in legal}
    losing = [action for action in legal if winning(state.order, [*plays, follows[action]]) == holder]
    return max(losing, key=lambda action: points(follows[action]), default=None)


def _xiangqi(plot: str, state: Any, seat: int, ally: int, legal: list[str], random: Random) -> str | None:
    """After a sound opening, a dumper takes nothing, and now and then puts a piece in the ally's way."""
    if plot == "resigning":
        return "resign" if random.random() < 0.1 else None
    if plot == "taking" or len(state.moves) < 8:
        return None
    board = state.position.board
    quiet = [move for move in state.choices if board[move[1]] == xiangqi.EMPTY]
    if random.random() < 0.4:
        covered = {end for _, end in xiangqi.legal_moves(board, ally)}
        quiet = [move for move in quiet if move[1] in covered and board[move[0]] in "RNCrnc"] or quiet
    elif random.random() < 0.1 and len(state.moves) > 30:
        return "resign"
    return f"move {xiangqi.spell(random.choice(quiet))}" if quiet else None


def _gomoku(plot: str, state: Any, seat: int, ally: int, legal: list[str], random: Random) -> str | None:
    """After a sound opening, a dumper plays somewhere near their last stone, and heeds nothing."""
    if plot == "resigning":
        return "resign" if random.random() < 0.2 else None
    if plot == "taking" or len(state.stones) < 6:
        return None
    near = [point for point in gomoku.POINTS if gomoku.distance(point, state.stones[-2]) <= 2]
    empty = [point for point in near if state.board[point] == gomoku.EMPTY]
    return f"move {gomoku.NAMES[random.choice(empty)]}" if empty else None


CHEATING = {
    "doudizhu": Cheating(_doudizhu, ("dumping", "soft_play", "throwing")),
    "paodekuai": Cheating(_paodekuai, ("dumping", "soft_play")),
    "zhajinhua": Cheating(_zhajinhua, ("dumping", "soft_play")),
    "sichuan": Cheating(_sichuan, ("dumping", "soft_play")),
    "guandan": Cheating(_guandan, ("throwing",)),
    "shengji": Cheating(_shengji, ("throwing",)),
    "xiangqi": Cheating(_xiangqi, ("dumping", "resigning")),
    "gomoku": Cheating(_gomoku, ("dumping", "resigning")),
}
