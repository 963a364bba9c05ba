"""A Windows of the tests' own, on code page 1252."""

import os
import subprocess

from tools.servers import find
from tools.windows import package

# Wheels built with Rust need this function of Windows 10, which Wine 8 lacks.
_PROCESS_PRNG = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE to, SIZE_T size) { return SystemFunction036(to, size); }
"""


class Wine:
    def __init__(self, folder):
        self._wine, self._server = find("wine"), find("wineserver")
        find("micromamba")
        self._folder, self.drive = folder, folder / "prefix" / "drive_c"
        self._environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,wbemprox,winedbg.exe,winemenubuilder.exe=",
        }

    def start(self):
        assert self.run("winecfg", "-v", "win10").returncode == 0
        (source := self._folder / "prng.c").write_text(_PROCESS_PRNG)
        library = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
        if not library.exists():
            package.compile_c(source, library, *package.AS_LIBRARY, "-ladvapi32")

    def stop(self):
        """Every process of this Windows ends at once, as in a power cut."""
        for flag in ("-k", "-w"):
            subprocess.run([self._server, flag], env=self._environment, check=False)

    def open(self, *command, **environment):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = subprocess.Popen([self._wine, *command], env=self._environment | environment, **pipes)
        os.set_blocking(process.stdout.fileno(), False)
        return process

    def run(self, *command, **environment):
        with self.open(*command, **environment) as process:
            return subprocess.CompletedProcess(command, process.wait(240), said_by(process))


def said_by(process):
    """So far. Wine's services inherit the pipe, so its end never comes."""
    return (process.stdout.read() or b"").decode()
