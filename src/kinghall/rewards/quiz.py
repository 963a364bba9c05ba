"""答题: the way back to the tables. Every answer is enough to sit down again."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import select

from kinghall.games.quiz import Wording
from kinghall.players import networks
from kinghall.rewards.occasion import MINUTE_MS, Claim, Occasion, Ordinal, Outcome
from kinghall.rewards.questions import bank
from kinghall.store.schema import facts
from kinghall.wallet import escrow
from kinghall.world import DeniedError

SECRET_FACT = "quiz_secret"


class AnswerQuiz(Claim, frozen=True):
    number: Ordinal
    choice: Ordinal


class Asked(Struct, frozen=True):
    number: int
    ask: Wording
    choices: tuple[Wording, ...]


class QuizScreen(Struct, frozen=True, kw_only=True):
    below: int  # it is offered to a player with less gold than this, and no hand in progress
    offered: bool
    opens_ms: int  # later than now during the short wait, and once the day's are used up
    left_today: int
    question: Asked | None
    right: int
    wrong: int


def look(now: Occasion) -> QuizScreen:
    rules = now.rules.quiz
    # A game that a newcomer cannot afford is one to save up for, and the quiz does not pay its price.
    reach = max(now.settings.starting_gold, rules.wrong)
    prices = [min(arena.min_gold for arena in arenas) for arenas in now.settings.open_arenas.values()]
    below = max((price for price in prices if price <= reach), default=min(prices))
    lacking = below - escrow.gold(now.connection, now.player_id)
    offered = lacking > 0 and not escrow.is_seated(now.connection, now.player_id)
    opens_ms, top_up = _opens_ms(now), max(0, min(lacking, reach) - rules.wrong)
    return QuizScreen(
        below=below,
        offered=offered,
        opens_ms=opens_ms,
        left_today=max(0, rules.per_day - now.get_in(now.today.toordinal(), "quizzes today")),
        question=_question(now, now.get("quizzes"))[0] if offered and opens_ms <= now.now_ms else None,
        right=rules.right + top_up,
        wrong=rules.wrong + top_up,
    )


def is_due(now: Occasion) -> bool:
    return look(now).question is not None


def answer(now: Occasion, claim: AnswerQuiz) -> Outcome:
    if earlier := now.repeat(key := now.key("quiz", claim.number)):
        return replace(earlier, answer=_question(now, claim.number)[1])
    screen = look(now)
    if screen.question is None or claim.number != screen.question.number:
        raise DeniedError("not_ready")
    if claim.choice >= len(screen.question.choices):
        raise DeniedError("malformed")
    right = _question(now, claim.number)[1]
    now.add("quizzes")
    now.add_in(now.today.toordinal(), "quizzes today")
    now.put("quiz answered", now.now_ms)
    networks.count(now.connection, now.today, now.network, "quiz")
    return replace(
        now.pay(key, {"gold": screen.right if claim.choice == right else screen.wrong}), answer=right
    )


def _opens_ms(now: Occasion) -> int:
    rules = now.rules
    mine = now.get_in(now.today.toordinal(), "quizzes today")
    ours = networks.counted(now.connection, now.today, now.network, "quiz")
    if mine >= rules.quiz.per_day:
        return now.calendar.today(now.now_ms).end_ms
    if now.get("quiz answered") > now.now_ms + MINUTE_MS:  # the clock has been set back
        return 0
    if mine < rules.quiz.free_per_day and ours < rules.caps.free_quizzes_per_network:
        return 0
    return now.get("quiz answered") + rules.quiz.wait_minutes * MINUTE_MS


def _question(now: Occasion, number: int) -> tuple[Asked, int]:
    """Each player meets the whole bank in an order of their own, which a reload cannot change."""
    secret = now.connection.execute(select(facts.c.value).filter_by(name=SECRET_FACT)).scalar_one()
    questions = bank()
    lap, place = divmod(number, len(questions))
    question = Random(f"{secret} {now.player_id} {lap}").sample(questions, len(questions))[place]
    choices = [question.right, *question.wrong]
    Random(f"{secret} {now.player_id} {lap} {place}").shuffle(choices)
    return Asked(number, question.ask, tuple(choices)), choices.index(question.right)
