"""The simulation's own account of what must hold, kept apart from the hall's code."""

import json
from collections import Counter

from kinghall.protocol.notices import Ended, Moved, Table

_COINS = {
    "a posting does not sum to zero": """
        SELECT posting_key FROM entries WHERE id > :seen
        GROUP BY posting_key, asset HAVING sum(amount) != 0""",
    "a balance is not the sum of its entries": """
        SELECT player_id FROM balances b WHERE amount != (SELECT coalesce(sum(amount), 0) FROM entries
        WHERE account = 'player' AND player_id = b.player_id AND asset = b.asset)""",
    "escrow is not what the seats hold": """
        SELECT 1 WHERE (SELECT total(amount) FROM entries WHERE account = 'escrow')
        != (SELECT total(stack + fee) FROM seats)""",
}
_TWO_TABLES = """
    SELECT sitter.value FROM open_hands
    JOIN journal ON owner = 'table:' || table_id AND seq = first_seq,
    json_each(journal.body, '$.sitters') sitter
    WHERE sitter.type = 'text' AND NOT EXISTS (SELECT 1 FROM journal later
    WHERE later.owner = journal.owner AND later.seq > first_seq
    AND json_extract(later.body, '$.t') = 'left' AND json_extract(later.body, '$.seat') = sitter.key)
    GROUP BY sitter.value HAVING count(*) > 1"""
_MOVES = """
    SELECT count(*) FROM journal WHERE owner = :owner
    AND json_extract(body, '$.seat') = :seat AND json_extract(body, '$.id') = :id"""
_MISCOUNTED = """
    SELECT player_id, count(*) FROM hand_seats JOIN hands ON id = hand_id
    WHERE ending = 'played' AND "match" IS NULL AND player_id IS NOT NULL AND (played OR net < 0)
    GROUP BY player_id
    HAVING count(*) != (SELECT total(value) FROM tallies t
    WHERE t.player_id = hand_seats.player_id AND counter IN ('hands', 'forfeits'))"""
_CLUB_SUMS = """
    WITH counted AS (SELECT player_id, net FROM club_hands JOIN hand_seats s USING (hand_id)
    WHERE player_id IS NOT NULL AND (SELECT count(player_id) FROM hand_seats WHERE hand_id = s.hand_id) > 1),
    due AS (SELECT player_id, sum(net), count(*) FROM counted GROUP BY 1),
    kept AS (SELECT player_id, sum(points), sum(hands) FROM club_scores WHERE period = 'all' GROUP BY 1)
    SELECT * FROM (SELECT * FROM due EXCEPT SELECT * FROM kept)
    UNION SELECT * FROM (SELECT * FROM kept EXCEPT SELECT * FROM due)"""
_OFF_THE_SHEETS = """
    SELECT id FROM (SELECT json_extract(body, '$.heats[0].last_hand') AS id FROM journal
    WHERE owner LIKE 'match:%' AND json_extract(body, '$.club') IS NOT NULL) JOIN hands USING (id)
    WHERE ending = 'played' EXCEPT SELECT hand_id FROM club_hands"""
_TABLES_HANDS = """
    SELECT count(*), total(net) FROM hands JOIN hand_seats ON hand_id = id AND seat = 0
    WHERE ending = 'played' AND id IN (SELECT json_extract(body, '$.heats[0].hand') FROM journal
    WHERE owner LIKE 'match:%' AND json_extract(body, '$.code') = :code)"""
_EARNED = """
    SELECT asset, sum(-amount) FROM entries JOIN postings ON key = posting_key
    WHERE account = 'mint' AND reason NOT IN ('welcome', 'prize') AND key LIKE '%:' || :player || '%'
    GROUP BY asset"""


class Books:
    """Faults are noted and not raised, since the hall would catch them."""

    def __init__(self, database, seen):
        self.faults = []
        self._database = database
        self._seen = seen
        self._entries_seen = 0
        self._tables = {}  # each page's, as the hall last told it
        self._moves = []
        self._prizes = {}

    def after_commit(self):
        self._expect_none("someone sits at two tables", _TWO_TABLES)
        [[entries]] = self._rows("SELECT coalesce(max(id), 0) FROM entries")
        if entries != self._entries_seen:
            for fault, query in _COINS.items():
                self._expect_none(fault, query, seen=self._entries_seen)
            self._entries_seen = entries

    def told(self, page, notice):
        """What a page is told must be in the database already."""
        table = self._tables[page] = notice if isinstance(notice, Table) else self._tables.get(page)
        if isinstance(notice, Moved) and notice.ack is not None:
            self._moves.append({"owner": f"table:{table.id}", "seat": table.seat, "id": notice.ack})
            self._check_move(self._moves[-1])
            self._seen["acknowledged action"] += 1
        elif isinstance(notice, Ended):
            nets = self._rows("SELECT net FROM hand_seats WHERE hand_id = :id ORDER BY seat", id=table.hand)
            if tuple(net for (net,) in nets) != notice.sheet.net:
                self.faults.append(f"hand {table.hand} was shown as {notice.sheet.net}, but kept as {nets}")

    def claimed(self, player_id, claim, outcome):
        prizes = self._prizes.setdefault(player_id, {})
        if outcome.prize and outcome.fresh and repr(claim) in prizes:
            self.faults.append(f"{claim} was paid twice to {player_id}")
        prizes[repr(claim)] = outcome.prize
        self._seen["claim"] += 1

    def close(self):
        """After a calm, in which all must have come to rest."""
        for move in self._moves:
            self._check_move(move)
        for player_id, prizes in self._prizes.items():
            earned = Counter(dict(self._rows(_EARNED, player=player_id)))
            if lost := sum(map(Counter, prizes.values()), Counter()) - earned:
                self.faults.append(f"{player_id} was told of prizes that the ledger lacks: {lost}")
        self._expect_none("a hand never ended", "SELECT id FROM open_hands UNION SELECT hand_id FROM seats")
        self._expect_none("a finished hand was never followed", "SELECT * FROM todos")
        self._expect_none("a hand was not counted exactly once", _MISCOUNTED)
        self._expect_none(
            "a hand was called off", """SELECT id FROM hands WHERE ending = 'aborted' AND "match" IS NULL"""
        )
        self._expect_none("a club's totals are not the sums of its hands", _CLUB_SUMS)
        self._expect_none("a club's hand is on no sheet", _OFF_THE_SHEETS)
        self._check_competitions()
        self._seen["club hand"] += self._rows("SELECT count(*) FROM club_hands")[0][0]
        for (body,) in self._rows(
            "SELECT (SELECT body FROM journal WHERE owner = 'match:' || id ORDER BY seq DESC) FROM matches"
        ):
            if (state := json.loads(body))["kind"] == "tournament" and state["phase"] != "over":
                self.faults.append(f"tournament {state['id']} never ended")
        for game, kind, hands in self._rows('SELECT game, "match", count(*) FROM hands GROUP BY 1, 2'):
            self._seen.update({f"{game} hand": hands, f"{kind or 'arena'} hand": hands})

    def _check_competitions(self):
        """A table's score is its hands', unless a ruling has cut one off."""
        for (body,) in self._rows("SELECT body FROM competitions"):
            cup = json.loads(body)
            ruled = self._rows(
                "SELECT 1 FROM competition_log WHERE competition_id = :id AND body LIKE '%Forfeit%'",
                id=cup["id"],
            )
            for number, drawn in enumerate(cup["rounds"], start=1):
                for table, pairing in enumerate(drawn["pairings"]):
                    [played] = self._rows(_TABLES_HANDS, code=f"competition {cup['id']} {number} {table}")
                    kept = pairing.get("played", 0), pairing["scores"][0]
                    if kept != played and not (ruled and kept[0] < played[0]):
                        self.faults.append(f"{cup['id']} has {kept} for a table whose hands make {played}")

    def _check_move(self, move):
        if (kept := self._rows(_MOVES, **move)[0][0]) != 1:
            self.faults.append(f"an acknowledged action is in the journal {kept} times: {move}")

    def _expect_none(self, fault, query, **values):
        if rows := self._rows(query, **values):
            self.faults.append(f"{fault}: {rows[:3]}")

    def _rows(self, query, **values):
        return self._database.execute(query, values).fetchall()
