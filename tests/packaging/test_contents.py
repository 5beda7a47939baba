import pytest

from installers import contents


@pytest.mark.parametrize(
    "name",
    [
        "golfcards/assets/translations/ja.qm",
        "PySide6/Qt/lib/libQt6WaylandClient.so.6",
        "PySide6/Qt/lib/libicudata.so.73",
        "PySide6/Qt/plugins/platforms/libqwayland.so",
        "PySide6/Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so",
        "PySide6/Qt/translations/qtbase_ja.qm",
        "PySide6/QtMultimedia.abi3.so",
        "PySide6\\Qt6Network.dll",
        "PySide6\\plugins\\styles\\qmodernwindowsstyle.dll",
        "PySide6/Qt/lib/QtCore.framework/Versions/A/Resources/Info.plist",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "QtGui",
        "numpy.libs\\libscipy_openblas64_-63c857e7.dll",
        "VCRUNTIME140.dll",
    ],
)
def test_what_the_game_loads_is_shipped(name):
    assert contents.wanted(name)


@pytest.mark.parametrize(
    "name",
    [
        "golfcards/assets/translations/glossary.md",
        "golfcards/assets/translations/golfcards_ja.ts",
        "PySide6/Qt/lib/libQt6Quick.so.6",
        "PySide6/Qt/lib/libQt6FFmpegStub-ssl.so.3",
        "PySide6/Qt/lib/libavcodec.so.61",
        "PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so",
        "PySide6/Qt/plugins/tls/libqopensslbackend.so",
        "PySide6/Qt/plugins/platforms/libqvnc.so",
        "PySide6/Qt/translations/qtbase_de.qm",
        "PySide6\\swresample-5.dll",
        "PySide6\\opengl32sw.dll",
        "PySide6/Qt/lib/QtPdf.framework/Versions/A/QtPdf",
        "QtQml",
        "libcrypto-3-x64.dll",
        # These two are in the Wine prefix only, and would break a real Windows.
        "icuuc.dll",
        "ucrtbase.dll",
    ],
)
def test_the_rest_is_left_out(name):
    assert not contents.wanted(name)


def test_the_modules_that_are_imported_late_are_named():
    modules = contents.modules()
    assert {"golfcards.cli", "golfcards.cli.score", "golfcards.desktop.dialogs.about"} <= set(modules)
    assert not [name for name in modules if "__" in name]


def test_linux_supplies_its_own_libraries_but_not_python():
    assert contents.from_linux_system("libgtk-3.so.0")
    assert not contents.from_linux_system("libpython3.11.so.1.0")
    assert not contents.from_linux_system("PySide6/Qt/lib/libQt6Core.so.6")
