"""The programs that build an Android app."""

import os
import shutil
import subprocess
from pathlib import Path

from kinghall.world import HostError

_PROGRAMS = ("aapt", "smali", "zipalign", "apksigner", "keytool")
_DEBIAN_FRAMEWORK = "/usr/share/android-framework-res/framework-res.apk"
_PACKAGES = "aapt zipalign apksigner android-framework-res libsmali-java"


def framework() -> Path:
    """Android's own resources. An SDK's android.jar serves as well."""
    return Path(os.environ.get("KINGHALL_ANDROID_JAR", _DEBIAN_FRAMEWORK))


def require() -> None:
    missing = [program for program in _PROGRAMS if shutil.which(program) is None]
    if not framework().is_file():
        missing.append(str(framework()))
    if missing:
        raise HostError(
            "Building the app needs {missing}. On Debian or Ubuntu: apt install {packages}",
            missing=", ".join(missing),
            packages=_PACKAGES,
        )


def run(program: str, *arguments: str | Path, cwd: Path) -> None:
    command = [shutil.which(program) or program, *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise HostError(
            "{program} failed: {cause}",
            program=program,
            cause=" ".join((done.stderr or done.stdout).split())[:400],
        )
