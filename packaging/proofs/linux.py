"""The .deb and the .tar.gz."""

import functools
import shutil
from pathlib import Path

from installers import linux, tools
from installers.publish import MEGABYTE
from proofs.checks import PATIENCE, Installed, check_download, require, sample_game
from proofs.minimal_root import MinimalRoot, require_root
from proofs.screen import virtual_screen
from workshop import system
from workshop.project import APP_ID, PROGRAM, version
from workshop.shell import run, say

VALIDATORS = {"desktop-file-validate": "desktop-file-utils", "appstreamcli": "appstream"}
# Nothing in a self-test under X11 would miss these.
EASILY_LOST = [
    *("libqwayland.so", "libxdg-shell.so", "libibusplatforminputcontextplugin.so"),
    *("libcomposeplatforminputcontextplugin.so", "libqxdgdesktopportal.so", linux.GTK_THEME),
    *("libcupsprintersupport.so", "QtMultimedia.abi3.so", "qtbase_ja.qm", "Qt and PySide6.txt"),
]


def prove_trial() -> None:
    """The quick proof. It unpacks the .deb in a folder and leaves this machine's packages alone."""
    deb = linux.build_trial()
    say(f"Built {deb.name}, lightly compressed: {deb.stat().st_size / MEGABYTE:.1f} MB")
    folder = tools.empty_folder("unpacked")
    run("dpkg-deb", "--extract", deb, folder)
    _check_contents(folder)
    with virtual_screen() as display:
        session = {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "GOLFCARDS_HOME": str(folder / "home")}
        golfcards = functools.partial(
            run, folder / "usr/bin" / PROGRAM, cwd=folder, env=session, timeout=PATIENCE
        )
        Installed(golfcards, folder).check_all("deb")


def prove() -> None:
    require_root()
    check_download(linux.deb_file())
    check_download(linux.tar_file())
    system.install(system.missing_programs({"lintian": "lintian"}))
    run("lintian", "--allow-root", "--fail-on", "error,warning", linux.deb_file())
    say("  ok: lintian finds no errors or warnings")
    with virtual_screen() as display:
        root = MinimalRoot(display)
        _prove_deb(root)
        _prove_portable(root)


def _check_contents(root: Path) -> None:
    system.install(system.missing_programs(VALIDATORS))
    complaints = run("desktop-file-validate", root / f"usr/share/applications/{PROGRAM}.desktop")
    require(not complaints, f"desktop-file-validate accepts the menu entry {complaints}".strip())
    run("appstreamcli", "validate", "--no-net", root / f"usr/share/metainfo/{APP_ID}.metainfo.xml")
    say("  ok: appstreamcli accepts the AppStream data")
    lost = set(EASILY_LOST) - {file.name for file in tools.files_in(root / "usr/lib" / PROGRAM)}
    require(not lost, f"it has Wayland, input methods, themes, printing and sound {lost or ''}".strip())


def _prove_deb(root: MinimalRoot) -> None:
    say("Installing the .deb in a minimal Debian root...")
    root.install(linux.deb_file())
    program = root.folder / "usr/lib" / PROGRAM
    require(not list(root.folder.glob("usr/bin/python*")), "the root has no Python")
    _check_contents(root.folder)
    _check_depends(root, program)
    installed = Installed(functools.partial(root.as_player, PROGRAM), root.home)
    installed.check_all("linux")

    game = sample_game()[0]
    saved = root.home / ".local/share" / PROGRAM / "games" / "kept.golf"
    root.as_player("mkdir", "-p", saved.parent)
    saved.write_bytes(game)

    later = f"{version()}+1"
    root.install(_repacked(linux.deb_file(), later))
    require(root.as_root("dpkg-query", "-Wf", "${Version}", PROGRAM) == later, "a later version upgrades it")
    installed.check_self_test("linux-upgraded")

    root.as_root("apt-get", "purge", "-y", PROGRAM)
    left = list(root.folder.glob(f"usr/**/*{PROGRAM}*"))
    require(not left, f"removing it leaves nothing in /usr {left or ''}".strip())
    require(saved.read_bytes() == game, "a saved game survives the upgrade and the removal")


def _check_depends(root: MinimalRoot, program: Path) -> None:
    files = [file for file in linux.binaries(program) if file.name != linux.GTK_THEME]
    folders = ":".join({f"/{file.parent.relative_to(root.folder)}" for file in files})
    report = root.as_player(f"LD_LIBRARY_PATH={folders}", "ldd", *files)
    missing = {line.strip() for line in report.splitlines() if "not found" in line}
    require(not missing, f"Depends supplies all that {len(files)} binaries link to {missing or ''}".strip())


def _repacked(deb: Path, release: str) -> Path:
    work = tools.empty_folder("later")
    run("dpkg-deb", "--raw-extract", deb, work / "root")
    control = work / "root/DEBIAN/control"
    tools.write(control, control.read_text("utf-8").replace(f"Version: {version()}", f"Version: {release}"))
    run("dpkg-deb", "-Znone", "--build", work / "root", work / "later.deb")
    return work / "later.deb"


def _prove_portable(root: MinimalRoot) -> None:
    say("Unpacking the .tar.gz there, without the libraries that it brings...")
    root.as_root("apt-get", "purge", "-y", *(system.X11_LIBRARIES[name] for name in linux.PORTABLE_LIBRARIES))
    archive = shutil.copyfile(linux.tar_file(), root.home / "portable.tar.gz")
    root.as_player("tar", "-xzf", archive, "-C", root.home)
    program = root.home / f"{PROGRAM}-{version()}" / PROGRAM
    Installed(functools.partial(root.as_player, program), root.home).check_all("linux-portable")
