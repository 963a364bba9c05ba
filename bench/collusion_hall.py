"""Who meets whom in bench/collusion.py, and the hands that they play under the real rules."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, cycle, product
from math import exp
from random import Random

import msgspec
from msgspec.structs import replace

from bench.collusion_cheats import CHEATING
from bench.collusion_people import Person, choose, draw, think_ms
from bench.collusion_skill import by_thumb
from kinghall.games.records import write_record
from kinghall.games.registry import GAMES
from kinghall.store.history import FinishedHand, FinishedSeat

HANDS = 100
ZEALS = (0.35, 0.6, 0.9)
SCRIPTS_MS = ((0, 20), (1500, 1500), (900, 1300), (1000, 2000), (2000, 4500), (1000, 3000))
SIGNS = {"resigning": "dumping"}  # where a plot is not named for its sign


@dataclass
class Ring:
    """One planted cheat. It is caught when a flag names `suspects[0]`."""

    sign: str
    suspects: list[Person]
    zeal: float


class SimulatedHall:
    def __init__(
        self, seed: int, honest: int, skill: Callable[..., str] = by_thumb, games: Sequence[str] = (*GAMES,)
    ) -> None:
        if unscripted := [game for game in games if game not in CHEATING]:
            raise LookupError(f"bench/collusion_cheats.py has no cheats for {', '.join(unscripted)}")
        self._skill, self._games = skill, games
        self._random = random = Random(seed)
        self._names, self._hand_ids = count(), count()
        self.everyone: list[Person] = []
        self.rings: list[Ring] = []
        self._circles: dict[Person, tuple[list[Person], float]] = {}  # whom they sit with, and how often
        self._farms: dict[Person, float] = {}
        self.regulars = [self._person(game) for game, _ in zip(cycle(games), range(honest))]
        self.passers: list[Person] = []  # honest guests, who play one sitting and go
        for game in games:
            own = [person for person in self.regulars if person.game == game]
            del own[len(own) // 4 :]
            while len(own) >= 3:
                size = min(random.choice((2, 3)), GAMES[game].table_size)
                self._bind([own.pop() for _ in range(size)], random.choice((0.4, 0.7, 1)))
        self._players = list(self.regulars)

    def plant(self) -> None:
        for game, script_ms in zip(self._games, cycle(SCRIPTS_MS)):
            for plot, zeal in product(CHEATING[game].plots, ZEALS):
                self.plant_pair(plot, game, zeal)
            for zeal in ZEALS[1:]:
                self.plant_farm(game, zeal)
            self.plant_program(game, script_ms)

    def plant_pair(self, plot: str, game: str, zeal: float) -> None:
        giver, taker = pair = [self._person(game), self._person(game)]
        giver.plot, giver.allies, giver.zeal = plot, [taker], zeal
        taker.plot, taker.allies, taker.zeal = plot if plot == "soft_play" else "taking", [giver], zeal
        self._bind(pair, self._random.uniform(0.4, 0.75))
        self._plant(Ring(SIGNS.get(plot, plot), pair, zeal))

    def plant_farm(self, game: str, zeal: float) -> None:
        self._farms[taker := self._person(game)] = zeal
        self._plant(Ring("feeding", [taker], zeal))

    def plant_program(self, game: str, script_ms: tuple[float, float]) -> None:
        person = self._person(game)
        person.script_ms, person.away = script_ms, 0
        self._plant(Ring("timing", [person], 1))

    def _plant(self, ring: Ring) -> None:
        self.rings.append(ring)
        self._players += ring.suspects

    def hands(self) -> Iterator[FinishedHand]:
        """Sittings, until everyone has played `HANDS`. Nobody plays more."""
        random = self._random
        while waiting := [person for person in self._players if person.hands < HANDS]:
            table, length = self._gather(random.choice(waiting), waiting)
            moods = [exp(random.gauss(0, 0.4)) for _ in table]
            for _ in range(min(length, *(HANDS - person.hands for person in table if person))):
                yield self._play(table, moods)

    def _gather(self, first: Person, waiting: list[Person]) -> tuple[list[Person | None], int]:
        random, spec = self._random, GAMES[first.game]
        circle, share = self._circles.get(first, ([], 0))
        length = random.randint(3, 10) if spec.lingers else random.randint(1, 5)
        table = [first]
        if random.random() < share:
            table += [other for other in circle if other is not first and other.hands < HANDS]
        elif first in self._farms and random.random() < 0.7:
            feeder = self._person(first.game)
            plot = (
                "resigning"
                if "resigning" in CHEATING[first.game].plots and random.random() < 0.5
                else "dumping"
            )
            feeder.plot, feeder.allies, feeder.zeal = plot, [first], self._farms[first]
            first.plot, first.allies, first.zeal = "taking", [feeder], feeder.zeal
            table, length = [first, feeder], random.randint(4, 10)
        # Those with a circle or a farm choose their own sittings, and so are no strangers for others.
        strangers = [
            person
            for person in waiting
            if person.game == first.game
            and not (person is first or person in self._circles or person in self._farms)
        ]
        random.shuffle(strangers)
        while len(table) < spec.table_size:
            luck = random.random()
            if luck < 0.1:
                self.passers.append(passer := self._person(first.game))
                table.append(passer)
            else:
                table.append(strangers.pop() if strangers and luck > 0.2 else None)
        random.shuffle(table)
        return table, length

    def _play(self, table: list[Person | None], moods: list[float]) -> FinishedHand:
        random, game = self._random, GAMES[next(filter(None, table)).game]
        arena = game.arenas[0]
        options = msgspec.convert(arena.rules, game.options_type)
        stacks = (min(arena.cap, 10_000),) * len(table)
        setup = replace(game.deal_at_random(options, len(table), random), base=arena.base, stacks=stacks)
        leaves_at = [random.randrange(20) if one and random.random() < one.away else 999 for one in table]
        state, actions, choosers, took_ms, timeouts = game.rules.start(setup), [], [], [], [0] * len(table)
        temptation = random.random()
        while prompts := game.rules.prompts(state):
            seat, person = prompts[0].seat, table[prompts[0].seat]
            if prompts[0].forced:
                action, by, took = prompts[0].forced, "table", 1000
            elif person is None or timeouts[seat] >= 2:
                action = self._skill(game, state, seat, "novice", random)
                by, took = "trustee" if person else "bot", random.randint(800, 1900)
            elif len(actions) >= leaves_at[seat]:
                action, by, took = game.on_timeout(state, seat), "timeout", 20_000
                timeouts[seat] += not prompts[0].private
            else:
                action, by = choose(game, state, seat, table, moods[seat], temptation, random), "person"
                took = think_ms(person, random)
            if action == "pass" and game.pausing and game.pausing.is_dealing(state):
                by = "table"  # at a table the clock deals, and nobody is asked
            step = game.rules.apply(state, seat, action)
            state = step.state
            actions.append((seat, step.action))
            choosers.append(by)
            took_ms.append(took)
        result, number = game.rules.result(state), next(self._hand_ids)
        for person in filter(None, table):
            person.hands += not result.void
        record = write_record(game, setup, actions)
        record |= {"revision": game.revision, "choosers": choosers, "took_ms": took_ms}
        # As at a table, someone who is gone by the end must have made half of their own decisions.
        own = Counter((seat, by) for (seat, _), by in zip(actions, choosers, strict=True))
        gone = {at for at, missed in enumerate(timeouts) if missed >= 2}
        idle = {at for at in gone if own[at, "person"] < own[at, "timeout"] + own[at, "trustee"]}
        seats = tuple(
            FinishedSeat(
                player_id=one and one.id,
                bot_name=None if one else "bot",
                net=result.net[seat],
                side=result.sides[seat],
                place=result.places[seat],
                played=seat not in result.unplayed | idle,
                counters={},
            )
            for seat, one in enumerate(table)
        )
        return FinishedHand(
            id=f"hand{number}",
            game=game.id,
            arena=arena.id,
            ending="void" if result.void else "played",
            fee=arena.fee,
            ended_ms=number,
            record=msgspec.json.encode(record).decode(),
            seats=seats,
        )

    def _person(self, game: str) -> Person:
        self.everyone.append(draw(f"player{next(self._names)}", game, self._skill, self._random))
        return self.everyone[-1]

    def _bind(self, circle: list[Person], share: float) -> None:
        self._circles |= dict.fromkeys(circle, (circle, share))
