"""Gather the installers in dist/ into a release: its files, its notes and its download page."""

import argparse
import os
import shutil
from pathlib import Path

from installers import tools
from publishing import page, winget
from publishing.downloads import downloads_in
from workshop.project import DIST, PROGRAM, ROOT, version
from workshop.shell import SetupError, run_script, say


def gather(dist: Path, folder: Path, repository: str, address: str | None = None) -> None:
    """`address` is where the files will be served from, if not from the repository's release."""
    downloads = downloads_in(dist, address or f"{repository}/releases/download/v{version()}")
    shutil.rmtree(folder, ignore_errors=True)
    files = folder / "files"
    tools.write(
        files / "SHA256SUMS", "".join(f"{each.sha256}  {each.file.name}\n" for each in downloads.values())
    )
    for each in downloads.values():
        shutil.copyfile(each.file, files / each.file.name)
    if "windows" in downloads:
        winget.write_archive(files / f"{PROGRAM}-{version()}-winget.zip", downloads["windows"], repository)
    tools.write(folder / "notes.md", page.release_notes(downloads, repository))
    page.write_site(folder / "site", downloads, repository)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files-at", metavar="ADDRESS", help="to try the page with files served elsewhere")
    address = parser.parse_args().files_at
    repository = os.environ.get("GOLFCARDS_HOMEPAGE")
    if not repository:
        raise SetupError("Set GOLFCARDS_HOMEPAGE to the repository's address, which the links are made from.")
    folder = ROOT / "build" / "release"
    gather(DIST, folder, repository, address)
    say(f"The release is in {folder}.")
    return 0


if __name__ == "__main__":
    run_script(main)
