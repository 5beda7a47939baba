"""Virtual X11 and Wayland screens, so that a proof opens real windows without troubling anyone's desktop."""

import contextlib
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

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


@contextlib.contextmanager
def wayland_screen() -> Iterator[dict[str, str]]:
    """Yields the variables of a session that has Wayland and no X11."""
    system.install(system.missing_programs({"weston": "weston"}))
    with tempfile.TemporaryDirectory() as folder:
        session = {"XDG_RUNTIME_DIR": folder, "WAYLAND_DISPLAY": "proof", "DISPLAY": ""}
        command = ["weston", "--backend=headless-backend.so", "--socket=proof", "--use-pixman", "--no-config"]
        command += ["--width=1440", "--height=900"]
        quiet = subprocess.DEVNULL
        with subprocess.Popen(command, env=os.environ | session, stdout=quiet, stderr=quiet) as server:
            try:
                while not Path(folder, "proof").exists():
                    if server.poll() is not None:
                        raise SetupError("Weston could not start.")
                    time.sleep(0.1)
                yield session | {"QT_QPA_PLATFORM": "wayland"}
            finally:
                server.terminate()
