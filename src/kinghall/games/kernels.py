"""Native code. A game keeps its C in a `kernel` folder, where the build leaves the library."""

import ctypes
from pathlib import Path


def load_kernel(folder: Path) -> ctypes.CDLL:
    """Calls keep the interpreter's lock, so a kernel may keep its workings in static memory."""
    library = folder / "kernel.so"
    if not library.is_file():
        raise FileNotFoundError(f"{library} is not built. In a checkout, start Kinghall with run.py.")
    return ctypes.PyDLL(str(library))
