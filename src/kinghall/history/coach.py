"""复盘: the master's opinion of one seat's decisions in a finished hand."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from kinghall.bots.workers import Workers
from kinghall.games.appraisal import Prospect
from kinghall.games.registry import GAMES
from kinghall.history.replays import Decisions
from kinghall.world import DeniedError

MOST_MARKS = 3
LEAST_COST = 0.25  # in bases; less than this is within the noise of the estimate
MOST_WAITING = 4  # a page gives up after 12 seconds
NICENESS = 10  # tables come first


class Remark(Struct, frozen=True):
    step: int  # the replay's frames before the decision
    taken: Prospect
    best: Prospect
    cost: float  # in bases, or 0 if too small to be sure of
    marked: bool


class Review(Struct, frozen=True):
    remarks: tuple[Remark, ...]


def review(decisions: Decisions) -> Review:
    """A hand always gets the same review, and each decision is judged from the view that the seat had."""
    game = GAMES[decisions.game]
    assert game.appraise is not None
    appraisals = {
        step: appraisal
        for step, view, action in decisions.made
        if (appraisal := game.appraise(view, action, Random(f"{decisions.hand} {step}")))
    }
    losses = {step: one.best.gain - one.taken.gain for step, one in appraisals.items()}
    costs = {step: loss if loss >= LEAST_COST else 0 for step, loss in losses.items()}
    worst = sorted(costs, key=lambda step: -costs[step])[:MOST_MARKS]
    views = {step: view for step, view, _ in decisions.made}

    def told(step: int, prospect: Prospect) -> Prospect:
        return replace(prospect, action=game.retell(views[step], prospect.action))

    return Review(
        tuple(
            Remark(
                step,
                told(step, one.taken),
                told(step, one.best),
                costs[step],
                step in worst and costs[step] > 0,
            )
            for step, one in appraisals.items()
        )
    )


class Coach:
    """Thinks in a process of its own, so that no bot waits for a review."""

    def __init__(self) -> None:
        self._workers = Workers(1, NICENESS)

    async def review(self, decisions: Decisions) -> Review:
        if GAMES[decisions.game].appraise is None:
            raise DeniedError("no_such_hand")
        if self._workers.unanswered >= MOST_WAITING:
            raise DeniedError("slow_down", seconds=10)
        return await self._workers.run(review, decisions)

    def close(self) -> None:
        self._workers.close()
