"""Signing Windows binaries with the builder's own command, since keys now live in tokens and services."""

import os
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from installers import tools
from workshop.project import PACKAGING
from workshop.shell import SetupError

COMMAND = "WINDOWS_SIGN_COMMAND"
_PE32_PLUS = 0x20B


def is_wanted() -> bool:
    if os.environ.get("WINDOWS_CERTIFICATE") and not os.environ.get(COMMAND):
        raise SetupError(f"To sign with WINDOWS_CERTIFICATE, name it in {COMMAND}: see docs/building.md.")
    return bool(os.environ.get(COMMAND))


def lacks_signature(binary: bytes) -> bool:
    """Whether this is a Windows program or library whose table of certificates is empty."""
    header = int.from_bytes(binary[0x3C:0x40], "little")
    if not binary.startswith(b"MZ") or binary[header : header + 4] != b"PE\0\0":
        return False
    (kind,) = struct.unpack_from("<H", binary, header + 24)
    _, size = struct.unpack_from("<2I", binary, header + (168 if kind == _PE32_PLUS else 152))
    return not size


def sign_all(folder: Path) -> None:
    """Smart App Control refuses any unsigned library, and not only the program that loads it."""
    for file in tools.files_in(folder):
        if lacks_signature(file.read_bytes()):
            sign(file)


def sign(file: Path) -> None:
    """The command may hold a password, so no message repeats it."""
    with tempfile.TemporaryDirectory() as folder:
        # Signing tools go by a file's ending, and know neither .pyd nor NSIS's temporary names.
        copy = Path(folder, file.stem + (".dll" if file.suffix in (".dll", ".pyd") else ".exe"))
        copy.write_bytes(file.read_bytes())
        status = subprocess.call(f'{os.environ[COMMAND]} "{copy}"', shell=True)
        if status or lacks_signature(copy.read_bytes()):
            raise SetupError(f"{COMMAND} did not sign {file.name}.")
        file.write_bytes(copy.read_bytes())


def uninstaller_step() -> str:
    """The uninstaller exists only while NSIS compiles, so NSIS must ask for its signature."""
    return f"""!uninstfinalize '"{sys.executable}" "{PACKAGING / "sign.py"}" "%1"' = 0"""
