"""比武: rounds of shuffled tables, until one is left. Bots fill short tables, but never go on."""

from sqlalchemy import Connection

from kinghall.config.contests import TournamentRules
from kinghall.games.registry import GAMES
from kinghall.matches.match import Chore, Match
from kinghall.matches.state import Entrant, Heat, State
from kinghall.players import daily_counts, guests, mail, sanctions
from kinghall.services import Services
from kinghall.table.seating import new_bot
from kinghall.wallet import ledger
from kinghall.world import DeniedError

FIRST_BASE = 10


def attempt_name(tournament: str) -> str:
    return f"tournament {tournament}"


class Tournament(Match):
    absence_ms = 30_000  # other tables are waiting too

    def __init__(self, services: Services, state: State) -> None:
        super().__init__(services, state)
        if state.due_ms is not None:
            rules, clock = self._rules, services.world.clock
            longest_ms = round(rules.when.hours * 3_600_000) if rules.when else rules.wait_seconds * 1000
            self.deadlines.start_ms = clock.steady_ms() + min(longest_ms, state.due_ms - clock.now_ms())

    def _is_late(self) -> bool:
        start_ms = self.deadlines.start_ms
        return start_ms is not None and self.steady_ms() >= start_ms

    def is_done_with(self, me: Entrant) -> bool:
        return me.place is not None

    @property
    def _rules(self) -> TournamentRules:
        assert self.state.tournament is not None
        return self.state.tournament

    def admit(self, draft: State, player_id: str) -> Chore:
        draft.add(player_id)

        def check(connection: Connection) -> None:
            if daily_counts.of(connection, player_id, attempt_name(draft.name), day) >= self._rules.per_day:
                raise DeniedError("daily_cap", cap=self._rules.per_day)

        day = self._today()
        return check

    def scored(self, draft: State, heat: Heat, nets: tuple[int, ...]) -> None:
        return None

    def progress(self, draft: State) -> Chore | None:
        if draft.phase == "gathering":
            late = self._is_late()
            return (
                self._start(draft)
                if len(draft.entrants) >= draft.seats or (late and self.is_calm())
                else None
            )
        if draft.phase == "over" or not all(
            heat.played == draft.hands and self.is_rested(heat) for heat in draft.heats
        ):
            return None
        if len(draft.heats) <= 1:
            return self._finish(draft)
        self._cut(draft)
        return None

    def _start(self, draft: State) -> Chore:
        if self.is_calm():
            draft.entrants = [one for one in draft.entrants if self.presence.is_here(one)]
        if len(draft.entrants) == draft.seats or self._is_late():
            draft.phase, draft.code = "playing", draft.id
            self._draw(draft, list(draft.entrants))
        day, started = self._today(), sorted(draft.people()) if draft.phase == "playing" else []

        def count_entries(connection: Connection) -> None:
            daily_counts.add(connection, dict.fromkeys(started, 1), attempt_name(draft.name), day)

        return count_entries

    def _draw(self, draft: State, field: list[Entrant]) -> None:
        """The next round: as few tables as will do, with the people spread evenly over them."""
        random, size = self.services.world.random, GAMES[draft.game].table_size
        random.shuffle(field)
        draft.round += 1
        draft.base = FIRST_BASE * (2 ** (draft.round - 1) if self._rules.kind == "rising" else 1)
        draft.entrants = [one for one in draft.entrants if isinstance(one.who, str)]
        tables, draft.heats = -(-len(field) // size), []
        for table in range(tables):
            seated = field[table::tables]
            lowest = min(one.score for one in seated)
            while len(seated) < size:
                seated.append(draft.add(new_bot([self.presence.persona(one) for one in seated], random)))
                seated[-1].score = lowest
            draft.heats.append(Heat([one.number for one in random.sample(seated, size)]))

    def _cut(self, draft: State) -> None:
        tables = [_ranked([draft.entrant(number) for number in heat.numbers]) for heat in draft.heats]
        people = _ranked([one for table in tables for one in table if isinstance(one.who, str)])
        if self._rules.kind == "knockout":
            best = [next((one for one in table if one.player_id), None) for table in tables]
            going_on = [one for one in best if one]
        else:
            kept = max(len(tables[0]), len(people) * 2 // 3)
            going_on = [one for one in people if one.player_id][:kept]
        for place, one in enumerate((one for one in people if one not in going_on), start=len(going_on) + 1):
            one.place = place
        if self._rules.kind == "knockout":
            for one in going_on:
                one.score = 0
        self._draw(draft, going_on)

    def _finish(self, draft: State) -> Chore:
        """The last table's bots take places too, so that a prize has to be won."""
        finalists = _ranked([draft.entrant(number) for heat in draft.heats for number in heat.numbers])
        bots = sum(not isinstance(one.who, str) for one in finalists)
        for one in draft.entrants:
            one.place = finalists.index(one) + 1 if one in finalists else (one.place or 0) + bots
        draft.phase, rules, now_ms = "over", self._rules, self.services.world.clock.now_ms()
        field = [one for one in draft.entrants if isinstance(one.who, str)]
        for one in field:
            if one.place is not None and one.place <= len(rules.prizes) and not one.forfeited:
                one.prize = rules.prizes[one.place - 1] * len(field) // rules.players

        def pay(connection: Connection) -> None:
            for one in sorted((one for one in field if one.prize), key=lambda one: str(one.who)):
                banned = sanctions.in_force(connection, str(one.who), now_ms).banned
                if banned or not guests.is_present(connection, str(one.who)):
                    continue
                ledger.grant(connection, f"prize:{one.who}:{draft.id}", str(one.who), one.prize, now_ms)
                letter = mail.Content(
                    title=rules.title, title_en=rules.title_en, prize={}, place=one.place, paid=one.prize
                )
                mail.send(connection, str(one.who), f"prize-{draft.id}", letter, now_ms)

        return pay

    def let_quit(self, draft: State, me: Entrant) -> None:
        """Someone who is already out keeps their place, and any prize for it."""
        me.forfeited = me.place is None
        super().let_quit(draft, me)

    def _today(self) -> str:
        return self.services.settings.calendar.day(self.services.world.clock.now_ms()).isoformat()


def _ranked(entrants: list[Entrant]) -> list[Entrant]:
    """By points; then whoever signed up first. Those who walked out come last."""
    return sorted(entrants, key=lambda one: (one.forfeited, -one.score, one.number))
