"""Drives one page as a player would: by what the buttons say."""

import time
from collections.abc import Callable

from playwright.sync_api import Locator, Page

from kinghall.games.registry import GAMES
from kinghall.games.spec import TurnLimit
from tests.sockets import notice_in, request_in

_TIMED_BY_TURN = [game.id for game in GAMES.values() if isinstance(game.timing, TurnLimit)]
UNHURRIED = "".join(f"turn_seconds.{game} = 600\n" for game in _TIMED_BY_TURN)
POINTS = UNHURRIED + '[arenas.doudizhu.wanderer]\nrules = {bidding = "points"}'
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

PATIENCE_S = 60

# One of these is on offer at each step before play. Bidding high means that no hand is void.
BOLD = ("3分", "叫地主", "不抢", "不加倍", "不亮", "Bid 3", "Call", "No grab", "No double")
HINT = ("提示", "Hint")
PLAY = ("出牌", "扣底", "Play", "Bury")
PASS = ("不出", "Pass")

_OFFERS = "() => [...document.querySelectorAll('.controls button')].map(button => button.textContent)"


class Guest:
    """A page, and every notice that its sockets have heard."""

    def __init__(self, page: Page):
        self.page = page
        self.heard: list[dict] = []
        self.sent: list[dict] = []
        page.on("websocket", self._listen)

    def _listen(self, socket) -> None:
        socket.on("framereceived", lambda frame: self.heard.append(notice_in(frame)))
        socket.on("framesent", lambda frame: self.sent.append(request_in(frame)))

    def notices(self, kind: str) -> list[dict]:
        return [notice for notice in self.heard if notice["t"] == kind]

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name: str) -> None:
        self.button(name).click()

    def swipe(self, *over: Locator) -> None:
        """Briskly, from the middle of the first to that of the last."""
        boxes = [one.bounding_box() for one in over]
        points = [[{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}] for box in boxes]
        kinds = ["touchStart", *["touchMove"] * (len(over) - 1), "touchEnd"]
        finger = self.page.context.new_cdp_session(self.page)
        for kind, touches in zip(kinds, [*points, []], strict=True):
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def sit_down(self, *, people_only: bool = False) -> None:
        if people_only:
            self.page.locator(".door").first.click()
            self.press("只等真人")
        self.press("快速开始")

    def choose(self, game: str, press: Callable[[Locator], object] = Locator.click) -> Locator:
        """Goes in at a game's door, and gives the button of its lowest arena."""
        self.page.locator(".first-games").wait_for()
        door = self.page.locator(".door.game", has_text=game)
        if not door.count():
            press(self.button("更多"))
        press(door)
        lowest = self.page.get_by_role("button", name="初入江湖")
        lowest.wait_for()
        return lowest

    def open_records(self) -> None:
        self.press("英雄榜")
        self.press("战绩")

    @property
    def cards(self) -> Locator:
        return self.page.locator("[data-card]")

    def card(self, card: str) -> Locator:
        return self.page.locator(f"[data-card='{card}']")

    def hand(self) -> list[str]:
        return self.cards.evaluate_all("cards => cards.map(card => card.dataset.card)")

    def raised(self) -> list[str]:
        raised = self.page.locator("[data-card][aria-pressed=true]")
        return raised.evaluate_all("cards => cards.map(card => card.dataset.card)")

    def offers(self) -> list[str]:
        """The buttons of the player's turn."""
        return self.page.evaluate(_OFFERS)

    @property
    def result(self) -> Locator:
        return self.page.get_by_role("dialog").filter(has=self.page.locator(".outcomes"))

    def may_play(self) -> bool:
        return any(name in self.offers() for name in HINT)

    def take_turn(self, press: Callable[[str], None] | None = None) -> bool:
        """Do the obvious thing, if it is this player's turn."""
        offers = self.offers()
        steps = (HINT, PLAY) if set(HINT) & set(offers) else (BOLD + PASS,)
        names = [name for choices in steps for name in choices if name in offers]
        for name in names:
            (press or self.press)(name)
        return bool(names)

    def bid_and_trust(self) -> None:
        self.wait_until(self.offers)
        self.take_turn()
        self.press("托管")

    def wait_until(self, condition: Callable[[], object]) -> None:
        play_until(condition, self, idle=True)


def enter(open_page, hall, prepare: Callable[[Page], None] = lambda _page: None, **options) -> Guest:
    """A new visitor, listened to from the first frame."""
    guests = []

    def listen(page: Page) -> None:
        guests.append(Guest(page))
        prepare(page)

    # Playwright waits for whatever moves, and a busy machine draws slowly.
    open_page(hall, prepare=listen, **{"reduced_motion": "reduce", **options})
    return guests[0]


def play_until(condition: Callable[[], object], *guests: Guest, idle: bool = False, press=None) -> None:
    """Let the guests take their turns until the condition holds."""
    give_up = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < give_up, f"still waiting; on offer: {[guest.offers() for guest in guests]}"
        # Looked at again once a turn has come, so that the turn awaited is never played by mistake.
        on_turn = [] if idle else [guest for guest in guests if guest.offers()]
        if on_turn and not condition() and on_turn[0].take_turn(press):
            give_up = time.monotonic() + PATIENCE_S
        else:
            guests[0].page.wait_for_timeout(20)


def play_out(*guests: Guest, press=None) -> None:
    play_until(lambda: all(guest.result.count() for guest in guests), *guests, press=press)


def become_landlord(guest: Guest, before_bidding: Callable[[], None] = lambda: None) -> None:
    """Under `POINTS`, bid 3. A hand in which a bot bid it first is left to the trustee."""
    guest.sit_down()
    guest.wait_until(guest.offers)
    while "3分" not in guest.offers():
        guest.press("托管")
        guest.press("再来一局")
        guest.wait_until(guest.offers)
    before_bidding()
    guest.press("3分")
    guest.wait_until(guest.may_play)
