"""Competitions as the rest of the hall sees them: making one, its orders, and telling those concerned."""

from functools import partial
from random import Random

from msgspec.structs import replace
from sqlalchemy import Connection, select

from kinghall.clubs import membership
from kinghall.competitions import entering, keeping, log, orders, running
from kinghall.competitions.competition import Competition, Terms
from kinghall.competitions.entering import EntrantRequest
from kinghall.competitions.log import OrderLine
from kinghall.competitions.standings import standings
from kinghall.competitions.tables import TableRef
from kinghall.players import mail, names, sanctions
from kinghall.protocol.addresses import MATCH_REGISTRY, ROUND_CLOCKS, match_address, player_address
from kinghall.protocol.match_notices import Summoned
from kinghall.protocol.messages import Paid, Reread, Tell, Tick
from kinghall.services import Services
from kinghall.store.schema import matches
from kinghall.store.schema.clubs import competition_log, competitions, competitors
from kinghall.store.store import Store, Worker
from kinghall.wallet import ledger
from kinghall.world import DeniedError

MOST_OPEN = 10  # for the host, and for each club
LONGEST_REASON = 200


def require_organiser(connection: Connection, club_id: str, organiser: str | None) -> None:
    """The host, who is None, runs the hall's own. A club's admins run the club's."""
    if (organiser is None) != (club_id == ""):
        raise DeniedError("no_such_competition")
    if organiser is not None:
        membership.require(connection, club_id, organiser, membership.ADMINS)


class CompetitionService:
    def __init__(self, services: Services, store: Store, worker: Worker) -> None:
        self._services = services
        self._store = store
        self._worker = worker  # pairing a large field is too slow for the loop, and for a transaction

    async def make(self, competition_id: str, club_id: str, organiser: str | None, terms: Terms) -> None:
        """Once for each id."""
        terms, now_ms = running.checked(terms), self._services.world.clock.now_ms()
        if terms.game not in self._services.settings.open_arenas:
            raise DeniedError("game_closed")
        if terms.prizes and organiser is not None:
            raise DeniedError("points_only")
        seconds = terms.turn_seconds or self._services.settings.timings[terms.game].seconds
        made = Competition(
            id=competition_id, club_id=club_id, made_ms=now_ms, terms=replace(terms, turn_seconds=seconds)
        )

        def job(connection: Connection) -> None:
            require_organiser(connection, club_id, organiser)
            if keeping.find(connection, competition_id) is None:
                if sum(not one.is_over for one in keeping.of_club(connection, club_id)) >= MOST_OPEN:
                    raise DeniedError("too_many_competitions", most=MOST_OPEN)
                keeping.save(connection, made)

        await self._store.write(job)

    async def order(self, competition_id: str, organiser: str | None, order: orders.Order) -> None:
        world = self._services.world
        reason = names.plain_text(order.reason, LONGEST_REASON) if order.reason.strip() else ""
        if reason is None:
            raise DeniedError("bad_reason", longest=LONGEST_REASON)
        seed, now_ms = world.random.getrandbits(128), world.clock.now_ms()
        line = OrderLine(at_ms=now_ms, by=organiser, order=type(order).__name__, reason=reason, details={})

        def permitted(connection: Connection) -> Competition | None:
            """None for an order that has been carried out before."""
            if isinstance(order, orders.Cancel) and keeping.find(connection, competition_id) is None:
                return None
            require_organiser(
                connection, (found := keeping.load(connection, competition_id)).club_id, organiser
            )
            return None if log.has(connection, competition_id, order.key) else found

        drawn, details = None, running.Details()
        if isinstance(order, orders.Draw) and (drawn := await self._store.read(permitted)):
            details = await self._worker.run(partial(running.obey, drawn, order, Random(seed)))

        def job(connection: Connection) -> None:
            if permitted(connection) is None:
                return
            with keeping.changing(connection, competition_id) as competition:
                done = (
                    _adopt(competition, drawn, details)
                    if drawn
                    else running.obey(competition, order, Random(seed))
                )
                competition.orders += 1
                log.note(
                    connection, competition_id, order.key, competition.orders, replace(line, details=done)
                )
            if isinstance(order, orders.Finish):
                _pay_prizes(connection, competition, now_ms)
            elif isinstance(order, orders.Cancel):
                _delete(connection, competition_id)

        await self._store.write(job)
        await self._spread_word(competition_id, order)

    async def serve(self, competition_id: str, player_id: str, request: EntrantRequest) -> None:
        seed = self._services.world.random.getrandbits(128)
        await self._store.write(lambda db: entering.serve(db, competition_id, player_id, request, seed))
        if isinstance(request, entering.ShowSlip):
            await self._spread_word(competition_id, None)

    async def _spread_word(self, competition_id: str, order: orders.Order | None) -> None:
        """Only for promptness: tables and pages look again by themselves."""

        def look(connection: Connection) -> tuple[Competition | None, list[str]]:
            competition = keeping.find(connection, competition_id)
            return competition, [*open_matches(connection, competition).values()] if competition else []

        competition, match_ids = await self._store.read(look)
        send = self._services.router.send
        for match_id in match_ids:
            send(match_address(match_id), Reread())
        if competition is not None and competition.clock_runs:
            send(ROUND_CLOCKS, Tick())
        if competition is not None and isinstance(order, orders.StartRound):
            for table, pairing in enumerate(competition.rounds[-1].pairings):
                call = Summoned(competition_id, competition.terms.title, len(competition.rounds), table)
                for player_id in filter(None, (one.player_id for one in competition.seating(pairing))):
                    send(player_address(player_id), Tell(MATCH_REGISTRY, None, call))
        if competition is not None and isinstance(order, orders.Finish) and competition.terms.prizes:
            for player_id in sorted(competition.player_ids()):
                send(player_address(player_id), Paid())


def open_matches(connection: Connection, competition: Competition) -> dict[int, str]:
    """The ids of those at the latest round's tables."""
    tables = range(len(competition.rounds[-1].pairings) if competition.rounds else 0)
    codes = {TableRef(competition.id, len(competition.rounds), table).code: table for table in tables}
    rows = connection.execute(select(matches.c.code, matches.c.id).where(matches.c.code.in_(codes)))
    return dict(sorted((codes[code], match_id) for code, match_id in rows))


def prizes(competition: Competition) -> dict[int, int]:
    """By entry, for each of its people. One that withdrew, or never played, is passed over."""
    entries = (competition.entry(one.number) for one in standings(competition))
    placed = (one.number for one in entries if not one.withdrawn and entering.is_drawn(competition, one))
    return dict(zip(placed, competition.terms.prizes, strict=False))


def _adopt(competition: Competition, drawn: Competition, details: running.Details) -> running.Details:
    """A draw was made from an earlier reading, which no other order may have overtaken."""
    if competition.orders != drawn.orders:
        raise DeniedError("try_again")
    competition.rounds, competition.lineup, competition.featured = drawn.rounds, drawn.lineup, drawn.featured
    if any(entering.is_drawn(drawn, one) for one in drawn.entries if _has_gone(competition, one.number)):
        raise DeniedError("try_again")
    return details


def _has_gone(competition: Competition, number: int) -> bool:
    return all(entry.number != number for entry in competition.entries)


def _pay_prizes(connection: Connection, competition: Competition, now_ms: int) -> None:
    title = competition.terms.title
    for place, (number, gold) in enumerate(prizes(competition).items(), start=1):
        for player_id in filter(None, (one.player_id for one in competition.entry(number).entrants)):
            if not sanctions.in_force(connection, player_id, now_ms).banned:
                ledger.grant(connection, f"prize:{player_id}:{competition.id}", player_id, gold, now_ms)
                letter = mail.Content(title=title, title_en=title, prize={}, place=place, paid=gold)
                mail.send(connection, player_id, f"prize-{competition.id}", letter, now_ms)


def _delete(connection: Connection, competition_id: str) -> None:
    for table in (competitors, competition_log):
        connection.execute(table.delete().filter_by(competition_id=competition_id))
    connection.execute(competitions.delete().filter_by(id=competition_id))
