"""The .deb and the .tar.gz."""

import functools
import shutil
from pathlib import Path

from installers import linux, tools
from installers.publish import MEGABYTE
from proofs.checks import PATIENCE, Installed, check_download, require
from proofs.minimal_root import SUITES, USER, MinimalRoot, require_root
from proofs.screen import virtual_screen, wayland_screen
from proofs.upgrade import EarlierStore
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


def prove(earlier: Path | None = None) -> None:
    require_root()
    check_download(linux.deb_file())
    check_download(linux.tar_file())
    system.install(system.missing_programs({"lintian": "lintian"}))
    run("lintian", "--allow-root", "--fail-on", "error,warning", linux.deb_file())
    say("  ok: lintian finds no errors or warnings")
    with virtual_screen() as display:
        earlier = earlier or _repacked(linux.deb_file(), f"{version()}~1")
        for suite, name in SUITES.items():
            say(f"Installing the .deb in a minimal {name} root...")
            root = MinimalRoot(display, suite)
            _prove_deb(root, suite, earlier)
            _prove_portable(root, suite)
    _prove_wayland()


def _prove_wayland() -> None:
    say("Opening the window under Wayland...")
    folder = tools.empty_folder("unpacked")
    run("dpkg-deb", "--extract", linux.deb_file(), folder)
    with wayland_screen() as session:
        golfcards = functools.partial(run, folder / "usr/bin" / PROGRAM, env=session, timeout=PATIENCE)
        Installed(golfcards, folder).check_self_test("wayland")


def _check_contents(root: Path) -> None:
    system.install(system.missing_programs(VALIDATORS))
    complaints = run("desktop-file-validate", root / f"usr/share/applications/{PROGRAM}.desktop")
    require(not complaints, f"desktop-file-validate accepts the menu entry {complaints}".strip())
    run("appstreamcli", "validate", "--no-net", root / f"usr/share/metainfo/{APP_ID}.metainfo.xml")
    say("  ok: appstreamcli accepts the AppStream data")
    lost = set(EASILY_LOST) - {file.name for file in tools.files_in(root / "usr/lib" / PROGRAM)}
    require(not lost, f"it has Wayland, input methods, themes, printing and sound {lost or ''}".strip())


def _prove_deb(root: MinimalRoot, suite: str, earlier: Path) -> None:
    root.install(earlier)
    store = EarlierStore(root.home / ".local/share" / PROGRAM, root.home / ".config" / PROGRAM, earlier)
    root.as_root("chown", "-R", USER, root.home)
    root.install(linux.deb_file())
    require(
        root.as_root("dpkg-query", "-Wf", "${Version}", PROGRAM) == version(), "it upgrades an earlier one"
    )
    program = root.folder / "usr/lib" / PROGRAM
    require(not list(root.folder.glob("usr/bin/python*")), "the root has no Python")
    _check_contents(root.folder)
    _check_depends(root, program)
    installed = Installed(functools.partial(root.as_player, PROGRAM), root.home)
    installed.check_all(suite)
    store.check_opens(installed.run)
    root.as_root("apt-get", "install", "-y", "--no-install-recommends", system.FONTS["ja"])
    japanese = functools.partial(root.as_player, "LANGUAGE=ja", PROGRAM)
    Installed(japanese, root.home).check_self_test(f"{suite}-japanese")

    root.as_root("apt-get", "purge", "-y", PROGRAM)
    left = list(root.folder.glob(f"usr/**/*{PROGRAM}*"))
    require(not left, f"removing it leaves nothing in /usr {left or ''}".strip())
    store.check_kept("removing it")


def _check_depends(root: MinimalRoot, program: Path) -> None:
    files = [file for file in linux.binaries(program) if file.name != linux.GTK_THEME]
    folders = ":".join({f"/{file.parent.relative_to(root.folder)}" for file in files})
    report = root.as_player(f"LD_LIBRARY_PATH={folders}", "ldd", *files)
    missing = {line.strip() for line in report.splitlines() if "not found" in line}
    require(not missing, f"Depends supplies all that {len(files)} binaries link to {missing or ''}".strip())


def _repacked(deb: Path, release: str) -> Path:
    work = tools.empty_folder("earlier")
    run("dpkg-deb", "--raw-extract", deb, work / "root")
    control = work / "root/DEBIAN/control"
    tools.write(control, control.read_text("utf-8").replace(f"Version: {version()}", f"Version: {release}"))
    run("dpkg-deb", "-Znone", "--build", work / "root", work / "earlier.deb")
    return work / "earlier.deb"


def _prove_portable(root: MinimalRoot, suite: str) -> None:
    say("Unpacking the .tar.gz there, without the libraries that it brings...")
    root.as_root("apt-get", "purge", "-y", *(system.X11_LIBRARIES[name] for name in linux.PORTABLE_LIBRARIES))
    archive = shutil.copyfile(linux.tar_file(), root.home / "portable.tar.gz")
    root.as_player("tar", "-xzf", archive, "-C", root.home)
    program = root.home / f"{PROGRAM}-{version()}" / PROGRAM
    Installed(functools.partial(root.as_player, program), root.home).check_all(f"{suite}-portable")
