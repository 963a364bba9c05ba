"""What each of the organiser's orders does to a competition."""

from random import Random
from typing import TypeAlias

from msgspec.structs import replace

from kinghall.competitions import draws, entering, orders
from kinghall.competitions.competition import Competition, Entrant, Pairing, Terms
from kinghall.competitions.entering import Listed
from kinghall.players import names, persona
from kinghall.protocol import room_terms
from kinghall.world import DeniedError

LONGEST_TITLE = 30
LONGEST_NOTICE = 200

Details: TypeAlias = dict[str, int | list[int]]  # for the log, which names entries by number only


def checked(terms: Terms) -> Terms:
    is_limited = bool(terms.hands or terms.minutes)
    rules = room_terms.checked_rules(terms.game, terms.rules, terms.seats, is_limited=is_limited)
    if terms.format == "round_robin" and terms.table_size != 2:
        raise DeniedError("round_robin_needs_two")
    if terms.format == "swiss_knockout" and terms.finalists < terms.table_size:
        raise DeniedError("too_few_entries", least=terms.table_size)
    title = names.plain_text(terms.title, LONGEST_TITLE)
    notice = names.plain_lines(terms.notice, LONGEST_NOTICE) if terms.notice.strip() else ""
    if title is None or notice is None:
        raise DeniedError("bad_text", longest=LONGEST_TITLE if title is None else LONGEST_NOTICE)
    return replace(terms, title=title, notice=notice, rules=rules)


def obey(competition: Competition, order: orders.Order, random: Random) -> Details:
    """Raises `DeniedError`."""
    if competition.is_over:
        raise DeniedError("competition_over")
    if isinstance(order, orders.Ruling):
        return _rule(competition, order)
    if isinstance(order, orders.EntryOrder):
        _change_entry(competition, order, random)
        return {"entries": [order.entry]}
    match order:
        case orders.Retitle(title=title, notice=notice, takes_entries=takes_entries):
            wanted = replace(competition.terms, title=title, notice=notice, takes_entries=takes_entries)
            competition.terms = checked(wanted)
        case orders.AddEntries(lines=lines):
            return {"count": len(entering.add(competition, lines, random))}
        case orders.AddBots():
            [entry] = entering.add(competition, [Listed(("bot",) * competition.terms.team_size)], random)
            entry.entrants = [_bot(random) for _ in entry.entrants]
            return {"entries": [entry.number]}
        case orders.CallRoll():
            for entrant in (one for entry in competition.entries for one in entry.entrants):
                entrant.checked_in = entrant.bot is not None
        case orders.Feature(table=table):
            competition.pairing(len(competition.rounds), table)
            competition.featured = table
            return {"table": table}
        case orders.Finish() | orders.Cancel():
            _close(competition, is_cancelled=isinstance(order, orders.Cancel))
        case _:
            return _run_round(competition, order, random)
    return {}


def _run_round(
    competition: Competition, order: orders.Draw | orders.StartRound | orders.Pause, random: Random
) -> Details:
    details: Details = {}
    match order:
        case orders.Draw(resting=resting):
            if any(competition.entry(number).withdrawn for number in resting):
                raise DeniedError("no_such_entry")
            draws.draw(competition, resting, random)
            competition.featured, details["entries"] = 0, sorted(set(resting))
        case orders.StartRound() if competition.rounds and competition.current is None:
            competition.rounds[-1].has_started = True
        case orders.Pause(on=on) if competition.current is not None:
            competition.current.is_paused, details["on"] = on, int(on)
        case _:
            raise DeniedError("out_of_turn")
    _require_a_person_at_each_table(competition)
    return {"round": len(competition.rounds), **details}


def _require_a_person_at_each_table(competition: Competition) -> None:
    """A table of bots would never be opened, so it is a draw."""
    for pairing in competition.current.pairings if competition.current else ():
        if pairing.outcome is None and all(one.bot for one in competition.seating(pairing)):
            pairing.outcome = "played"


def _change_entry(competition: Competition, order: orders.EntryOrder, random: Random) -> None:
    entry = competition.entry(order.entry)
    match order:
        case orders.MarkPresent():
            for entrant in entry.entrants:
                entrant.checked_in = True
        case orders.Reinstate():
            entry.withdrawn = False
        case orders.Withdraw():
            if competition.current is None and entering.is_drawn(competition, entry):
                draws.undraw(competition)  # one that has not started
            entry.withdrawn, table = True, competition.table_of(entry)
            if not entering.is_drawn(competition, entry):
                competition.entries.remove(entry)
            elif table is not None and (pairing := competition.rounds[-1].pairings[table]).outcome is None:
                pairing.outcome, pairing.forfeited = "forfeit", [entry.number]
        case orders.Substitute(slot=slot, name=name):
            if slot >= len(entry.entrants):
                raise DeniedError("no_such_entry")
            was_in = entry.entrants[slot].checked_in
            entry.entrants[slot] = _bot(random) if name is None else entering.new_entrant(name, random)
            entry.entrants[slot].checked_in |= was_in
            _require_a_person_at_each_table(competition)


def _rule(competition: Competition, order: orders.Ruling) -> Details:
    pairing, drawn = competition.pairing(order.round, order.table), competition.rounds[order.round - 1]
    is_latest = order.round == len(competition.rounds)
    if not drawn.has_started:
        raise DeniedError("out_of_turn")
    if not is_latest and (drawn.is_knockout or isinstance(order, orders.Reopen | orders.Redeal)):
        raise DeniedError("drawn_already")
    details: Details = {"round": order.round, "table": order.table, "before": list(pairing.scores)}
    match order:
        case orders.Forfeit(entries=entries):
            if not entries or set(entries) - set(pairing.entries):
                raise DeniedError("no_such_entry")
            pairing.outcome, pairing.forfeited = "forfeit", sorted(set(entries))
            return details | {"entries": pairing.forfeited}
        case orders.Correct(scores=scores):
            _correct(pairing, scores, order.reason)
            return details | {"after": pairing.scores}
        case orders.Reopen() if pairing.outcome == "forfeit":
            if any(competition.entry(number).withdrawn for number in pairing.entries):
                raise DeniedError("reinstate_first")
            pairing.outcome, pairing.forfeited = None, []
            if pairing.played >= competition.terms.hands > 0:
                pairing.outcome = "played"
        case orders.Redeal() if pairing.outcome is None:
            pairing.redeals += 1
        case _:
            raise DeniedError("out_of_turn")
    return details


def _correct(pairing: Pairing, scores: tuple[int, ...], reason: str) -> None:
    if not reason.strip():
        raise DeniedError("needs_reason")
    if len(scores) != len(pairing.entries) or sum(scores) != 0:
        raise DeniedError("scores_must_balance")
    pairing.outcome, pairing.forfeited, pairing.scores = "corrected", [], list(scores)


def _close(competition: Competition, *, is_cancelled: bool) -> None:
    if competition.rounds and not competition.rounds[-1].has_started:
        draws.undraw(competition)
    if is_cancelled == bool(competition.rounds):
        raise DeniedError("out_of_turn")
    if competition.rounds and not competition.rounds[-1].is_done:
        raise DeniedError("round_not_done")
    competition.is_over = True


def _bot(random: Random) -> Entrant:
    bot = persona.draw(random)
    return Entrant(bot.name, slip="", bot=bot, checked_in=True)
