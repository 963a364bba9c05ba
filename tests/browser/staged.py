"""Seats a page at a real table, and then plays the hall's part, so that a test chooses the cards."""

import json

from tests.browser.guest import Guest, enter
from tests.sockets import notice_in

GAME_NAMES = {
    "doudizhu": "斗地主",
    "paodekuai": "跑得快",
    "zhajinhua": "炸金花",
    "guandan": "掼蛋",
    "shengji": "升级",
}
TURN_MS = 600_000


class Stage:
    """Seats are counted from the page's own, which is 0."""

    guest: Guest

    def __init__(self, view: dict, figures=()):
        self._figures = figures
        self._view = view
        self._n = None
        self._seats = 0
        self.actions: list[str] = []
        self._unanswered = None

    def lay(self, page) -> None:
        page.route_web_socket("**/ws?*", self._relay)
        page.route("**/verify-*.js", lambda route: route.abort())  # it would rightly object to chosen cards

    @property
    def dealt(self) -> bool:
        return self._n is not None

    def _relay(self, page_end) -> None:
        self._page_end, hall_end = page_end, page_end.connect_to_server()

        def up(message):
            request = json.loads(message)
            if isinstance(request, list):
                _, self._unanswered, _, action = request
                self.actions.append(action)
            else:
                # Told of another seat, the page will reveal no nonce, and the deal would wait for it.
                hall_end.send(json.dumps(request | {"pledge": None}) if request["t"] == "join" else message)

        hall_end.on_message(self._down)
        page_end.on_message(up)

    def _down(self, message) -> None:
        notice = notice_in(message)
        if notice["t"] == "pulse":
            notice["n"] = 0
        elif self.dealt:
            return
        elif notice["t"] == "table":
            notice["sitters"].insert(0, notice["sitters"].pop(notice["seat"]))
            notice["seat"], self._seats = 0, len(notice["sitters"])
            for sitter, figure in zip(notice["sitters"], self._figures, strict=False):
                sitter["avatar"] = figure
        elif notice["t"] == "dealt":
            notice |= {"view": notice["view"] | {"seat": 0} | self._view, "turns": []}
            self._n = notice["n"]
        self._page_end.send(json.dumps(notice))

    def _send(self, notice: dict) -> None:
        self._n += 1
        self._page_end.send(json.dumps({**notice, "n": self._n}))

    def tell(self, *events: dict, turn: int | None = None, left_ms: int = TURN_MS) -> None:
        """Also answers the page's last action."""
        turns = [] if turn is None else [[turn, self._n, left_ms]]
        self._send({"t": "moved", "events": events, "turns": turns, "ack": self._unanswered})

    def end(self, winner: int, reason: str) -> None:
        seats = range(self._seats)
        net = [100 * (self._seats - 1) if seat == winner else -100 for seat in seats]
        places = [1 if seat == winner else 2 for seat in seats]
        sheet = {"net": net, "sides": places, "places": places, "reason": reason}
        self._send({"t": "ended", "sheet": sheet | {"breakdown": [], "fee": 0, "void": False}})


def played(seat: int, cards: str = "") -> dict:
    return {"e": "played", "seat": seat, "cards": cards.split()}


def crowned(seat: int, kitty: str) -> dict:
    return {"e": "crowned", "seat": seat, "kitty": kitty.split()}


def stage(open_page, hall, game="doudizhu", hand="", script="", view=None, figures=(), **options) -> Stage:
    """`script` runs in the page before the page's own, and `view` replaces fields of the deal."""
    table = Stage(({"hand": hand.split()} if hand else {}) | (view or {}), figures)

    def prepare(page):
        table.lay(page)
        if script:
            page.add_init_script(script)

    guest = table.guest = enter(open_page, hall, prepare, **options)
    guest.choose(GAME_NAMES[game]).click()
    guest.page.locator("[data-card], .three").first.wait_for()
    return table
