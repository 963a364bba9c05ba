"""Which of the other nodes holds each actor, as they have announced it."""

from collections import defaultdict
from collections.abc import Iterable


class Directory:
    def __init__(self) -> None:
        self._nodes: dict[str, str] = {}
        self._addresses: defaultdict[str, set[str]] = defaultdict(set)

    def node_of(self, address: str) -> str | None:
        return self._nodes.get(address)

    def nodes(self) -> set[str]:
        return set(self._addresses)

    def sizes(self) -> dict[str, int]:
        return {node: len(addresses) for node, addresses in self._addresses.items()}

    def add(self, node: str, address: str) -> None:
        self._nodes[address] = node
        self._addresses[node].add(address)

    def remove(self, node: str, address: str) -> None:
        self._addresses[node].discard(address)
        if self._nodes.get(address) == node:
            del self._nodes[address]

    def forget(self, nodes: Iterable[str]) -> set[str]:
        """Returns the addresses that were theirs."""
        lost = {
            one for node in nodes for one in self._addresses.pop(node, ()) if self._nodes.get(one) == node
        }
        for address in lost:
            del self._nodes[address]
        return lost
