"""A competition's standings and pairings as rows for a spreadsheet."""

from collections.abc import Iterator

from kinghall.competitions.competition import Competition
from kinghall.competitions.standings import bye_points, points_at, standings
from kinghall.web.csv_files import text

STANDINGS_HEADS = (
    "名次,序号,队名,选手1,选手2,积分,小分,对手分,胜场,退赛",
    "place,entry,team,player 1,player 2,points,margin,opponents' points,wins,withdrawn",
)
PAIRINGS_HEADS = (
    "轮次,桌号,序号,队名,选手1,选手2,小分,积分,结果",
    "round,table,entry,team,player 1,player 2,score,points,outcome",
)
_OUTCOMES = {
    "played": "已赛",
    "corrected": "改判",
    "forfeit": "弃权",
    "walkover": "对手弃权",
    "bye": "轮空",
    "": "",
}


def standings_rows(competition: Competition) -> Iterator[tuple[object, ...]]:
    for place, one in enumerate(standings(competition), start=1):
        has_left = int(competition.entry(one.number).withdrawn)
        yield (
            place,
            *_entry(competition, one.number),
            one.points,
            one.margin,
            one.opponents,
            one.wins,
            has_left,
        )


def pairings_rows(competition: Competition, *, in_chinese: bool) -> Iterator[tuple[object, ...]]:
    """One for each entry in each round."""
    spell = _OUTCOMES.__getitem__ if in_chinese else str
    for round_number, drawn in enumerate(competition.rounds, start=1):
        for table, pairing in enumerate(drawn.pairings, start=1):
            for number, score, points in zip(
                pairing.entries, pairing.scores, points_at(pairing), strict=True
            ):
                outcome = (
                    "walkover" if pairing.forfeited and number not in pairing.forfeited else pairing.outcome
                )
                result = (0 if pairing.forfeited else score, points) if outcome else ("", "")
                yield round_number, table, *_entry(competition, number), *result, spell(outcome or "")
        for number in drawn.byes:
            yield (
                round_number,
                "",
                *_entry(competition, number),
                0,
                bye_points(competition.terms.table_size),
                spell("bye"),
            )


def _entry(competition: Competition, number: int) -> tuple[object, ...]:
    entry = competition.entry(number)
    names = [*(one.name for one in entry.entrants), ""][:2]
    return number, *map(text, (entry.team, *names))
