"""Gomoku has no cards."""


def known_cards(record, viewer):
    return set()
