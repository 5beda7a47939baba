import hashlib
import json
import re
import zipfile
from html.parser import HTMLParser

import pytest

from installers import tools
from publishing import page
from release import gather
from workshop.project import version
from workshop.shell import SetupError

REPOSITORY = "https://example.org/someone/golf"
FILES = f"{REPOSITORY}/releases/download/v{version()}"
SETUP = f"golfcards-{version()}-windows-setup.exe"
NAMES = [
    SETUP,
    f"golfcards-{version()}-macos-apple-silicon.dmg",
    f"golfcards-{version()}-macos-intel.dmg",
    f"golfcards_{version()}_amd64.deb",
    f"golfcards-{version()}-linux-x86_64.tar.gz",
]


def digest(name):
    return hashlib.sha256(name.encode()).hexdigest()


@pytest.fixture
def dist(tmp_path):
    for name in (*NAMES, "golfcards_0.9.0_amd64.deb"):
        tools.write(tmp_path / "dist" / name, name)
        tools.write(tmp_path / "dist" / f"{name}.sha256", f"{digest(name)}  {name}\n")
    return tmp_path / "dist"


@pytest.fixture
def release(dist, tmp_path):
    gather(dist, tmp_path / "release", REPOSITORY)
    return tmp_path / "release"


class Addresses(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.links, self.loaded = set(), set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        found = {value for key, value in attrs if key in ("href", "src", "srcset")}
        (self.links if tag == "a" else self.loaded).update(found)


@pytest.mark.parametrize("name", page.PAGES.values())
def test_a_page_offers_every_installer_with_its_checksum_and_loads_only_its_own_files(release, name):
    html = (release / "site" / name).read_text(encoding="utf-8")
    found = Addresses(html)
    assert {link for link in found.links if "://" in link} == {REPOSITORY, *(f"{FILES}/{n}" for n in NAMES)}
    assert all(digest(each) in html for each in NAMES)
    assert "play.webp" in found.loaded and all((release / "site" / each).exists() for each in found.loaded)
    assert "url(" not in (release / "site" / "style.css").read_text(encoding="utf-8")


def test_both_languages_say_the_same_things():
    def shape(words):
        if isinstance(words, dict):
            return {key: shape(value) for key, value in words.items()}
        return len(words) if isinstance(words, list) else str

    assert shape(page.words_in("ja")) == shape(page.words_in("en"))


def test_the_release_has_this_versions_files_and_their_checksums(release):
    sums = (release / "files" / "SHA256SUMS").read_text(encoding="utf-8").splitlines()
    assert sums == [f"{digest(name)}  {name}" for name in NAMES]
    assert len(list((release / "files").iterdir())) == len(NAMES) + 2
    assert all(f"({FILES}/{name})" in (release / "notes.md").read_text(encoding="utf-8") for name in NAMES)


def test_an_installer_that_changed_since_its_build_is_refused(dist, tmp_path):
    tools.write(dist / SETUP, "something else")
    with pytest.raises(SetupError, match="does not match"):
        gather(dist, tmp_path / "release", REPOSITORY)


def test_the_winget_manifests_have_what_its_schema_requires(release):
    with zipfile.ZipFile(next((release / "files").glob("*-winget.zip"))) as archive:
        texts = [archive.read(name).decode() for name in archive.namelist()]
    read = [
        {key: json.loads(value) for key, value in re.findall(r"(?m)^(\w+): (.+)", each)} for each in texts
    ]
    manifests = {each["ManifestType"]: each for each in read}
    required = {
        "version": {"DefaultLocale"},
        "installer": {"Installers"},
        "defaultLocale": {"PackageLocale", "Publisher", "PackageName", "License", "ShortDescription"},
    }
    for kind, keys in required.items():
        assert keys | {"PackageIdentifier", "PackageVersion", "ManifestVersion"} <= manifests[kind].keys()
        assert manifests[kind]["PackageVersion"] == version()
    assert manifests["installer"]["Installers"] == [
        {"Architecture": "x64", "InstallerUrl": f"{FILES}/{SETUP}", "InstallerSha256": digest(SETUP).upper()}
    ]
