"""What a person of bench/collusion.py means to play: by rules of thumb, or else as a cheap house bot does."""

from collections.abc import Callable
from random import Random
from typing import Any

from kinghall.games.doudizhu.choices import options
from kinghall.games.paodekuai.plays import playable
from kinghall.games.shedding.hints import suggest
from kinghall.games.shedding.native import turns_to_go
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import TWO, at_least, from_rank, size, spell
from kinghall.games.spec import GameSpec
from kinghall.games.xiangqi import bot as xiangqi
from kinghall.games.xiangqi.board import spell as spell_move
from kinghall.games.zhajinhua.ranking import share_beaten

NEARLY_OUT_CARDS = 3
CHEAP_BOTS = {"novice": "novice", "adept": "novice", "master": "adept"}
RUNGS = {"novice": 1, "adept": 2, "master": 2}
FORCE = {"R": 9, "C": 4, "N": 4, "P": 1}


def by_thumb(game: GameSpec, state: Any, seat: int, level: str, random: Random) -> str:
    if game.id not in THUMBS:
        return by_house_bot(game, state, seat, level, random)
    legal = game.rules.legal(state, seat)
    return THUMBS[game.id](state, seat, level, legal, random) if legal[1:] else legal[0]


def by_house_bot(game: GameSpec, state: Any, seat: int, level: str, random: Random) -> str:
    return game.bot(game.rules.view(state, seat), CHEAP_BOTS[level], random)


def _doudizhu(state: Any, seat: int, level: str, legal: list[str], random: Random) -> str:
    held = state.tallies[seat]
    if state.phase != "playing":
        strength = size(from_rank(held, TWO)) + 2 * size(at_least(held, 4))
        guess = strength + random.gauss(0, 1 if level == "novice" else 0.4)
        return legal[-1] if guess > (2.5 if state.phase == "bidding" else 4) else "pass"
    rivals = [at for at in range(3) if (at == state.landlord) != (seat == state.landlord)]
    turns = turns_to_go(has_landlord=True)
    plays = suggest(held, options(held, state.to_beat, state.strict), turns, leading=state.to_beat is None)
    if state.to_beat is not None and plays[0].cards != held:
        leader = next(turn.seat for turn in reversed(state.plays) if turn.cards)
        if leader not in rivals and (level != "novice" or plays[0].top >= TWO or random.random() < 0.5):
            return "pass"
    return _shed(state, held, plays, rivals, turns, level, legal, random)


def _paodekuai(state: Any, seat: int, level: str, legal: list[str], random: Random) -> str:
    rivals = [at for at in range(len(state.held)) if at != seat]
    turns = turns_to_go(has_landlord=False)
    plays = suggest(state.turn.hand, playable(state.turn), turns, leading=state.to_beat is None)
    return _shed(state, state.turn.hand, plays, rivals, turns, level, legal, random)


def _shed(
    state: Any,
    held: int,
    plays: list[Play],
    rivals: list[int],
    turns: Callable[[int], int],
    level: str,
    legal: list[str],
    random: Random,
) -> str:
    """A novice takes one of the first hints. An adept keeps a hand whole, and a master also blocks."""
    play, fewest = plays[0], min(len(state.held[rival]) for rival in rivals)
    if play.cards == held:
        pass
    elif level == "novice":
        play = random.choice(plays[:2]) if random.random() < 0.3 else play
    elif fewest > NEARLY_OUT_CARDS:
        if "pass" in legal and (play.is_bomb or turns(held - play.cards) > turns(held)):
            return "pass"
    elif level == "master":
        play = max(plays, key=lambda one: (not one.is_bomb, size(one.cards) != fewest, one.top))
    return "play " + spell(play.cards)


def _zhajinhua(state: Any, seat: int, level: str, legal: list[str], random: Random) -> str:
    """A novice misjudges a hand and stays too long. The better players count their rivals, and bluff."""
    raises = [action for action in legal if action.startswith("raise")][:1]
    duels = [action for action in legal if action.startswith("compare")]
    stay = next((action for action in ("call", "allin") if action in legal), "fold")
    if not state.bettors[seat].looked:
        if "look" in legal and random.random() < 0.25 + 0.15 * state.round:
            return "look"
        return raises[0] if raises and random.random() < 0.05 else stay
    share = share_beaten(state.cards[seat]) + random.gauss(0, 0.15 if level == "novice" else 0.05)
    needed = 0.4 if level == "novice" else 0.45 + 0.05 * len(state.live)
    if share < needed + 0.02 * state.round:
        return stay if random.random() < (0.1 if level == "master" else 0.04) else "fold"
    if raises and share > 0.8 and random.random() < 0.4:
        return raises[0]
    return random.choice(duels) if duels and random.random() < 0.12 * state.round else stay


def _xiangqi(state: Any, seat: int, level: str, legal: list[str], random: Random) -> str:
    """The ladder's lowest rungs, which look one move ahead. They resign a game that looks lost."""
    board = state.position.board
    red_lead = sum(worth * (board.count(kind) - board.count(kind.lower())) for kind, worth in FORCE.items())
    behind = red_lead if seat else -red_lead
    if behind >= (9 if len(state.moves) < 60 else 1) and random.random() < 0.3:
        return "resign"
    rung = xiangqi.LADDER[RUNGS[level]]
    return f"move {spell_move(xiangqi.search(state.position, list(state.choices), set(), rung, random))}"


THUMBS = {"doudizhu": _doudizhu, "paodekuai": _paodekuai, "zhajinhua": _zhajinhua, "xiangqi": _xiangqi}
