"""Drives the rewards' screens."""

from playwright.sync_api import Locator, expect

from tests.browser.guest import Guest

# Whatever the day and hour of the run, no event doubles a prize.
UNDOUBLED = """
[events.golden_hour]
enabled = false
"""


def door(guest: Guest, name: str) -> Locator:
    """The mail is in the lobby, and the rest are behind 福利."""
    return guest.page.locator(".knob, .sign, .welfare-tile").filter(has_text=name)


def dot(guest: Guest, name: str) -> Locator:
    return door(guest, name).locator(".dot")


def open_welfare(guest: Guest) -> None:
    close(guest)
    door(guest, "福利").click()
    guest.page.get_by_role("dialog", name="福利").wait_for()


def visit(guest: Guest, name: str) -> Locator:
    """Closes whatever is open, and opens this screen."""
    (close if name == "邮件" else open_welfare)(guest)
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
