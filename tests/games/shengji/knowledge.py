"""Which cards a viewer may know, worked out from the record alone and not by the game's own code."""

from collections import Counter

from tests.games.shengji.judge import Referee

_followed = {}


def _follow(record):
    """The second referee after the record's actions. Tests go move by move, so the last one is kept."""
    deal, actions = {**record, "actions": None}, record["actions"]
    if _followed.get("deal") != deal or _followed["actions"] != actions[: len(_followed["actions"])]:
        _followed.update(deal=deal, actions=[], referee=Referee(record))
    for seat, action in actions[len(_followed["actions"]) :]:
        assert _followed["referee"].take(seat, action), action
    _followed["actions"] = list(actions)
    return _followed["referee"]


def _shown(record):
    """For each seat, the cards that everyone has seen it hold."""
    bid, played = [Counter() for _ in range(4)], [Counter() for _ in range(4)]
    for seat, action in record["actions"]:
        verb, *cards = action.partition(" @ ")[0].split()
        if verb == "bid":
            bid[seat] |= Counter(cards)
        elif verb == "play":
            played[seat].update(cards)
    return bid, played


def known_cards(record, viewer):
    referee = _follow(record)
    if referee.net is not None:
        return set(record["kitty"]).union(*record["hands"])
    bid, played = _shown(record)
    own = () if viewer is None else record["hands"][viewer][: referee.dealt]
    seen = 0 if referee.judge is None else 8 if viewer == referee.dealer else referee.bid is None
    return set(own).union(*bid, *played, record["kitty"][:seen])


def hidden_places(deck, record, viewer):
    """Those whose cards can be exchanged and leave the actions legal. `test_secrecy.py` changes the burial.

    Seeing one copy of a card says nothing of where its twin is.
    """
    referee = _follow(record)
    if referee.net is not None:
        return []
    bid, played = _shown(record)
    named, hidden = [one | other for one, other in zip(bid, played, strict=True)], []
    if referee.buried:
        named[referee.dealer] = bid[referee.dealer] | (played[referee.dealer] + Counter(referee.buried))
    # Before the first action, a record does not say how far a table's clock has dealt.
    dealt = referee.dealt if record["actions"] else 25
    for at, card in enumerate(deck):
        seat = at // 25 if at < 100 else referee.dealer if referee.judge else None
        if seat is None or (at < 100 and at % 25 >= dealt):
            hidden.append(at)
            continue
        named[seat][card] -= 1
        is_turned = at == 100 and referee.bid is None
        is_betrayed = referee.judge and referee.judge.suit[card] in referee.betrayed
        if seat != viewer and named[seat][card] < 0 and not is_turned and not is_betrayed:
            hidden.append(at)
    return hidden


def lists_all(hand):
    """Bids, and answers to a single. Elsewhere `legal` may be a sample."""
    return hand.trump is None or (len(hand.trick) > 0 and len(hand.trick[0].cards) == 1)
