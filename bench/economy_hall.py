"""A simulated hall: players of mixed skill and habits, who come back day after day."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random
from typing import NamedTuple

from economy_buying import SPENDER_WEIGHTS, SPENDERS, Buyer
from economy_hands import SKILLS, Matchup, Played, matchups, net
from economy_purse import Moment, Purse, moment, window_start

from kinghall.config.schedule import HOUR_MS
from kinghall.config.settings import Settings
from kinghall.games.arena import Arena
from kinghall.games.registry import GAMES
from kinghall.games.rules import Refusal
from kinghall.matchmaking.entrance import choose
from kinghall.rewards.gifts import split


class Habit(NamedTuple):
    chance: float  # of coming on a given day
    sittings: int
    minutes: int  # of a sitting, on average


HABITS = {"casual": Habit(0.5, 1, 16), "daily": Habit(1, 2, 20), "keen": Habit(1, 3, 40)}
HABIT_WEIGHTS = (40, 45, 15)
SKILL_WEIGHTS = (20, 35, 30, 15)
TASTES = {"quick start": 70, "highest": 15, "lowest": 15}  # among the arenas that admit the player
HOURS = (8, 12, 18, 20, 22)
FIRST_DAY = datetime(2027, 3, 1)
FAVOURITE = 0.7  # the chance of a player's own game at a sitting, and otherwise any
KNOWS = 0.6  # the chance of a right answer
SHARES = 0.5  # the chance that a pack is taken and shared


@dataclass
class Player:
    skill: str
    habit: str
    taste: str
    game: str
    purse: Purse
    buyer: Buyer
    golds: list[int] = field(default_factory=list)  # at the end of each day
    days: list[Counter[str]] = field(default_factory=list)  # hands wanted and played, quizzes and waits
    answered_minute: float = 0
    streak: int = 0
    best_streak: int = 0


class Hall:
    def __init__(
        self, settings: Settings, hands: dict[Matchup, list[Played]], size: int, seed: int, *, buys: bool
    ) -> None:
        self.flows: dict[str, Counter[str]] = {skill: Counter() for skill in SKILLS}
        self._settings = settings
        self._random = Random(seed)
        self._days = 0
        self._races: dict[str, int | None] = {}
        self._hands = {
            (game, arena.id, skill): [(one.stacks, hands[one]) for one in matchups(game, arena, skill)]
            for game, arenas in settings.arenas.items()
            for arena in arenas
            for skill in SKILLS
        }
        self.players = [self._newcomer(buys) for _ in range(size)]

    def pass_day(self) -> None:
        midnight = (FIRST_DAY + timedelta(self._days)).replace(tzinfo=self._settings.calendar.zone)
        midnight_ms = round(midnight.timestamp() * 1000)
        self._days += 1
        self._award_races(midnight_ms)
        comers = defaultdict(list)
        for player in self.players:
            habit = HABITS[player.habit]
            player.days.append(Counter())
            if self._random.random() < habit.chance:
                player.purse.greet(midnight.date())
                for hour in self._random.sample(HOURS, habit.sittings):
                    comers[hour].append(player)
        for hour, present in sorted(comers.items()):
            now = moment(self._settings, midnight_ms + hour * HOUR_MS)
            for player in present:
                self._share_pack(player, present, now)
                self._sit(player, now)
                player.purse.shop(now)
        for player in self.players:
            player.golds.append(player.purse.gold)

    def _newcomer(self, buys: bool) -> Player:
        random = self._random
        [skill] = random.choices(SKILLS, SKILL_WEIGHTS)
        [habit] = random.choices(list(HABITS), HABIT_WEIGHTS)
        [taste] = random.choices(list(TASTES), list(TASTES.values()))
        [spender] = random.choices(list(SPENDERS), SPENDER_WEIGHTS)
        purse = Purse(self._settings, self.flows[skill], random)
        buyer = Buyer(self._settings.rewards, SPENDERS[spender if buys else "never"], purse, random)
        return Player(skill, habit, taste, random.choice(list(self._settings.arenas)), purse, buyer)

    def _sit(self, player: Player, now: Moment) -> None:
        """The player has time for just the hands that they want, so every wait costs them play."""
        random, purse, usual = self._random, player.purse, HABITS[player.habit].minutes
        game = player.game if random.random() < FAVOURITE else random.choice(list(self._settings.arenas))
        hand_minutes, minute = GAMES[game].usual_minutes, now.at_ms / 60_000
        wanted = max(1, round(random.uniform(0.5, 1.5) * usual / hand_minutes))
        leaves = minute + wanted * hand_minutes
        counts: dict[str, int] = defaultdict(int)
        while minute + hand_minutes <= leaves:
            arena = self._arena(player, game)
            if isinstance(arena, Refusal):
                minute = self._answer_quiz(player, minute)
                continue
            stack = min(purse.gold - arena.fee, arena.cap)
            samples = self._hands[game, arena.id, player.skill]
            _, hands = samples[0] if len(samples) == 1 or stack < arena.cap * 2 / 3 else samples[-1]
            played = random.choice(hands)
            gain = net(played, arena, stack)
            purse.gold += gain - arena.fee
            purse.flows["bots"] += gain
            purse.flows["fees"] -= arena.fee
            for name, number in played.counts.items():
                counts[name] += number
            player.streak = player.streak + 1 if played.counts["wins"] else 0
            player.best_streak = max(player.best_streak, player.streak)
            minute += hand_minutes
        player.days[-1].update(wanted=wanted, played=counts["hands"])
        purse.collect(now, game, counts)
        player.buyer.after_sitting(now, counts["hands"])

    def _arena(self, player: Player, game: str) -> Arena | Refusal:
        arenas, gold = self._settings.arenas[game], player.purse.gold
        if player.taste != "quick start" and (open_to := [arena for arena in arenas if arena.admits(gold)]):
            return choose(arenas, open_to[-1 if player.taste == "highest" else 0].id, gold)
        return choose(arenas, None, gold)

    def _answer_quiz(self, player: Player, minute: float) -> float:
        """Returns the minute at which the player can sit down again."""
        rules, today = self._settings.rewards.quiz, player.days[-1]
        opens = player.answered_minute + rules.wait_minutes
        if today["quizzes"] >= rules.free_per_day and opens > minute:
            today["waits"] += 1
            minute = opens
        today["quizzes"] += 1
        player.answered_minute = minute
        below = max(min(arena.min_gold for arena in arenas) for arenas in self._settings.arenas.values())
        top_up = max(0, below - player.purse.gold - rules.wrong)
        prize = rules.right if self._random.random() < KNOWS else rules.wrong
        player.purse.receive("quiz", {"gold": prize + top_up})
        return minute

    def _share_pack(self, owner: Player, present: list[Player], now: Moment) -> None:
        """The owner takes a share, and others who are in the hall race for the rest."""
        rules, random = self._settings.rewards, self._random
        drop = now.at_ms - self._settings.calendar.today(now.at_ms).start_ms
        window = now.day.toordinal() * 24 + drop // (rules.packs.every_hours * HOUR_MS)
        if random.random() >= SHARES or owner.purse.count("packs", window, 1):
            return
        friends = [
            one for one in random.sample(present, min(len(present), rules.packs.shares)) if one is not owner
        ]
        for taker, gold in zip(
            [owner, *friends], split(rules.packs.gold, rules.packs.shares, random), strict=False
        ):
            if taker.purse.count("shares", now.day.toordinal(), 1) < rules.caps.shares_per_player:
                taker.purse.receive("packs", {"gold": gold})

    def _award_races(self, midnight_ms: int) -> None:
        for name, race in self._settings.rewards.events.items():
            running = window_start(self._settings.calendar, race.when, midnight_ms)
            if race.kind == "streak" and self._races.get(name) not in (None, running):
                leaders = sorted(self.players, key=lambda player: -player.best_streak)
                for player, prize in zip(leaders, race.prizes, strict=False):
                    if player.best_streak >= race.least_streak:
                        player.purse.receive("races", prize)
                for player in self.players:
                    player.streak = player.best_streak = 0
            self._races[name] = running
