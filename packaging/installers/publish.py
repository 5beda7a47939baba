"""Putting a finished installer in dist/, beside its checksum."""

import hashlib
import shutil
from pathlib import Path

from installers import tools
from workshop.shell import SetupError, say

MEGABYTE = 1_000_000


def publish(built: Path, target: Path, contents: Path, limit: int | None = None) -> None:
    """`contents` is the folder that it installs, and `limit` is in megabytes."""
    size = built.stat().st_size / MEGABYTE
    if limit and size > limit:
        raise SetupError(f"{built} is {size:.1f} MB, which is over its limit of {limit} MB.")
    target.parent.mkdir(exist_ok=True)
    shutil.move(built, target)
    digest = hashlib.sha256(target.read_bytes()).hexdigest()
    tools.write(target.with_name(f"{target.name}.sha256"), f"{digest}  {target.name}\n")
    say(f"Built {target}: {size:.1f} MB, {tools.size_of(contents) / MEGABYTE:.0f} MB installed")
