"""A virtual X11 screen, so that a proof opens real windows without troubling anyone's desktop."""

import contextlib
import os
import subprocess
from collections.abc import Iterator

from workshop import system
from workshop.shell import SetupError


@contextlib.contextmanager
def virtual_screen() -> Iterator[str]:
    """Yields the value for DISPLAY."""
    system.install(system.missing_programs({"Xvfb": "xvfb"}) + system.missing_fonts("en"))
    display = os.environ.get("GOLFCARDS_PROOF_DISPLAY", ":71")
    command = [
        "Xvfb",
        display,
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1440x900x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            if not (server.stdout and server.stdout.readline()):  # It prints its number once it is ready.
                raise SetupError(
                    f"Xvfb could not start on {display}. Set GOLFCARDS_PROOF_DISPLAY to a free display."
                )
            yield display
        finally:
            server.terminate()
