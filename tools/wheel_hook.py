"""Builds the client and the bots' kernels into the wheel. A host needs neither Node.js nor a compiler."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

GAMES_NEED = ("msgspec", "charset-normalizer")


class BuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        sys.path.insert(0, self.root)
        from tools import kernels

        groups: dict[str, list[str]] = self.metadata.config["dependency-groups"]
        # The client's list of games is read from the specs, which import these.
        for_games = [one for one in self.metadata.core.dependencies if one.startswith(GAMES_NEED)]
        return for_games + ([] if kernels.has_cc() else groups["compiler"])

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path[:0] = [self.root, str(Path(self.root, "src"))]
        from packaging.tags import platform_tags

        from tools import kernels

        kernels.build()  # first, since a game may load its kernel when it is imported
        from tools import client

        client.build()
        # ctypes loads a kernel into any Python, but only on this platform.
        platform = next(tag for tag in platform_tags() if not tag.startswith(("manylinux", "musllinux")))
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")
