"""Every reward's screen, red dot and claims, and the summary that the lobby shows."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from sqlalchemy import select

from kinghall.clubs.membership import has_applicants_for
from kinghall.config.rewards import Effect, EventRules, NoticeRules, Surface
from kinghall.players import friends, naming, ranks, returning
from kinghall.rewards import (
    bag,
    checkin,
    chest,
    events,
    gifts,
    inbox,
    login,
    quiz,
    rentals,
    shop,
    statement,
    tasks,
    tree,
    welfare,
)
from kinghall.rewards.doubling import doubled_until_ms
from kinghall.rewards.occasion import Claim, Occasion, Outcome
from kinghall.store.schema import balances, players
from kinghall.wallet import escrow

SCREENS: dict[str, Callable[[Occasion], Struct]] = {
    "welfare": welfare.look,
    "login": login.look,
    "checkin": checkin.look,
    "chest": chest.look,
    "tasks": tasks.look,
    "tree": tree.look,
    "quiz": quiz.look,
    "gifts": gifts.look,
    "shop": shop.look,
    "bag": bag.look,
    "events": events.look,
    "mail": inbox.look,
    "statement": statement.look,
}

_DOTS: dict[str, Callable[[Occasion], bool]] = {
    "login": login.is_due,
    "checkin": checkin.is_due,
    "chest": chest.is_due,
    "tasks": tasks.is_due,
    "tree": tree.is_due,
    "quiz": quiz.is_due,
    "gifts": gifts.is_due,
    "shop": shop.is_due,
    "events": events.is_due,
    "mail": inbox.is_due,
}

CLAIMS: dict[type[Claim], Callable[[Occasion, Any], Outcome]] = {
    welfare.CollectAll: welfare.collect,
    login.TakeNewcomerGift: login.take_newcomer_gift,
    login.TakeDailyGift: login.take_daily_gift,
    checkin.CheckIn: checkin.sign,
    checkin.MendDay: checkin.sign,
    chest.OpenChest: chest.open_chest,
    tasks.FinishTask: tasks.finish,
    tree.WaterTree: tree.water,
    tree.ShakeTree: tree.shake,
    quiz.AnswerQuiz: quiz.answer,
    gifts.TakePack: gifts.take_pack,
    gifts.TakeShare: gifts.take_share,
    shop.Buy: shop.buy,
    bag.UseItem: bag.use,
    bag.Rename: bag.rename,
    bag.WearBack: bag.wear,
    rentals.WearRental: rentals.wear,
    inbox.OpenMail: inbox.open_mail,
}

# With rewards off a player can still get back to a table, read their mail, and spend or use what they have.
WITHOUT_REWARDS = (
    quiz.AnswerQuiz,
    inbox.OpenMail,
    shop.Buy,
    bag.UseItem,
    bag.Rename,
    bag.WearBack,
    rentals.WearRental,
)


class Summary(Struct, frozen=True, kw_only=True):
    now_ms: int  # every time here is on the server's clock
    name: str
    gold: int
    bag: dict[str, int]  # 元宝 and items
    card_back: str | None
    table: Surface | None
    effect: Effect | None
    counter_until_ms: int
    doubled_until_ms: int | None
    rank: int | None  # the highest this season, in any game
    dots: tuple[str, ...]  # the screens with something to claim
    has_rewards: bool
    friend_asks: bool
    club_asks: bool  # someone waits to be let into a club that they run
    has_named: bool  # or their first name is still free
    needs_code: bool  # a guest with something to lose, and no way back to it
    stale_ms: int  # when time alone may change this


def summary(now: Occasion) -> Summary:
    player = now.connection.execute(select(players).filter_by(id=now.player_id)).one()
    owned = now.connection.execute(select(balances).filter_by(player_id=now.player_id))
    bag = {row.asset: row.amount for row in owned if row.amount and row.asset != "gold"}
    growing, until_ms = tree.look(now), doubled_until_ms(now)
    scheduled: list[EventRules | NoticeRules] = [*now.rules.events.values(), *now.rules.notices.values()]
    whens = [rules.when for rules in scheduled if rules.when]
    edges = [
        edge for when in whens for window in now.calendar.windows(when, now.now_ms, 0) for edge in window
    ]
    changes = [gifts.next_drop_ms(now), growing.ripe_ms, quiz.look(now).opens_ms, until_ms or 0, *edges]
    changes += rentals.running(now).values()
    has_rewards = now.settings.has_rewards
    return Summary(
        now_ms=now.now_ms,
        name=player.name,
        gold=escrow.gold(now.connection, now.player_id),
        bag=bag,
        card_back=player.card_back if player.card_back in bag else None,  # the host may have taken it back
        table=rentals.table(now),
        effect=rentals.effect(now),
        counter_until_ms=now.get("counter"),
        doubled_until_ms=until_ms,
        rank=ranks.best(now.connection, now.player_id, ranks.season_of(now.today)),
        dots=tuple(
            name
            for name, is_due in _DOTS.items()
            if (has_rewards or name in ("quiz", "mail")) and is_due(now)
        ),
        has_rewards=has_rewards,
        friend_asks=friends.is_asked(now.connection, now.player_id),
        club_asks=has_applicants_for(now.connection, now.player_id),
        has_named=naming.has_chosen(now.connection, now.player_id),
        needs_code=returning.is_at_risk(now.connection, now.player_id),
        stale_ms=min(moment for moment in changes if moment > now.now_ms),
    )
