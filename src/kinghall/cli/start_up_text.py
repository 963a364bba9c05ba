"""What a hall prints as it opens."""

from pathlib import Path

import segno

from kinghall.config.settings import Settings
from kinghall.language import say
from kinghall.store.folder import SECRET_NAME
from kinghall.web.door import KEY_PATH


def first_page(settings: Settings, first_run_token: str | None) -> str:
    """A browser sends nobody what is after the #. The token also opens a door that the file has shut."""
    if first_run_token is None:
        return "/"
    return f"{KEY_PATH}/{first_run_token}" * settings.is_private + f"/admin#/setup/{first_run_token}"


def announce(lan_urls: list[str], host: str, data: Path, settings: Settings, setup_page: str | None) -> None:
    first, *others = [settings.public_url, *lan_urls] if settings.public_url else lan_urls
    print(say("Kinghall is open at {url}", url=first))
    for url in others:
        print(say("            also at {url}", url=url))
    if host != "127.0.0.1" and first.startswith("http://127.0.0.1:"):  # in a container, or on no network
        print(say("The hall cannot see an address that a phone could reach. Open it at this computer's"))
        print(say("address on your network and press 扫码同玩 for a QR code, or set public_url."))
    elif settings.is_private:
        print(say("It is private. The console has its invitations, and a poster with a QR code."))
    else:
        print(say("Scan this with a phone on the same network:"))
        segno.make_qr(first).terminal(compact=True, border=2)
    if setup_page is not None:
        print(say("To name the hall and choose your password, open this link. Keep it to yourself:"))
        print(f"    {lan_urls[0]}{setup_page}")
    print(
        say(
            "The host's console is {url}/admin, and its secret is in {file}",
            url=first,
            file=data.resolve() / SECRET_NAME,
        )
    )
    print(say("Data is kept in {folder}. Ctrl-C closes the hall.", folder=data.resolve()), flush=True)
