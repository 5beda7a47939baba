"""Running other programs, and stopping with a sentence when one fails."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NoReturn


class SetupError(Exception):
    """Something that stops a script. The message says what to do about it."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(
    *command: str | Path,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    timeout: float | None = None,
    secret: str = "",
) -> str:
    """Run a command and return what it printed, which is shown only if it fails.

    `env` adds variables, and `secret` is an argument that no message may repeat.
    """
    words = [str(word) for word in command]
    shown = shlex.join("HIDDEN" if secret and word == secret else word for word in words)
    try:
        done = subprocess.run(
            words,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
        )
    except OSError as error:
        raise SetupError(f"{words[0]} could not be started: {error.strerror}.") from error
    except subprocess.TimeoutExpired as error:
        raise SetupError(f"This did not finish in {timeout} seconds: {shown}") from error
    if done.returncode:
        ending = "\n".join(done.stdout.splitlines()[-40:])
        raise SetupError(f"{ending}\nThis failed with status {done.returncode}: {shown}".strip())
    return done.stdout


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def run_script(main: Callable[[], int]) -> NoReturn:
    try:
        sys.exit(main())
    except SetupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
