"""Bringing a database to today's schema. Versions are whole numbers."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, select

from kinghall.store.schema import facts
from kinghall.world import HostError

OLDEST_FACT = "oldest_schema"  # a migration raises it when earlier releases would misread its data


def upgrade(connection: Connection, to: str = "head") -> None:
    """Run the missing migrations in the caller's transaction, so that they happen whole or not at all."""
    if usable(connection) >= current():
        return
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, to)


def require_current(connection: Connection) -> None:
    """For commands that only read, and so cannot migrate."""
    if usable(connection) < current():
        raise HostError("This data is from an older Kinghall. Start the hall on it once, then try again.")


def is_blank(connection: Connection) -> bool:
    return MigrationContext.configure(connection).get_current_revision() is None


def is_behind(connection: Connection) -> bool:
    return 0 < usable(connection) < current()


def usable(connection: Connection) -> int:
    """The database's version, which is 0 if it is blank. A newer one must allow ours."""
    version = MigrationContext.configure(connection).get_current_revision() or "0"
    if version.isdecimal() and int(version) <= current():
        return int(version)
    oldest = connection.scalar(select(facts.c.value).filter_by(name=OLDEST_FACT)) or version
    if version.isdecimal() and oldest.isdecimal() and int(oldest) <= current():
        return int(version)
    raise HostError(
        "This data is from a newer Kinghall: it needs schema {oldest}, and this one has "
        "{current}. Upgrade to open it.",
        oldest=oldest,
        current=current(),
    )


@cache
def current() -> int:
    return int(ScriptDirectory.from_config(_config()).get_current_head() or 0)


def _config() -> Config:
    config = Config()
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    return config
