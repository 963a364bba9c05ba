"""What a player is shown of the tournaments and of duplicate before entering one."""

from datetime import timedelta

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, func, select

from kinghall.config.contests import DuplicateRules, TournamentRules
from kinghall.config.schedule import Window
from kinghall.config.settings import Settings
from kinghall.matches import duplicate
from kinghall.matches.duplicate import DuplicateDay
from kinghall.matches.registry import gathering_code
from kinghall.matches.tournament import attempt_name
from kinghall.players import daily_counts
from kinghall.store.schema import matches, members

DAYS_AHEAD = 366


class Billing(Struct, frozen=True):
    id: str
    rules: TournamentRules
    sign_up: Window | None  # now or next, for one with a schedule; it starts at the end
    waiting: int
    entries_left: int  # today


class Programme(Struct, frozen=True, kw_only=True):
    now_ms: int
    tournaments: tuple[Billing, ...]
    duplicate: DuplicateRules
    barred: str | None  # the code of the reason why the player cannot play today's set
    day_ends_ms: int
    today: DuplicateDay
    yesterday: DuplicateDay


def programme(connection: Connection, settings: Settings, me: str, now_ms: int) -> Programme:
    calendar = settings.calendar
    day = calendar.day(now_ms)

    def billing(name: str, rules: TournamentRules) -> Billing:
        code = (gathering_code(name, rules, calendar, now_ms) or ("",))[0]
        waiting = select(func.count()).select_from(members).join(matches, matches.c.id == members.c.match_id)
        made = daily_counts.of(connection, me, attempt_name(name), day.isoformat())
        sign_up = next(calendar.windows(rules.when, now_ms, DAYS_AHEAD), None) if rules.when else None
        return Billing(
            name,
            rules,
            sign_up,
            connection.scalar(waiting.where(matches.c.code == code)) or 0,
            max(0, rules.per_day - made),
        )

    billings = (
        billing(name, rules)
        for name, rules in settings.tournaments.items()
        if rules.game in settings.open_arenas
    )
    denied = duplicate.objection(connection, settings.duplicate, me, day.isoformat())
    terms = duplicate.terms_of(connection, settings, day.isoformat())
    return Programme(
        now_ms=now_ms,
        tournaments=tuple(one for one in billings if one.sign_up or one.rules.when is None),
        duplicate=replace(settings.duplicate, game=terms.game, deals=terms.deals, bots=terms.bots),
        barred="game_closed" if terms.game not in settings.open_arenas else denied.code if denied else None,
        day_ends_ms=calendar.today(now_ms).end_ms,
        today=duplicate.results(connection, day.isoformat(), me, ended=False),
        yesterday=duplicate.results(connection, (day - timedelta(1)).isoformat(), me, ended=True),
    )
