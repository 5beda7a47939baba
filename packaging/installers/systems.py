"""The systems that have installers."""

from installers import linux, macos, windows

BUILDS = {"linux": linux.build, "windows": windows.build, "macos": macos.build}
