"""Drives the rewards' screens."""

from playwright.sync_api import Locator, expect

from tests.browser.guest import Guest

# Whatever the day and hour of the run, no event doubles a prize.
UNDOUBLED = """
[events.golden_hour]
enabled = false
"""


def door(guest: Guest, name: str) -> Locator:
    return guest.page.locator(".reward-bar button, .tree-button button").filter(has_text=name)


def dot(guest: Guest, name: str) -> Locator:
    return door(guest, name).get_by_role("img", name="有奖励可领")


def visit(guest: Guest, name: str) -> Locator:
    """Closes whatever is open, and opens this screen."""
    close(guest)
    door(guest, name).click()
    return guest.page.get_by_role("dialog", name=name)


def close(guest: Guest) -> None:
    while guest.page.get_by_role("dialog").count():
        guest.page.keyboard.press("Escape")


def line(guest: Guest, text: str) -> Locator:
    return guest.page.get_by_role("dialog").get_by_role("listitem").filter(has_text=text)


def expect_gold(guest: Guest, amount: int) -> None:
    expect(guest.page.locator(".me .gold").first).to_have_text(f"{amount:,}")


def expect_prize(guest: Guest, text: str) -> None:
    expect(guest.page.locator(".prize-moment")).to_contain_text(text)


def take_newcomer_gift(guest: Guest) -> None:
    gift = visit(guest, "登录礼").get_by_role("region", name="新人见面礼")
    gift.get_by_role("button").click()
    expect(gift).to_contain_text("已领取")


def leave_to_trustee(guest: Guest) -> None:
    """A hand of Pao De Kuai may be over before the guest has had a turn."""
    guest.wait_until(lambda: guest.offers() or guest.result.count())
    if not guest.result.count():
        guest.press("托管")
