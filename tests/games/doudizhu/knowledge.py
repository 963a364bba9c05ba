"""Which cards a viewer may know, worked out from the record alone and not by the game's own code."""


def known_cards(record, viewer):
    words = [action for _, action in record["actions"]]
    known = set() if viewer is None else set(record["hands"][viewer])
    if _has_landlord(words):
        known |= set(record["kitty"])
    played = {card for word in words if word.startswith("play") for card in word.split()[1:]}
    if _someone_is_out(record, played):
        return {card for pile in (*record["hands"], record["kitty"]) for card in pile}
    return known | played


def _has_landlord(words):
    if "bid 3" in words:
        return True
    turns = 4 if "grab" in words[:3] else 3
    return len(words) >= turns and words[:3] != ["pass"] * 3


def _someone_is_out(record, played):
    landlord = [seat for seat, word in record["actions"] if word.startswith(("bid", "call", "grab"))][-1:]
    hands = (hand + record["kitty"] * (landlord == [seat]) for seat, hand in enumerate(record["hands"]))
    return any(set(hand) <= played for hand in hands)
