"""复式: everyone plays the day's deals from the same seat against the same bots, so that luck cancels."""

import hashlib
from bisect import bisect_left, bisect_right
from collections import defaultdict
from random import Random
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, select

from kinghall.config.contests import DuplicateRules
from kinghall.config.settings import Settings
from kinghall.fair.header import pledge
from kinghall.games.arena import Level
from kinghall.matches.match import Chore, Match
from kinghall.matches.state import Heat, State
from kinghall.players import accounts, daily_counts, tallies
from kinghall.runtime.actor import Effects, Failed
from kinghall.store.database import insert_new
from kinghall.store.schema import duplicate_scores, duplicate_sets, players
from kinghall.table.entries import Occasion
from kinghall.table.seating import new_bot
from kinghall.world import DeniedError

ATTEMPT = "duplicate"
SHOWN = 50


class Duplicator(Struct, frozen=True):
    place: int
    name: str
    avatar: int
    permille: int  # of the others' results on the same deals that this player beat; a tie counts half
    mine: bool


class DuplicateDay(Struct, frozen=True, kw_only=True):
    day: str
    commitment: str | None  # None until someone has played
    secret: str | None  # opened when the day ends
    finishers: int
    leaders: tuple[Duplicator, ...]
    me: Duplicator | None


class Terms(Struct, frozen=True):
    """What everyone plays on one day. The first entrant fixes them, whatever the host changes later."""

    game: str
    deals: int
    rules: dict[str, Any]
    bots: Level
    turn_seconds: int | None


def terms_of(connection: Connection, settings: Settings, day: str) -> Terms:
    kept = connection.execute(select(duplicate_sets).filter_by(day=day)).first()
    if kept is not None and kept.terms is not None:
        return msgspec.json.decode(kept.terms, type=Terms)
    begun = kept or settings.duplicate  # schema 9 kept only the game and the number of deals
    rules, turn_seconds = settings.arenas[begun.game][0].rules, settings.timings[begun.game].seconds
    return Terms(begun.game, begun.deals, rules, settings.duplicate.bots, turn_seconds)


def objection(connection: Connection, rules: DuplicateRules, player_id: str, day: str) -> DeniedError | None:
    if accounts.of(connection, player_id) is None:
        return DeniedError("needs_account")
    if (
        sum(counts.get("hands", 0) for counts in tallies.of(connection, player_id).values())
        < rules.least_hands
    ):
        return DeniedError("needs_history", hands=rules.least_hands)
    return DeniedError("daily_cap", cap=1) if daily_counts.of(connection, player_id, ATTEMPT, day) else None


def results(connection: Connection, day: str, me: str, *, ended: bool) -> DuplicateDay:
    kept = connection.execute(select(duplicate_sets).filter_by(day=day)).first()
    nets: dict[str, dict[int, int]] = defaultdict(dict)
    for row in connection.execute(select(duplicate_scores).filter_by(day=day)):
        nets[row.player_id][row.deal] = row.net
    finished = {one: own for one, own in nets.items() if kept and len(own) == kept.deals}
    shares = _matchpoints(finished)
    order = sorted(shares, key=lambda one: (-shares[one], one))
    shown = select(players).where(players.c.id.in_([*order[:SHOWN], me]))
    rows = {row.id: row for row in connection.execute(shown)}

    def line(one: str) -> Duplicator:
        place = 1 + sum(share > shares[one] for share in shares.values())
        return Duplicator(place, rows[one].name, rows[one].avatar, shares[one], one == me)

    return DuplicateDay(
        day=day,
        commitment=pledge(kept.secret) if kept else None,
        secret=kept.secret if kept and ended else None,
        finishers=len(order),
        leaders=tuple(map(line, order[:SHOWN])),
        me=line(me) if me in shares else None,
    )


def _matchpoints(nets: dict[str, dict[int, int]]) -> dict[str, int]:
    """Comparing results, and not adding them, keeps one deal full of bombs from deciding the day."""
    halves, deals = dict.fromkeys(nets, 0), next(iter(nets.values()), {})
    for deal in deals:
        field = sorted(own[deal] for own in nets.values())
        for one, own in nets.items():
            halves[one] += bisect_left(field, own[deal]) + bisect_right(field, own[deal]) - 1
    most = 2 * len(deals) * (len(nets) - 1)
    return {one: round(1000 * won / most) if most else 500 for one, won in halves.items()}


class _Secret(Struct, frozen=True):
    text: str


class Duplicate(Match):
    """One player's try at one day's set."""

    _secret: str | None = None

    def admit(self, draft: State, player_id: str) -> Chore:
        me, random = draft.add(player_id, 0), Random(draft.name)
        seated = [me]
        for seat in range(1, draft.seats):
            seated.append(
                draft.add(new_bot([one.who for one in seated if not isinstance(one.who, str)], random), seat)
            )
        draft.phase, draft.heats = "playing", [Heat([one.number for one in seated])]
        proposal, settings = self.services.world.random.randbytes(32).hex(), self.services.settings
        terms = msgspec.json.encode(
            Terms(draft.game, draft.hands, draft.rules, draft.bots, draft.turn_seconds)
        )

        def enrol(connection: Connection) -> None:
            if denied := objection(connection, settings.duplicate, player_id, draft.name):
                raise denied
            if msgspec.json.encode(terms_of(connection, settings, draft.name)) != terms:
                raise DeniedError("try_again")  # a node with other settings has just begun the day
            daily_counts.add(connection, {player_id: 1}, ATTEMPT, draft.name)
            insert_new(
                connection,
                duplicate_sets,
                day=draft.name,
                game=draft.game,
                deals=draft.hands,
                secret=proposal,
                terms=terms.decode(),
            )

        return enrol

    def handle(self, message: object) -> Effects[State]:
        """The day's secret is fetched as soon as the entry that may have made it is durable."""
        if isinstance(message, _Secret):
            self._secret = message.text
            return Effects(self.state)
        if self._secret is not None or not self.state.heats or isinstance(message, Failed):
            return super().handle(message)
        query = select(duplicate_sets.c.secret).filter_by(day=self.state.name)
        return Effects(
            self.state, read=lambda db: _Secret(db.execute(query).scalar_one()), reminders=(message,)
        )

    def shuffle_for(self, heat: Heat) -> tuple[Occasion, str]:
        state, secret = self.state, str(self._secret)
        deal = f"duplicate {state.name} {heat.played} {sorted(heat.carry.items())}"
        # The bots' dice are fixed as well, from a seed that tells nothing of the secret.
        bot_seed = int(hashlib.sha256(f"{secret} {deal}".encode()).hexdigest()[:12], 16)
        return Occasion(state.id, "duplicate", deal, bot_seed, state.due_ms), secret

    def scored(self, draft: State, heat: Heat, nets: tuple[int, ...]) -> Chore | None:
        super().scored(draft, heat, nets)
        heat.carry = {}  # the next deal must not depend on how this one went
        row = {"day": draft.name, "player_id": draft.entrants[0].who, "deal": heat.played, "net": nets[0]}
        return (
            None
            if self._day_has_ended()
            else lambda connection: insert_new(connection, duplicate_scores, **row)
        )

    def progress(self, draft: State) -> None:
        [heat] = draft.heats
        if self._day_has_ended() or (heat.played == draft.hands and self.is_rested(heat)):
            draft.phase, draft.dissolved = "over", heat.played < draft.hands

    def _day_has_ended(self) -> bool:
        """The secret is then open, so nothing played later can count."""
        return self.services.world.clock.now_ms() >= (self.state.due_ms or 0)
