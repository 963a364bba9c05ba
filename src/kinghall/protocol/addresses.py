"""An actor is reached by its address, never as an object."""

from kinghall.games.arena import ArenaId

ONLINE_COUNTS = "online"
PROJECTIONS = "projections"
SLOW_PROJECTIONS = "slow projections"
MATCH_REGISTRY = "registry"
TOURNAMENT_REGISTRY = "tournaments"  # the whole hall has one, so that each contest's match opens once
ROUND_CLOCKS = "round clocks"
PEERS = "peers:"  # before an address that every node has: on all the other nodes


def player_address(player_id: str) -> str:
    return f"player:{player_id}"


def table_address(table_id: str) -> str:
    return f"table:{table_id}"


def match_address(match_id: str) -> str:
    return f"match:{match_id}"


def arena_address(game: str, arena: ArenaId) -> str:
    return f"arena:{game}:{arena}"


def spawner_address(node: str) -> str:
    return f"spawner:{node}"
