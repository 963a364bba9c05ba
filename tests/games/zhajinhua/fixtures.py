"""The server's prices and hand names in one position, for the client's tests."""

from kinghall.games.zhajinhua.betting import all_in_amount, price


def position(hand, seat, refused, random):
    return {
        "price": price(hand, seat),
        "all_in": all_in_amount(hand),
        "cards": hand.cards[seat],
        "kind": hand.strength(seat).kind,
    }
