"""Which cards a viewer may know, worked out from the record alone and not by the game's own code."""


def known_cards(record, viewer):
    words = [action for _, action in record["actions"] if action != "open"]
    opened = [seat for seat, action in record["actions"] if action == "open"]
    known = {card for seat, hand in enumerate(record["hands"]) if seat in (viewer, *opened) for card in hand}
    if _has_landlord(words) or (opened and words[:3] == ["pass"] * 3):
        known |= set(record["kitty"])
    played = {
        card for word in words if word.startswith("play") for card in word.partition("=")[0].split()[1:]
    }
    if _someone_is_out(record, played, opened):
        return {card for pile in (*record["hands"], record["kitty"]) for card in pile}
    return known | played


def lists_all(hand):
    """A wild card may also stand for a card that the seat holds."""
    return hand.wild is None


def _has_landlord(words):
    if "bid 3" in words:
        return True
    turns = 4 if "grab" in words[:3] else 3
    return len(words) >= turns and words[:3] != ["pass"] * 3


def _someone_is_out(record, played, opened):
    landlord = [seat for seat, word in record["actions"] if word.startswith(("bid", "call", "grab"))][-1:]
    landlord = landlord or opened[:1]
    hands = (hand + record["kitty"] * (landlord == [seat]) for seat, hand in enumerate(record["hands"]))
    return any(set(hand) <= played for hand in hands)
