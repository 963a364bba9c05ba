"""`kinghall apk`"""

from contextlib import suppress
from typing import Annotated

import typer

from kinghall.cli.flags import DEFAULT_DATA, Config, Data
from kinghall.world import Clock, HostError


def apk(
    url: Annotated[
        str, typer.Option("--url", metavar="URL", help="The address at which phones reach the hall.")
    ],
    data: Data = DEFAULT_DATA,
    config: Config = None,
) -> None:
    """Build and sign the Android app for phones and TVs. The hall's download page then offers it."""
    from kinghall.android.build import build
    from kinghall.config.settings import load, origin
    from kinghall.hosting import console_settings
    from kinghall.store import folder

    settings = load(config)
    with suppress(HostError), folder.snapshot(data) as connection:  # there may be no hall yet
        console_settings.apply(settings, console_settings.stored(connection))
    try:
        built = build(origin(url, "--url"), settings.sign.name, data, Clock().now_ms())
    except OSError as error:
        raise HostError(
            "Cannot write to {folder}: {cause}. Choose another --data.", folder=data, cause=error.strerror
        ) from None
    finally:
        folder.hand_back(data)
    print(f"Built {built}. Keep the signing key beside it: updates need the same one.")
