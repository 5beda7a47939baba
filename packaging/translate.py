"""Bring each translation up to date with the source's strings, and compile it.

python3 packaging/translate.py
"""

from workshop.environment import Environment
from workshop.project import PROGRAM, ROOT
from workshop.shell import run, run_script, say


def main() -> int:
    venv = Environment(ROOT / ".venv")
    venv.install("-e", ".", purpose="Qt and its translation tools")
    for file in sorted((ROOT / "assets" / "translations").glob("*.ts")):
        # Without locations, the file changes only when a string does.
        flags = ("-extensions", "py", "-locations", "none", "-no-obsolete")
        run(venv.program("pyside6-lupdate"), *flags, ROOT / PROGRAM, "-ts", file)
        say(f"{file.name}: {run(venv.program('pyside6-lrelease'), file).splitlines()[-1].strip()}")
    return 0


if __name__ == "__main__":
    run_script(main)
