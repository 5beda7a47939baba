"""The download page, in each language. It works without its script, and loads nothing from elsewhere."""

import shutil
import tomllib
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from installers import icons, tools
from publishing.downloads import Download
from workshop.project import ROOT, TITLE, version

DATA = Path(__file__).resolve().parent / "data"
PAGES = {"en": "index.html", "ja": "ja.html"}
# Each system's first kind is the one that most of its visitors need.
SYSTEMS = {"windows": ("windows",), "mac": ("mac", "intel_mac"), "linux": ("deb", "tar")}

Downloads = dict[str, Download]


def words_in(language: str) -> dict[str, Any]:
    return tomllib.loads((DATA / f"{language}.toml").read_text(encoding="utf-8"))


def write_site(folder: Path, downloads: Downloads, repository: str) -> None:
    for language, name in PAGES.items():
        tools.write(folder / name, _page(language, downloads, repository))
    pictures = ROOT / "docs" / "pictures"
    for file in (pictures / "play.webp", pictures / "table.png", icons.SVG, DATA / "style.css"):
        shutil.copyfile(file, folder / file.name)


def release_notes(downloads: Downloads, repository: str) -> str:
    """For the release's own page, which lists the files without saying whose each is."""
    words = words_in("en")
    rows = (
        f"| {words['kinds'][kind]['needs']} | [{each.file.name}]({each.address}) | {each.megabytes} MB |\n"
        for kind, each in downloads.items()
    )
    return (
        f"{words['lead']}\n\n| Your computer | The file | Size |\n|---|---|---|\n{''.join(rows)}\n"
        f"[Installing]({repository}/blob/v{version()}/docs/installing.md) says what to click next.\n"
    )


def _page(language: str, downloads: Downloads, repository: str) -> str:
    words = words_in(language)
    (other,) = PAGES.keys() - {language}
    systems = {system: [kind for kind in kinds if kind in downloads] for system, kinds in SYSTEMS.items()}
    offered = {system: kinds for system, kinds in systems.items() if kinds}
    return Template((DATA / "page.html").read_text(encoding="utf-8")).substitute(
        {key: value for key, value in words.items() if isinstance(value, str)},
        language=language,
        title=TITLE,
        version=version(),
        repository=escape(repository),
        other_language=other,
        other_page=PAGES[other],
        other_name=words_in(other)["name"],
        features=_items(words["features"]),
        buttons="\n".join(_button(each, kinds[0], downloads, words) for each, kinds in offered.items()),
        systems="\n".join(_system(each, kinds, downloads, words) for each, kinds in offered.items()),
    )


def _button(system: str, kind: str, downloads: Downloads, words: dict[str, Any]) -> str:
    download = downloads[kind]
    return (
        f'<div class="offer {system}"><a class="button" href="{escape(download.address)}">'
        f"{words['systems'][system]['button']}</a>"
        f"<p>{words['kinds'][kind]['needs']} · {download.megabytes}&nbsp;MB<br>"
        f'<a href="#{system}">{words["what_next"]}</a></p></div>'
    )


def _system(system: str, kinds: list[str], downloads: Downloads, words: dict[str, Any]) -> str:
    files = (
        f'<p class="file"><a href="{escape(downloads[kind].address)}">{words["kinds"][kind]["needs"]}</a> '
        f"{downloads[kind].megabytes}&nbsp;MB</p>"
        for kind in kinds
    )
    sums = (f"<p>{downloads[kind].file.name}<br><code>{downloads[kind].sha256}</code></p>" for kind in kinds)
    about = words["systems"][system]
    return (
        f'<section id="{system}"><h3>{about["name"]}</h3>{"".join(files)}<ol>{_items(about["steps"])}</ol>'
        f'<p class="note">{about["note"]}</p>'
        f"<details><summary>{words['checksum']}</summary>{''.join(sums)}</details></section>"
    )


def _items(lines: list[str]) -> str:
    return "".join(f"<li>{line}</li>" for line in lines)
