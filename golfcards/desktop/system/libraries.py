"""The Linux libraries that Qt needs and this computer lacks. It imports no Qt, which may not load."""

import contextlib
import os
import re
from importlib.util import find_spec
from pathlib import Path


def x11_plugin() -> Path:
    spec = find_spec("PySide6")
    return Path((spec and spec.origin) or "").parent / "Qt/plugins/platforms/libqxcb.so"


def missing_libraries_sentence(error: Exception) -> str:
    """The loader's `error` names only the first that is missing, and `ldd` names them all."""
    import subprocess

    names = [str(error).partition(":")[0]]
    with contextlib.suppress(OSError):
        english = os.environ | {"LC_ALL": "C"}
        report = subprocess.run(["ldd", x11_plugin()], capture_output=True, text=True, env=english).stdout
        names = sorted({*names, *re.findall(r"(\S+) => not found", report)})
    if len(names) == 1:
        return f"The window needs the system library {names[0]}: install it with your package manager."
    return (
        f"The window needs the system libraries {', '.join(names)}: install them with your package manager."
    )
