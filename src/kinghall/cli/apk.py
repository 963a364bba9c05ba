"""`kinghall apk`"""

from typing import Annotated

import typer

from kinghall.cli.flags import DEFAULT_DATA, Data
from kinghall.world import Clock, HostError


def apk(
    url: Annotated[
        str, typer.Option("--url", metavar="URL", help="The address at which phones reach the hall.")
    ],
    data: Data = DEFAULT_DATA,
) -> None:
    """Build and sign the Android app for phones and TVs. The hall's download page then offers it."""
    from kinghall.android.build import build
    from kinghall.config.settings import origin
    from kinghall.store import folder

    try:
        built = build(origin(url, "--url"), data, Clock().now_ms())
    except OSError as error:
        raise HostError(f"Cannot write to {data}: {error.strerror}. Choose another --data.") from None
    finally:
        folder.hand_back(data)
    print(f"Built {built}. Keep the signing key beside it: updates need the same one.")
