"""The .deb and the portable .tar.gz."""

import email.utils
import gzip
import hashlib
import os
import platform
import shutil
import sys
import time
from pathlib import Path

from installers import icons, tools
from installers.freeze import freeze
from installers.publish import publish
from workshop import system
from workshop.project import APP_ID, AUTHORS, DIST, MEDIA_TYPE, PROGRAM, ROOT, version
from workshop.shell import SetupError, run, say

DEB_LIMIT = 50
PROGRAMS = {"dpkg-shlibdeps": "dpkg-dev", "objdump": "binutils", "patchelf": "patchelf", "xz": "xz-utils"}
LIBRARIES = {
    **system.QT_LIBRARIES,
    **system.X11_LIBRARIES,
    **system.SOUND_LIBRARIES,
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libcups.so.2": "libcups2",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libbrotlidec.so.1": "libbrotli1",
}
# Qt loads this only on a desktop that is made with GTK, so GTK is recommended and not required.
GTK_THEME = "libqgtk3.so"
# Small libraries that many desktops lack, and that a .tar.gz cannot ask for.
PORTABLE_LIBRARIES = [
    *("libxcb-cursor.so.0", "libxcb-icccm.so.4", "libxcb-image.so.0"),
    *("libxcb-keysyms.so.1", "libxcb-render-util.so.0", "libxcb-util.so.1"),
]


def deb_file() -> Path:
    return DIST / f"{PROGRAM}_{version()}_{_architecture()}.deb"


def tar_file() -> Path:
    return DIST / f"{PROGRAM}-{version()}-linux-{platform.machine()}.tar.gz"


def build() -> None:
    work, program = _freeze("linux")
    deb = _pack_deb(work, program, compression=6)
    publish(deb, deb_file(), program, DEB_LIMIT)
    publish(_pack_portable(work, program), tar_file(), program)


def build_trial() -> Path:
    """The same .deb, lightly compressed and kept out of dist/."""
    return _pack_deb(*_freeze("linux-trial"), compression=0)


def binaries(folder: Path) -> list[Path]:
    def is_binary(file: Path) -> bool:
        with file.open("rb") as stream:
            return stream.read(4) == b"\x7fELF"

    return list(filter(is_binary, tools.files_in(folder)))


def _architecture() -> str:
    if sys.platform != "linux" or not shutil.which("dpkg"):
        raise SetupError("The Linux installers are built on Debian or Ubuntu.")
    return run("dpkg", "--print-architecture").strip()


def _freeze(name: str) -> tuple[Path, Path]:
    _architecture()
    libraries = dict(LIBRARIES)
    if (
        sys.base_prefix == "/usr"
    ):  # Debian's Python keeps the library that PyInstaller needs in a package apart.
        python = f"libpython3.{sys.version_info.minor}"
        libraries[f"{python}.so.1.0"] = python
    system.install(system.missing_programs(PROGRAMS) + system.missing_libraries(libraries))
    os.umask(0o022)
    work = tools.empty_folder(name)
    program = freeze(work)
    for file in tools.files_in(program):
        file.chmod(0o755 if file == program / PROGRAM else 0o644)
    # A Python that was compiled locally carries its debugging symbols and the path that it was built in.
    for library in (*program.glob("*/libpython*"), *program.rglob("lib-dynload/*.so")):
        run("strip", "--strip-unneeded", "--remove-section=.comment", library)
        run("patchelf", "--remove-rpath", library)
    return work, program


def _pack_deb(work: Path, program: Path, compression: int) -> Path:
    say("Packing the .deb...")
    root = work / "debian" / PROGRAM
    shutil.copytree(program, root / "usr/lib" / PROGRAM)
    (root / "usr/bin").mkdir()
    (root / "usr/bin" / PROGRAM).symlink_to(f"../lib/{PROGRAM}/{PROGRAM}")
    maintainer = f"{AUTHORS} <{os.environ.get('DEBEMAIL') or 'golfcards@example.org'}>"
    for name, content in {**desktop_files(), **_icon_files(work), **_documents(maintainer)}.items():
        tools.write(root / "usr/share" / name, content)

    sums = [
        f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n"
        for file in tools.files_in(root)
    ]
    facts = {"architecture": _architecture(), "maintainer": maintainer, "size": tools.size_of(root) // 1024}
    tools.write(root / "DEBIAN/md5sums", "".join(sums))
    tools.write(root / "DEBIAN/control", tools.fill("control", depends=_depends(work, root), **facts))
    deb = work / deb_file().name
    run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{compression}", "--build", root, deb)
    return deb


def desktop_files() -> dict[str, str]:
    """The menu entry, file type and AppStream data, by their places under share/."""
    repository = os.environ.get("GOLFCARDS_HOMEPAGE")
    link = tools.fill("metainfo-links.xml", repository=repository).strip() if repository else ""
    return {
        f"applications/{PROGRAM}.desktop": tools.fill("golfcards.desktop"),
        f"mime/packages/{PROGRAM}.xml": tools.fill("mime.xml"),
        f"metainfo/{APP_ID}.metainfo.xml": tools.fill("metainfo.xml", date=time.strftime("%F"), link=link),
    }


def _icon_files(work: Path) -> dict[str, bytes]:
    pngs = icons.draw(work)
    files = {f"icons/hicolor/{size}x{size}/apps/{PROGRAM}.png": pngs[size] for size in pngs if size <= 512}
    for name in (f"apps/{PROGRAM}", f"mimetypes/{MEDIA_TYPE.replace('/', '-')}"):
        files[f"icons/hicolor/scalable/{name}.svg"] = icons.SVG.read_bytes()
    return files


def _documents(maintainer: str) -> dict[str, str | bytes]:
    def zipped(text: str) -> bytes:
        return gzip.compress(text.encode(), mtime=0)

    changelog = tools.fill("changelog", maintainer=maintainer, date=email.utils.formatdate(localtime=True))
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    return {
        f"doc/{PROGRAM}/copyright": tools.fill("copyright", licence=licence),
        f"doc/{PROGRAM}/changelog.gz": zipped(changelog),
        f"man/man6/{PROGRAM}.6.gz": zipped(tools.fill("golfcards.6", date=time.strftime("%F"))),
        f"lintian/overrides/{PROGRAM}": tools.fill("lintian-overrides"),
    }


def _depends(work: Path, root: Path) -> str:
    """The packages of the libraries that our binaries link to. It fails if one is nowhere to be found."""
    tools.write(work / "debian/control", f"Source: {PROGRAM}\n\nPackage: {PROGRAM}\nArchitecture: any\n")
    ours = [file for file in binaries(root) if file.name != GTK_THEME]
    folders = sorted({f"-l{file.parent}" for file in ours})
    report = run("dpkg-shlibdeps", "-O", "--warnings=0", *folders, *ours, cwd=work)
    return report.partition("shlibs:Depends=")[2].splitlines()[0]


def _pack_portable(work: Path, program: Path) -> Path:
    say("Packing the .tar.gz...")
    folder = work / f"{PROGRAM}-{version()}"
    shutil.copytree(program, folder)
    for library in PORTABLE_LIBRARIES:
        source = next(Path("/usr/lib").glob(f"{platform.machine()}-linux-gnu/{library}"))
        shutil.copyfile(source, folder / "_internal" / library)
    shutil.copyfile(icons.SVG, folder / icons.SVG.name)
    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE")
    tools.write(folder / "README.txt", tools.fill("portable.txt"))
    archive = work / tar_file().name
    run("tar", "--owner=0", "--group=0", "--sort=name", "-czf", archive, folder.name, cwd=work)
    return archive
