"""Drives a page at a Zha Jin Hua table, and reads its frames for cards that it may not know."""

import re
from collections.abc import Callable

from playwright.sync_api import Locator, expect

from tests.browser.guest import PHONE, Guest, enter
from tests.browser.secrecy import cards_in


def seat_together(hall, open_page, count: int) -> list[Guest]:
    """People only, in turn order from the dealer."""
    guests = [enter(open_page, hall, **PHONE) for _ in range(count)]
    arenas = [guest.choose("炸金花") for guest in guests]
    for guest in guests:
        guest.press("只等真人")
    for arena in arenas:
        arena.dispatch_event("click")  # at once, so that a busy machine still seats them together
    for guest in guests:
        expect(guest.page.locator(".holding")).to_have_count(count)
    dealer = guests[0].notices("dealt")[0]["view"]["dealer"]
    return sorted(guests, key=lambda guest: (table_of(guest)["seat"] - dealer) % count)


def control(guest: Guest, name: str) -> Locator:
    return guest.page.locator(".wagers button", has_text=re.compile(f"^{name} "))


def use(guest: Guest, name: str) -> None:
    """Waits until the control is lit, and presses it."""
    control(guest, name).and_(guest.page.locator(":not(.unlit)")).click()


def await_turn(guest: Guest) -> None:
    expect(guest.page.locator(".south").get_by_role("timer")).to_be_visible()


def table_of(guest: Guest) -> dict:
    return guest.notices("table")[-1]


def name_of(guest: Guest) -> str:
    return guest.notices("welcome")[0]["name"]


def own_cards(guest: Guest) -> Locator:
    return guest.page.locator(".south svg.card")


def cards_sent(guest: Guest) -> tuple[set[str], set[str]]:
    """Every card in the frames of the page's first hand: before the move that ended it, and in all."""
    heard = guest.heard
    last = next(at for at, notice in enumerate(heard) if {"e": "won"}.items() <= _last_event(notice).items())
    next_hand = next((at for at in range(last, len(heard)) if heard[at]["t"] == "table"), len(heard))
    return cards_in(heard[:last]), cards_in(heard[:next_hand])


def dealt_to(guest: Guest, seat: int) -> set[str]:
    events = (event for notice in guest.notices("moved") for event in notice["events"])
    return set(next(event["cards"] for event in events if event["e"] == "shown" and event["seat"] == seat))


def _last_event(notice: dict) -> dict:
    return (notice.get("events") or [{}])[-1]


def bet_to_a_result(guest: Guest, press: Callable[[Locator], None]) -> None:
    """Looks, and goes all in as soon as it may. It plays on until it has seen a result after a bet."""
    lit = guest.page.locator(".wagers button:not(.unlit), .tray button")

    def has_bet() -> bool:
        return any(request.get("action") in ("call", "allin") for request in guest.sent)

    def finished() -> bool:
        if guest.result.count():
            return has_bet()
        if guest.page.locator(".south [role=timer]").count():
            offers = lit.all_text_contents()
            for verb in ("确认全押", "看牌", "全押", "跟注"):
                if any(offer.startswith(f"{verb} ") for offer in offers):
                    press(guest.page.get_by_role("button", name=re.compile(f"^{verb} ")))
                    break
        return False

    guest.wait_until(finished)
