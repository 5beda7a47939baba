import configparser
import contextlib
import hashlib
import plistlib
import struct
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageReader

import golfcards
from installers import icons, linux, macos, tools, windows
from installers.publish import publish
from workshop import project
from workshop.shell import SetupError


def test_the_version_is_the_programs_own():
    assert project.version() == golfcards.__version__


@pytest.mark.parametrize(
    ("release", "numbers"),
    [("1.2.3", "1.2.3.0"), ("2.0", "2.0.0.0"), ("1.1.0rc2", "1.1.0.0"), ("1.1.dev3", "1.1.0.0")],
)
def test_windows_gets_four_numbers(release, numbers):
    assert ".".join(windows.numbers(release)) == numbers


def test_the_linux_desktop_files_agree():
    entry_text, mime_text, appstream_text = linux.desktop_files().values()
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(entry_text)
    entry, mime, appstream = (
        parser["Desktop Entry"],
        *map(ElementTree.fromstring, (mime_text, appstream_text)),
    )
    assert entry["MimeType"] == mime[0].get("type") + ";" == appstream.findtext("provides/mediatype") + ";"
    assert mime.find(".//{*}glob").get("pattern") == "*.golf"
    assert f"applications/{appstream.findtext('launchable')}" in linux.desktop_files()
    assert appstream.find("releases/release").get("version") == golfcards.__version__


def test_the_appstream_screenshots_are_pictures_of_the_tagged_manual(monkeypatch):
    monkeypatch.setenv("GOLFCARDS_HOMEPAGE", "https://example.org/golf")
    appstream = ElementTree.fromstring(list(linux.desktop_files().values())[-1])
    tagged = f"https://example.org/golf/raw/v{golfcards.__version__}/"
    files = [project.ROOT / image.text.removeprefix(tagged) for image in appstream.iter("image")]
    assert len(files) == 3 and all(file.is_file() for file in files)


def test_a_template_field_cannot_be_forgotten():
    with pytest.raises(KeyError, match="architecture"):
        tools.fill("control")


def test_the_uninstaller_names_each_file_and_empties_a_folder_before_removing_it(tmp_path):
    for name in ("golfcards.exe", "_internal/a.dll", "_internal/deep/b.txt"):
        tools.write(tmp_path / name, "")
    install, uninstall = windows.file_lists(tmp_path)
    assert install.count("File ") == 3
    assert uninstall.splitlines() == [
        r'Delete "$INSTDIR\_internal\deep\b.txt"',
        r'RMDir "$INSTDIR\_internal\deep"',
        r'Delete "$INSTDIR\_internal\a.dll"',
        r'RMDir "$INSTDIR\_internal"',
        r'Delete "$INSTDIR\golfcards.exe"',
    ]


@pytest.mark.parametrize(
    ("pack", "kind", "sizes"),
    [(icons.ico, "ico", {16, 24, 32, 48, 64, 128, 256}), (icons.icns, "icns", {32, 64, 128, 256, 512, 1024})],
)
def test_qt_reads_our_icon_files(qapp, tmp_path, pack, kind, sizes):
    if kind.encode() not in QImageReader.supportedImageFormats():
        pytest.skip("the Qt that is set up under Wine has only the installer's plugins")

    def png(size):
        image, buffer = QImage(size, size, QImage.Format.Format_ARGB32), QBuffer()
        image.fill(0xFF115C38)
        image.save(buffer, "PNG")
        return buffer.data().data()

    file = tools.write(tmp_path / f"icon.{kind}", pack({size: png(size) for size in icons.SIZES}))
    reader = QImageReader(str(file))
    found = {reader.read().width() for index in range(reader.imageCount()) if reader.jumpToImage(index)}
    assert found == sizes


def mach_o(major, minor, old_style=False):
    other = struct.pack("<2I16x", 0x1B, 24)
    version = major << 16 | minor << 8
    stated = (
        struct.pack("<4I", 0x24, 16, version, 0)
        if old_style
        else struct.pack("<6I", 0x32, 24, 1, version, 0, 0)
    )
    return struct.pack("<8I", 0xFEEDFACF, 0, 0, 6, 2, len(other + stated), 0, 0) + other + stated


def universal(first, second):
    places = struct.pack(">10I", 0, 0, 48, len(first), 0, 0, 0, 48 + len(first), len(second), 0)
    return struct.pack(">2I", 0xCAFEBABE, 2) + places + first + second


def test_the_app_declares_the_newest_system_that_any_binary_needs(tmp_path):
    info = tools.write(tmp_path / "Contents/Info.plist", plistlib.dumps(macos.properties()))
    tools.write(tmp_path / "Contents/MacOS/golfcards", mach_o(10, 13, old_style=True))
    assert macos.declare_minimum_system(tmp_path) == "10.13"
    tools.write(tmp_path / "Contents/Frameworks/QtCore", universal(mach_o(12, 0), mach_o(14, 2)))
    macos.declare_minimum_system(tmp_path)
    assert plistlib.loads(info.read_bytes()) == macos.properties() | {"LSMinimumSystemVersion": "14.2"}


def test_an_installer_is_published_with_its_checksum(tmp_path):
    built = tools.write(tmp_path / "work/setup.exe", b"installer")
    publish(built, tmp_path / "dist/golf.exe", built.parent, limit=1)
    assert (tmp_path / "dist/golf.exe").read_bytes() == b"installer"
    line = (tmp_path / "dist/golf.exe.sha256").read_text()
    assert line == hashlib.sha256(b"installer").hexdigest() + "  golf.exe\n"


def test_one_that_is_too_large_is_not(tmp_path):
    built = tools.write(tmp_path / "work/setup.exe", bytes(1_000_001))
    with pytest.raises(SetupError, match="over its limit of 1 MB"):
        publish(built, tmp_path / "dist/golf.exe", built.parent, limit=1)
    assert not (tmp_path / "dist").exists()


def test_every_tool_is_pinned():
    assert all("==" in line for line in tools.requirements())


@pytest.mark.parametrize(
    ("failures", "tries", "made"),
    [(["Resource busy"] * 2, 3, True), (["Resource busy"] * 9, 6, False), (["No space left"], 1, False)],
)
def test_only_a_busy_disk_image_is_tried_again(failures, tries, made, monkeypatch, tmp_path):
    calls = []

    def hdiutil(*command):
        calls.append(command)
        if len(calls) <= len(failures):
            raise SetupError(f"hdiutil: create failed - {failures[0]}")

    monkeypatch.setattr(macos, "run", hdiutil)
    monkeypatch.setattr(macos.time, "sleep", lambda _: None)
    with contextlib.nullcontext() if made else pytest.raises(SetupError):
        macos.create_image(tmp_path, tmp_path / "golf.dmg")
    assert len(calls) == tries
