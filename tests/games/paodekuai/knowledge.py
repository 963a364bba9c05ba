"""Which cards a viewer may know, worked out from the record alone and not by the game's own code."""


def known_cards(record, viewer):
    """With two seats, the sixteen cards out of play are never among them."""
    played = {card for _, action in record["actions"] for card in action.split()[1:]}
    if any(set(hand) <= played for hand in record["hands"]):
        return {card for hand in record["hands"] for card in hand}
    return played if viewer is None else played | set(record["hands"][viewer])
