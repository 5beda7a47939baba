import struct
import sys

import pytest

from installers import signing, tools
from workshop.shell import SetupError


def binary(signature_size=0, bits=64):
    data = bytearray(b"MZ".ljust(0x3C, b"\0") + struct.pack("<I", 64) + b"PE\0\0".ljust(200, b"\0"))
    struct.pack_into("<H", data, 88, 0x20B if bits == 64 else 0x10B)
    struct.pack_into("<I", data, 236 if bits == 64 else 220, signature_size)
    return bytes(data)


@pytest.mark.parametrize("bits", [32, 64])
def test_an_unsigned_binary_is_told_from_a_signed_one(bits):
    assert signing.lacks_signature(binary(0, bits))
    assert not signing.lacks_signature(binary(8, bits))


def test_every_unsigned_binary_is_signed_and_nothing_else(tmp_path, monkeypatch):
    tool = tools.write(tmp_path / "tool.py", f"import sys; open(sys.argv[1], 'wb').write({binary(1)!r})")
    monkeypatch.setenv(signing.COMMAND, f'"{sys.executable}" "{tool}"')
    before = {"a.exe": binary(), "deep/b c.pyd": binary(), "qt.dll": binary(9), "notes.txt": b"MZ"}
    files = [tools.write(tmp_path / "program" / name, content) for name, content in before.items()]
    signing.sign_all(tmp_path / "program")
    assert [file.read_bytes() for file in files] == [binary(1), binary(1), binary(9), b"MZ"]


def test_a_command_that_signs_nothing_stops_the_build_without_being_repeated(tmp_path, monkeypatch):
    monkeypatch.setenv(signing.COMMAND, f'"{sys.executable}" -c pass hunter2')
    with pytest.raises(SetupError, match=r"^WINDOWS_SIGN_COMMAND did not sign a\.exe\.$"):
        signing.sign(tools.write(tmp_path / "a.exe", binary()))
