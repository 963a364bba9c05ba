"""邮件: the host's notices, and prizes won while away."""

from msgspec import Struct

from kinghall.players import mail
from kinghall.players.mail import Content
from kinghall.rewards.occasion import Claim, Id, Occasion, Outcome
from kinghall.world import DeniedError

OPENED_SHOWN = 20


class OpenMail(Claim, frozen=True):
    id: Id


class Mail(Struct, frozen=True):
    id: str
    sent_ms: int | None
    content: Content
    opened: bool


class MailScreen(Struct, frozen=True):
    mail: tuple[Mail, ...]


def look(now: Occasion) -> MailScreen:
    letters = [*_notices(now), *mail.received(now.connection, now.player_id)]
    every = [Mail(*letter, opened=now.is_paid(now.key("mail", letter[0]))) for letter in letters]
    opened = [one for one in every if one.opened][:OPENED_SHOWN]
    return MailScreen((*(one for one in every if not one.opened), *opened))


def is_due(now: Occasion) -> bool:
    return any(not one.opened for one in look(now).mail)


def open_mail(now: Occasion, claim: OpenMail) -> Outcome:
    if earlier := now.repeat(key := now.key("mail", claim.id)):
        return earlier
    letter = next((one for one in look(now).mail if one.id == claim.id), None)
    if letter is None:
        raise DeniedError("expired")
    return now.pay(key, letter.content.prize)


def _notices(now: Occasion) -> list[tuple[str, int | None, Content]]:
    letters = []
    for name, notice in now.rules.notices.items():
        window = now.calendar.running(notice.when, now.now_ms) if notice.when else None
        if window or not notice.when:
            sent_ms = window.start_ms if window else None
            content = Content(
                title=notice.title,
                title_en=notice.title_en,
                body=notice.body,
                body_en=notice.body_en,
                prize=notice.prize,
            )
            letters.append((f"notice-{name}-{sent_ms or 0}", sent_ms, content))
    return letters
