import sys

import pytest

from golfcards.desktop.system import libraries

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack Qt's libraries")


def test_every_missing_library_is_named_at_once(tmp_path, monkeypatch):
    plugin = libraries.x11_plugin()
    broken = (
        plugin.read_bytes().replace(b"libxcb.so.1\0", b"libxcb.so.8\0").replace(b"libGL.so.1", b"libGL.so.8")
    )
    (tmp_path / plugin.name).write_bytes(broken)
    monkeypatch.setattr(libraries, "x11_plugin", lambda: tmp_path / plugin.name)
    sentence = libraries.missing_libraries_sentence(OSError("libGL.so.8: cannot open shared object file"))
    assert sentence.startswith("The window needs the system libraries ")
    assert sentence.count("libGL.so.8") == sentence.count("libxcb.so.8") == 1
