"""The table that a competition's stage shows."""

from sqlalchemy import Connection

from kinghall.competitions.competition import Competition
from kinghall.competitions.service import open_matches
from kinghall.matches import state as states


def featured_hand(connection: Connection, competition: Competition) -> tuple[int, str] | None:
    """The organiser's table and its hand, or while that table is not playing, the first one that is."""
    match_ids = open_matches(connection, competition)
    for table in sorted(match_ids, key=lambda one: one != competition.featured):
        [heat] = states.latest(connection, match_ids[table]).heats
        if hand_id := heat.hand or heat.last_hand:
            return table, hand_id
    return None
