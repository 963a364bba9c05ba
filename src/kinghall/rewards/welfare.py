"""一键领取: every claim that takes no choice and costs nothing, made in one transaction."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from msgspec import Struct

from kinghall.config.rewards import ASSETS, Asset
from kinghall.rewards import checkin, chest, gifts, inbox, login, tasks, tree
from kinghall.rewards.occasion import Claim, Occasion, Ordinal, Outcome
from kinghall.world import DeniedError

MOST_CHESTS = 100  # at one tap, since they keep for ever and every table waits for the transaction

Collector: TypeAlias = Callable[[Occasion], Outcome]


class CollectAll(Claim, frozen=True):
    number: Ordinal


class WelfareScreen(Struct, frozen=True):
    number: int  # of the next collection
    waiting: int  # the rewards that it would take


def look(now: Occasion) -> WelfareScreen:
    return WelfareScreen(now.get("collections"), len(list(_waiting(now))))


def collect(now: Occasion, claim: CollectAll) -> Outcome:
    """Each reward keeps its own posting. One that a cap refuses is left waiting."""
    if claim.number == now.get("collections") - 1:
        paid = {asset: amount for asset in ASSETS if (amount := now.get(f"collected {asset}"))}
        return Outcome(prize=paid, fresh=False)
    if claim.number != now.get("collections"):
        raise DeniedError("expired")
    outcomes, denials, dice = [], [], now.dice()
    for collector in list(_waiting(now)):
        try:
            with now.connection.begin_nested():
                outcomes.append(collector(replace(now, seed=dice.getrandbits(128))))
        except DeniedError as denial:
            denials.append(denial)
    if not outcomes:
        raise denials[0] if denials else DeniedError("not_ready")
    prize: Counter[Asset] = sum((Counter(outcome.prize) for outcome in outcomes), Counter())
    now.add("collections")
    for asset in ASSETS:
        now.put(f"collected {asset}", prize[asset])
    return Outcome(prize={asset: prize[asset] for asset in ASSETS if prize[asset]})


def _waiting(now: Occasion) -> Iterator[Collector]:
    greeting, chests = login.look(now), chest.look(now)
    if not greeting.newcomer_taken:
        yield partial(login.take_newcomer_gift, _claim=login.TakeNewcomerGift())
    if not greeting.daily_taken:
        yield partial(login.take_daily_gift, claim=login.TakeDailyGift(now.today))
    if checkin.is_due(now):
        yield partial(checkin.sign, claim=checkin.CheckIn(now.today))
    for number in range(chests.number, chests.number + min(chests.ready, MOST_CHESTS)):
        yield partial(chest.open_chest, claim=chest.OpenChest(number))
    for task in tasks.look(now).tasks:
        if task.done == task.goal and not task.taken:
            yield partial(tasks.finish, claim=tasks.FinishTask(task.id, task.start_ms))
    if tree.is_due(now):
        yield partial(tree.shake, claim=tree.ShakeTree(tree.look(now).number))
    for drop_ms in gifts.waiting(now):
        yield partial(_open_pack, drop_ms=drop_ms)
    for letter in inbox.look(now).mail:
        if letter.content.prize and not letter.opened:
            yield partial(inbox.open_mail, claim=inbox.OpenMail(letter.id))


def _open_pack(now: Occasion, drop_ms: int) -> Outcome:
    """The player's own share. The others stay in the pack, for their friends."""
    code = gifts.take_pack(now, gifts.TakePack(drop_ms)).code
    assert code is not None
    return gifts.take_share(now, gifts.TakeShare(code))
