"""The installers of a release, and the addresses that they will have."""

import hashlib
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from installers.publish import MEGABYTE
from workshop.project import version
from workshop.shell import SetupError

# By how a file's name ends, in the order in which they are offered.
KINDS = {
    "windows": "-windows-setup.exe",
    "mac": "-macos-apple-silicon.dmg",
    "intel_mac": "-macos-intel.dmg",
    "deb": ".deb",
    "tar": ".tar.gz",
}


class Download(NamedTuple):
    file: Path
    address: str
    sha256: str

    @property
    def megabytes(self) -> int:
        return max(1, round(self.file.stat().st_size / MEGABYTE))


def downloads_in(folder: Path, address: str) -> dict[str, Download]:
    """This version's installers, each checked against the checksum that its build left beside it."""
    found = {
        kind: _checked(file, address)
        for kind, ending in KINDS.items()
        for file in folder.glob(f"*[-_]{version()}*")
        if file.name.endswith(ending)
    }
    if not found:
        raise SetupError(f"There is no installer of version {version()} in {folder}. Build one first.")
    return found


def _checked(file: Path, address: str) -> Download:
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    listed = file.with_name(f"{file.name}.sha256")
    if not listed.exists() or listed.read_text(encoding="utf-8").split() != [digest, file.name]:
        raise SetupError(f"{file.name} does not match the checksum from its build.")
    return Download(file, f"{address}/{quote(file.name)}", digest)
