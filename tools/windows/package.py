"""`python3 run.py package windows` writes dist/kinghall-windows.zip."""

import compileall
import json
import py_compile
import re
import shutil
import sys
import tempfile
import zipfile
from importlib import invalidate_caches
from importlib.resources import files
from pathlib import Path

from packaging.requirements import Requirement

from tools import client, environment, kernels
from tools.shell import ROOT, run

HERE = Path(__file__).parent
ZIP = ROOT / "dist" / "kinghall-windows.zip"
ADVICE = (
    "This needs micromamba, to fetch conda-forge's Python for Windows. See docs/developers/developing.md."
)
# The Python that builds the package compiles its modules, so the two are of one version.
VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"

_WINDOWS = {
    "sys_platform": "win32",
    "os_name": "nt",
    "platform_system": "Windows",
    "platform_machine": "AMD64",
}
_ZIG = (sys.executable, "-m", kernels.SPARE_COMPILER, "cc", "-target", "x86_64-windows-gnu", "-mcpu=baseline")
# Windows has had a C library of its own since 10, and Zig would spend minutes building another.
_SYSTEM_C = ("-nostdlib", "-rtlib=compiler-rt", "-lucrtbase", "-lkernel32")
_AS_CONSOLE_PROGRAM = ("-Wl,--subsystem,console", "-Wl,--entry=start")
AS_LIBRARY = ("-shared", HERE / "entry.c")
_UNUSED = shutil.ignore_patterns(
    *(
        "__pycache__",
        "site-packages",
        "test",
        "tests",
        "idlelib",
        "tkinter",
        "turtledemo",
        "ensurepip",
        "lib2to3",
    ),
    *("pydoc_data", "venv", "*.pdb", "_test*.pyd", "_tkinter.pyd", "tcl*.dll", "tk*.dll"),
    *("api-ms-win-*.dll", "ucrtbase.dll"),  # which every Windows since 10 has
)


def main(arguments: list[str]) -> None:
    if arguments != ["windows"]:
        sys.exit("Usage: python3 run.py package windows")
    if shutil.which("micromamba") is None:
        sys.exit(ADVICE)
    build(ZIP)
    print(f"Wrote {ZIP}, {ZIP.stat().st_size / 1e6:.1f} MB")


def build(target: Path) -> None:
    client.build()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "Kinghall"
        packages = folder / "python" / "Lib" / "site-packages"
        _add_python(Path(scratch) / "conda", folder)
        _add_libraries(Path(scratch) / "pins.txt", packages)
        compile_c(HERE / "launcher.c", Path(scratch) / "Kinghall.exe", *_AS_CONSOLE_PROGRAM)
        _add_hall(packages / "kinghall")
        shutil.copy(Path(scratch) / "Kinghall.exe", folder)
        (folder / "README.txt").write_text(
            (HERE / "README.txt").read_text("utf-8"), "utf-8-sig", newline="\r\n"
        )
        # Unzipping changes each file's time, which the usual check would take for a change.
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        compileall.compile_dir(folder, quiet=2, workers=0, stripdir=scratch, invalidation_mode=unchecked)
        target.parent.mkdir(exist_ok=True)
        with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for file in sorted(filter(Path.is_file, folder.rglob("*"))):
                archive.write(file, file.relative_to(scratch))


def compile_c(source: Path, target: Path, *flags: str | Path) -> None:
    run(*_compiler(), "-O3", "-s", source, *flags, "-o", target)


def _compiler() -> tuple[str, ...]:
    environment.prepare("compiler")
    invalidate_caches()
    headers = files(kernels.SPARE_COMPILER) / "lib" / "libc" / "include" / "any-windows-any"
    return (*_ZIG, *_SYSTEM_C, "-isystem", str(headers))


def _add_python(conda: Path, folder: Path) -> None:
    """Its libraries go beside python.exe, where Windows looks for them with no PATH."""
    source = ("--override-channels", "--channel=conda-forge", "--platform=win-64")
    run(
        "micromamba",
        "create",
        "-qy",
        "--no-rc",
        "--always-copy",
        "--no-pyc",
        "--prefix",
        conda,
        *source,
        f"python={VERSION}",
    )
    python = folder / "python"
    for name in ("Lib", "DLLs"):
        shutil.copytree(conda / name, python / name, ignore=_UNUSED)
    for file in (conda / "python.exe", *conda.glob("*.dll"), *conda.glob("Library/bin/*.dll")):
        if not _UNUSED("", [file.name]):
            shutil.copy(file, python)
    for record in conda.glob("conda-meta/*.json"):
        licences = Path(json.loads(record.read_text("utf-8"))["extracted_package_dir"], "info", "licenses")
        if licences.is_dir():
            shutil.copytree(licences, folder / "licences" / record.stem)


def _add_libraries(pins: Path, packages: Path) -> None:
    """pip would read the markers for this system. Node.js only builds the client."""
    wanted = []
    for entry in re.split(r"\n(?=\S)", (ROOT / "requirements" / "run.txt").read_text("utf-8").strip()):
        requirement, _, hashes = entry.partition(" \\\n")
        parsed = Requirement(requirement)
        if not parsed.name.startswith("nodejs") and (
            parsed.marker is None or parsed.marker.evaluate(_WINDOWS)
        ):
            wanted.append(f"{parsed.name}{parsed.specifier} \\\n{hashes}\n")
    pins.write_text("".join(wanted), "utf-8")
    for_windows = ("--platform=win_amd64", f"--python-version={VERSION}", "--only-binary=:all:", "--no-deps")
    quietly = ("-qq", "--disable-pip-version-check", "--no-compile", "--require-hashes")
    run(sys.executable, "-m", "pip", "install", *for_windows, *quietly, "--target", packages, "-r", pins)
    for unused in (packages / "bin", *packages.rglob("tests")):
        shutil.rmtree(unused, ignore_errors=True)


def _add_hall(package: Path) -> None:
    own = shutil.ignore_patterns("__pycache__", "*.so", "*.stamp", "*.c", "*.h")
    shutil.copytree(ROOT / "src" / "kinghall", package, ignore=own)
    for source in kernels.sources():
        with tempfile.TemporaryDirectory() as scratch:
            built = Path(scratch) / "kernel.dll"
            kernels.compile_into(built, source, (*kernels.PORTABLE, *AS_LIBRARY), _compiler())
            shutil.copy(built, package / source.relative_to(kernels.GAMES.parent) / kernels.LIBRARY)
