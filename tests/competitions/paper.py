"""A competition on paper: orders and results, with no hall."""

from random import Random

from kinghall.competitions import orders, running
from kinghall.competitions.competition import Competition, Terms
from kinghall.competitions.entering import Listed
from kinghall.competitions.standings import standings

SEATS = {2: "xiangqi", 3: "doudizhu", 4: "sichuan", 5: "zhajinhua"}


class Paper:
    def __init__(self, entries, size=2, seed=0, **terms):
        self.random = Random(seed)
        whole = Terms(
            **{
                "title": "杯",
                "game": SEATS[size],
                "rules": {},
                "seats": size,
                "hands": 1,
                "format": "swiss",
                **terms,
            }
        )
        self.competition = Competition(id="cup", club_id="", made_ms=0, terms=running.checked(whole))
        self.order(orders.AddEntries, lines=tuple(Listed((f"p{number}",)) for number in range(entries)))
        for entry in self.competition.entries:
            self.order(orders.MarkPresent, entry=entry.number)

    @property
    def latest(self):
        return self.competition.rounds[-1]

    @property
    def ranking(self):
        return [one.number for one in standings(self.competition)]

    def order(self, kind, **fields):
        running.obey(self.competition, kind(key="k", **fields), self.random)

    def start(self, **drawing):
        self.order(orders.Draw, **drawing)
        self.order(orders.StartRound)

    def result(self, table, scores, round_number=None):
        where = {"round": round_number or len(self.competition.rounds), "table": table}
        self.order(orders.Correct, scores=tuple(scores), reason="played", **where)

    def play(self, strength=None):
        """A round, which the strongest win, or else chance."""
        self.start()
        for table, pairing in enumerate(self.latest.pairings):
            raw = [strength(one) if strength else self.random.randrange(3) for one in pairing.entries]
            self.result(table, [len(raw) * one - sum(raw) for one in raw])
