"""What the hall's actors are given. They may ask it things; what they do, they return as effects."""

from dataclasses import dataclass, field

from kinghall.bots.pool import Bots
from kinghall.bots.programs import Programs
from kinghall.config.settings import Settings
from kinghall.meters import Timings
from kinghall.runtime.runtime import Runtime
from kinghall.store.pauses import Pauses
from kinghall.store.todos import Preparation, Projection
from kinghall.world import World


@dataclass(frozen=True, kw_only=True)
class Services:
    settings: Settings
    world: World
    router: Runtime  # for who is where
    pauses: Pauses
    bots: Bots  # with the host's engines
    house_bots: Bots  # without
    programs: Programs
    projections: dict[str, Projection]
    slow_projections: dict[str, Preparation]
    pace: float  # multiplies the pauses that exist only for the eye
    actions: Timings = field(default_factory=Timings)
