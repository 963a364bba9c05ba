"""Builds and signs the WebView shell for one hall."""

import hashlib
import secrets
import shutil
import tempfile
from pathlib import Path
from xml.sax.saxutils import escape

from kinghall.android import tools

_APK = "kinghall.apk"
_SHELL = Path(__file__).with_name("shell")
_KEY_YEARS = 50


def apk_in(data: Path) -> Path:
    return data / "android" / _APK


def build(url: str, name: str, data: Path, now_ms: int) -> Path:
    """`url` must be a checked origin. The app replaces the last one whole, so a running hall can offer it."""
    tools.require()
    home = apk_in(data).parent.resolve()
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    home.mkdir(mode=0o700, exist_ok=True)
    key, password = _signing_key(home)
    with tempfile.TemporaryDirectory(dir=home) as scratch:
        work = Path(scratch)
        _assemble(url, work)
        _label(name, work)
        tools.run(
            "aapt",
            *("package", "-M", _SHELL / "AndroidManifest.xml", "-S", "res", "-I", tools.framework()),
            # Each hall's app has its own name, so that a phone can hold two.
            *("--rename-manifest-package", f"kinghall.h{hashlib.sha256(key.read_bytes()).hexdigest()[:10]}"),
            *("--version-code", str(now_ms // 60_000), "--version-name", "1"),
            *("-0", "arsc", "-F", "raw.apk"),
            cwd=work,
        )
        tools.run("aapt", "add", "raw.apk", "classes.dex", cwd=work)
        tools.run("zipalign", "4", "raw.apk", _APK, cwd=work)
        tools.run("apksigner", "sign", "--ks", key, "--ks-pass", f"file:{password}", _APK, cwd=work)
        return (work / _APK).replace(home / _APK)


def _assemble(url: str, work: Path) -> None:
    sources = shutil.copytree(_SHELL / "smali", work / "smali", copy_function=shutil.copyfile)
    for source in sources.iterdir():
        source.write_text(source.read_text("utf-8").replace("@HALL_URL@", url), "utf-8")
    tools.run("smali", "assemble", "--api", "21", "--output", "classes.dex", "smali", cwd=work)


def _label(name: str, work: Path) -> None:
    """Within quotes, Android reads nothing as markup but a backslash and a quote."""
    resources = shutil.copytree(_SHELL / "res", work / "res", copy_function=shutil.copyfile)
    quoted = '"' + escape(name.replace("\\", "\\\\").replace('"', '\\"')) + '"'
    for file in resources.glob("values*/strings.xml") if name else ():
        file.write_text(
            f'<resources><string name="name" formatted="false">{quoted}</string></resources>', "utf-8"
        )


def _signing_key(home: Path) -> tuple[Path, Path]:
    """Made once: a phone takes an update only if it is signed with the same key."""
    key, password = home / "signing-key.p12", home / "signing-key.password"
    if not key.exists():
        password.write_text(secrets.token_hex(16) + "\n")
        tools.run(
            "keytool",
            *("-genkeypair", "-keystore", key, "-storetype", "PKCS12", "-storepass:file", password),
            *("-alias", "kinghall", "-keyalg", "RSA", "-keysize", "3072", "-dname", "CN=Kinghall"),
            *("-validity", str(_KEY_YEARS * 365)),
            cwd=home,
        )
    return key, password
