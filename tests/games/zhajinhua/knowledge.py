"""Which cards a viewer may know, worked out from the record alone and not by the game's own views."""

from kinghall.games.records import referee


def known_cards(record, viewer):
    hands, actions = record["hands"], record["actions"]
    if "net" not in referee(record):
        return set(hands[viewer]) if [viewer, "look"] in actions else set()
    duels = [{seat, int(action[-1])} for seat, action in actions if action.startswith("compare")]
    seats = {viewer}.union(*(duel for duel in duels if viewer in duel)) - {None}
    departures = len(duels) + sum(action == "fold" for _, action in actions)
    if departures < len(hands) - 1:
        seats |= _never_left(record)
    return {card for seat in seats for card in hands[seat]}


def _never_left(record):
    """Whoever could still act before the last action, and did not leave by it."""
    *earlier, (actor, last) = record["actions"]
    could_act = {int(seat) for seat in referee({**record, "actions": earlier})["legal"]}
    seats = could_act | {seat for seat, action in earlier if action == "allin"}
    if last == "fold":
        return seats - {actor}
    if last.startswith("compare"):
        return seats - {actor if _loses_duel(record["hands"], actor, int(last[-1])) else int(last[-1])}
    return seats


def _loses_duel(hands, seat, rival):
    actions = [[0, "call"], [1, "call"]] * 2 + [[0, "compare 1"]]
    duel = {"game": "zhajinhua", "hands": [hands[seat], hands[rival]], "stacks": [9, 9], "actions": actions}
    return referee(duel)["net"][0] < 0
