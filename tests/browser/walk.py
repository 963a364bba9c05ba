"""Every screen of the hall, and how each is reached from the one before. A new screen is one more line."""

from collections.abc import Callable

from tests.browser.bettor import control
from tests.browser.claimant import close, open_welfare, take_newcomer_gift, visit
from tests.browser.guest import UNHURRIED, Guest, play_until
from tests.sockets import notice_in

CONFIG = (
    UNHURRIED
    + """
[arenas.doudizhu.wanderer]
rules = {bidding = "points", doubling = true}
[login]
newcomer = {ingot = 100, counter = 1, dew = 3, rename = 1, mend = 1, double = 1}
[notices.opening]
title = "开张"
body = "欢迎光临"
prize = {gold = 888}
"""
)

# A button's name, a selector that starts with a dot, or anything else to do.
Step = str | Callable[[Guest], object]


def take(guest: Guest, step: Step) -> None:
    if callable(step):
        step(guest)
    elif step.startswith("."):
        guest.page.locator(step).first.click()
    else:
        guest.page.get_by_role("button", name=step).last.click()


def sees(selector: str) -> Step:
    return lambda guest: guest.page.locator(selector).first.wait_for()


def door(game: str) -> Step:
    return lambda guest: guest.choose(game)


def reward(name: str) -> Step:
    def open_it(guest: Guest) -> None:
        visit(guest, name).wait_for()
        guest.page.get_by_text("加载中").wait_for(state="hidden")

    return open_it


def back(guest: Guest) -> None:
    guest.page.keyboard.press("Escape")


def scans_a_tv(guest: Guest) -> None:
    code = guest.page.evaluate("fetch('/api/pairing', {method: 'POST', body: '{}'}).then(it => it.json())")
    guest.page.goto(f"{guest.page.url.split('?')[0]}?tv={code['code']}")


def is_offered(name: str) -> Step:
    """Bidding high until it is. A hand in which it never comes is played out, and another dealt."""

    def offered(guest: Guest) -> bool:
        if guest.result.count():
            guest.press("再来一局")
            guest.result.wait_for(state="hidden")
        return name in guest.offers()

    return lambda guest: play_until(lambda: offered(guest), guest)


def asks(name: str) -> Step:
    """Calls, hand after hand, until this control opens its tray."""

    def asked(guest: Guest) -> bool:
        if guest.page.locator(".south [role=timer]").count():
            lit = guest.page.locator(".wagers button:not(.unlit)").all_text_contents()
            wanted = next(
                verb for verb in (name, "跟注", "弃牌") if any(it.startswith(f"{verb} ") for it in lit)
            )
            control(guest, wanted).click()
        return guest.page.locator(".tray").count() > 0

    return lambda guest: guest.wait_until(lambda: asked(guest))


def discards_until_a_claim(guest: Guest) -> None:
    def is_asked() -> bool:
        if guest.result.count():
            guest.press("再来一局")
            guest.press("换这三张")
            guest.page.get_by_text("推荐").click()
        if guest.page.locator(".claim").count():
            return True
        if guest.page.locator(".wind.at-near.lit ~ .clock").count():
            tiles = guest.page.locator(".rack .dimmed")
            (tiles if tiles.count() else guest.cards).last.dblclick()
        return False

    guest.wait_until(is_asked)


def stops_at_the_next_result(guest: Guest) -> None:
    """Zha Jin Hua deals again by itself, so the page is kept from hearing of the next hand."""

    def relay(socket) -> None:
        ended = False

        def hand_on(frame) -> None:
            nonlocal ended
            if not ended:
                socket.send(frame)
            ended = ended or notice_in(frame)["t"] == "ended"

        socket.connect_to_server().on_message(hand_on)

    guest.page.route_web_socket("**", relay)
    guest.page.reload()


def seeks_the_end(guest: Guest) -> None:
    seek = guest.page.get_by_label("进度")
    seek.fill(seek.get_attribute("max"))


def replay(game: str, after: list[Step]) -> list[tuple[str, list[Step]]]:
    """Of the latest hand, once these steps have led to the lobby."""

    def has_ended(guest: Guest) -> None:
        latest = "fetch('/api/hands').then(it => it.json()).then(it => it.hands[0].game)"
        guest.wait_until(lambda: guest.page.evaluate(latest) == game)

    return [
        (
            f"{game}-replay",
            [*after, has_ended, Guest.open_records, ".past-hand", sees(".replay [data-seat]")],
        ),
        (f"{game}-replay-end", [seeks_the_end, sees(".seat .ended")]),
    ]


ON_TURN = sees(".south [role=timer]")
RESULT = sees(".breakdown ~ .choices")
ELDER_MODE: list[Step] = ["设置", "长辈模式", close]
TO_THE_LOBBY: list[Step] = ["退出回放", sees(".past-hand"), close]

LOBBY = [
    ("lobby", [sees(".first-games")]),
    ("all-games", ["更多"]),
    ("avatars", [back, ".me"]),
    ("no-hands", [close, Guest.open_records, sees("text=还没有战绩")]),
    ("account", ["账号", sees(".people-row")]),
    ("register", ["设置账号"]),
    ("board", [back, ".people-tabs button >> nth=2", "财富榜", sees(".people-place")]),
    ("together", [close, "扫码同玩", sees(".hall-qr")]),
    ("settings", [close, "设置"]),
    ("welfare", [open_welfare]),
    ("login", [reward("登录礼")]),
    ("checkin", [take_newcomer_gift, reward("签到")]),
    ("chest", [reward("对局礼")]),
    ("tasks", [reward("任务")]),
    ("tree", [reward("神树")]),
    ("no-quiz", [reward("答题")]),
    ("gifts", [reward("礼包")]),
    ("code-pad", ["输入口令"]),
    ("sharing", [back, "领取", sees(".pack-code")]),
    ("shop", [reward("商城")]),
    ("exchange", ["特惠礼包"]),
    ("shop-figures", ["取消", "头像"]),
    ("shop-backs", [".tabs button:has-text('牌背')"]),
    ("rent", ["牌桌", "翡翠"]),
    ("finery", ["确定", sees(".prize-moment p"), reward("道具"), "装扮", sees("text=使用中")]),
    ("bag", [reward("道具")]),
    ("renaming", [".line:has-text('改名卡') button"]),
    ("events", [reward("活动")]),
    ("calendar", ["活动日历"]),
    ("mail", [reward("邮件")]),
    ("statement", [reward("账单")]),
    ("doubled", [reward("道具"), ".line:has-text('双倍卡') button", sees(".doubled-sign"), close]),
    ("confirm-tv", [scans_a_tv, sees("text=核对码")]),
    ("download", [close, "扫码同玩", "下载应用", sees("text=还没有提供")]),
]
TV_ONLY = [("sign-in", ["直接开玩", "扫码登录", sees("img.hall-qr")])]
BROKE = [
    ("quiz", ["快速开始", sees(".answer")]),
    ("quiz-answered", [".answer", sees(".quiz-outcome")]),
]
TABLES = [
    (
        "doudizhu-rules",
        [
            take_newcomer_gift,
            reward("道具"),
            ".line:has-text('记牌器') button",
            close,
            door("斗地主"),
            "规则",
            sees(".dialog h3"),
        ],
    ),
    ("waiting", [close, "只等真人", "快速开始", sees(".waiting")]),
    ("doudizhu-bidding", ["只等真人", is_offered("3分")]),
    ("doudizhu-doubling", [is_offered("不加倍")]),
    ("doudizhu-playing", [is_offered("提示"), "提示"]),
    ("fair-deal", ["公平发牌"]),
    ("leaving", [close, "离开牌桌"]),
    ("doudizhu-result", ["继续打", "托管", RESULT]),
    ("paodekuai-arenas", ["回大厅", door("跑得快")]),
    ("paodekuai-rules", ["规则", sees(".dialog h3")]),
    ("paodekuai-playing", [close, "初入江湖", is_offered("提示"), "提示"]),
    ("paodekuai-result", ["托管", RESULT]),
    ("hands", ["回大厅", Guest.open_records, sees(".past-hand")]),
    ("profile", ["段位", sees(".people-plot")]),
    ("zhajinhua-arenas", [close, door("炸金花")]),
    ("zhajinhua-rules", ["规则", sees(".dialog h3")]),
    ("zhajinhua-betting", [close, "初入江湖", ON_TURN]),
    ("zhajinhua-raising", [asks("加注")]),
    ("zhajinhua-comparing", [back, asks("比牌")]),
    ("zhajinhua-all-in", [back, asks("全押")]),
    ("zhajinhua-leaving", [back, "离开牌桌"]),
    ("zhajinhua-result", [stops_at_the_next_result, ON_TURN, "弃牌", RESULT]),
]
XIANGQI: list[tuple[str, list[Step]]] = [
    ("xiangqi-arenas", [door("象棋")]),
    ("xiangqi-rules", ["规则", sees(".dialog h3")]),
    ("xiangqi-playing", [close, "初入江湖", sees(".below .chess-clock.running")]),
    ("xiangqi-record", ["棋谱"]),
    ("xiangqi-result", [close, "认输", sees(".dialog .choices"), "认输", RESULT]),
    *replay("xiangqi", after=["回大厅"]),
]
GOMOKU: list[tuple[str, list[Step]]] = [
    ("gomoku-arenas", [door("五子棋")]),
    ("gomoku-rules", ["规则", sees(".dialog h3")]),
    ("gomoku-playing", [close, "初入江湖", sees(".below .chess-clock.running")]),
    ("gomoku-record", ["棋谱"]),
    ("gomoku-result", [close, "认输", sees(".dialog .choices"), "认输", RESULT]),
    *replay("gomoku", after=["回大厅"]),
]
GUANDAN: list[tuple[str, list[Step]]] = [
    ("guandan-arenas", [door("掼蛋")]),
    ("guandan-rules", ["规则", sees(".dialog h3")]),
    ("guandan-playing", [close, "初入江湖", is_offered("提示"), "提示"]),
    ("guandan-sorted", ["理牌"]),
    ("guandan-result", ["托管", RESULT]),
    *replay("guandan", after=["回大厅"]),
]
SHENGJI: list[tuple[str, list[Step]]] = [
    ("shengji-rules", [door("升级"), "规则", sees(".dialog h3")]),
    ("shengji-bidding", [close, "初入江湖", sees(".last-call .swash")]),
    (
        "shengji-playing",
        [lambda guest: play_until(guest.button("上一轮").count, guest), is_offered("提示"), "提示"],
    ),
    ("shengji-last-trick", ["上一轮", sees(".looked-at")]),
    ("shengji-result", [close, "托管", RESULT]),
    *replay("shengji", after=["回大厅"]),
]
SICHUAN: list[tuple[str, list[Step]]] = [
    ("sichuan-rules", [door("四川麻将"), "规则", sees(".dialog h3")]),
    ("sichuan-swapping", [close, "初入江湖", sees(".opening")]),
    ("sichuan-voiding", ["换这三张", sees("text=推荐")]),
    ("sichuan-claiming", [".opening .red", discards_until_a_claim]),
    ("sichuan-result", ["托管", RESULT]),
    *replay("sichuan", after=["回大厅"]),
]
REPLAYS: list[tuple[str, list[Step]]] = [
    *replay("doudizhu", after=["快速开始", Guest.bid_and_trust, "回大厅"]),
    ("sharing-a-replay", ["分享", sees(".replay-link")]),
    *replay(
        "paodekuai",
        after=[close, *TO_THE_LOBBY, door("跑得快"), "初入江湖", is_offered("提示"), "托管", "回大厅"],
    ),
    *replay("zhajinhua", after=[*TO_THE_LOBBY, door("炸金花"), "初入江湖", ON_TURN, "离开牌桌", "现在离开"]),
]


def in_arena(arena: str) -> list[tuple[str, list[Step]]]:
    """Another season behind the text, and longer figures in it."""
    return [
        (f"lobby-{arena}", []),
        (f"doudizhu-{arena}", [door("斗地主"), arena, is_offered("提示")]),
        (f"paodekuai-{arena}", ["托管", "回大厅", door("跑得快"), arena, is_offered("提示")]),
        (f"zhajinhua-{arena}", ["托管", "回大厅", door("炸金花"), arena, ON_TURN]),
    ]
