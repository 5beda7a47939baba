"""Copying a sample folder."""

import shutil
from pathlib import Path


def copy_sample(name, to):
    # The default way of copying calls CopyFile2 on Windows, which Wine 8 lacks.
    return shutil.copytree(Path(__file__).parent / "samples" / name, to, copy_function=shutil.copyfile)
