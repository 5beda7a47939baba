"""The native installers. `packaging/build.py` is the command; docs/building.md is the manual."""
