"""Disks that misbehave."""

import contextlib
import errno
import os
import tempfile
from pathlib import Path
from unittest import mock

import pytest

NOBODY = 65534


@contextlib.contextmanager
def read_only(files, modes=None):
    """A real folder, holding these files, that this process cannot write to even if it is root's."""
    if not hasattr(os, "seteuid"):
        pytest.skip("needs POSIX permissions")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, text in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text, encoding="utf-8")
        for path in (folder, *folder.rglob("*")):
            path.chmod(0o555 if path.is_dir() else 0o444)
        for path, mode in (modes or {}).items():
            (folder / path).chmod(mode)
        user = os.geteuid()
        os.seteuid(user or NOBODY)
        try:
            yield folder
        finally:
            os.seteuid(user)


def full_disk():
    """The data is refused at the last moment, when the draft has already been made."""
    return mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device"))


@contextlib.contextmanager
def held_open(times):
    """As on Windows, where a file cannot be replaced or moved while a scanner has it open."""
    error = PermissionError(errno.EACCES, "Access is denied")
    error.winerror = 32
    errors, real = [error] * times, Path.replace

    def replace(source, target):
        if errors:
            raise errors.pop()
        return real(source, target)

    with mock.patch.object(Path, "replace", replace), mock.patch("time.sleep"):
        yield
