"""The manifests that winget's community repository takes."""

import json
import time
import zipfile
from pathlib import Path
from typing import Any

from publishing.downloads import Download
from workshop.project import AUTHORS, PROGRAM, SUMMARY, TITLE, version

PACKAGE = "GolfCards.GolfCards"
SCHEMA = "1.10.0"
_STILL_OPEN = 2  # setup.nsi's exit code


def manifests(setup: Download, repository: str) -> dict[str, dict[str, Any]]:
    """By the ending of each one's file name."""
    parts: dict[str, tuple[str, dict[str, Any]]] = {
        "yaml": ("version", {"DefaultLocale": "en-US"}),
        "installer.yaml": (
            "installer",
            {
                "MinimumOSVersion": "10.0.17763.0",
                "InstallerType": "nullsoft",
                "Scope": "user",
                "UpgradeBehavior": "install",
                "FileExtensions": ["golf"],
                "ProductCode": PROGRAM,
                "ReleaseDate": time.strftime("%Y-%m-%d"),
                "ExpectedReturnCodes": [
                    {"InstallerReturnCode": _STILL_OPEN, "ReturnResponse": "packageInUse"}
                ],
                "Installers": [
                    {
                        "Architecture": "x64",
                        "InstallerUrl": setup.address,
                        "InstallerSha256": setup.sha256.upper(),
                    }
                ],
            },
        ),
        "locale.en-US.yaml": (
            "defaultLocale",
            {
                "PackageLocale": "en-US",
                "Publisher": AUTHORS,
                "PackageName": TITLE,
                "PackageUrl": repository,
                "License": "MIT",
                "LicenseUrl": f"{repository}/blob/v{version()}/LICENSE",
                "ShortDescription": SUMMARY,
                "Tags": ["card-game", "cards", "game", "golf"],
            },
        ),
    }
    first = {"PackageIdentifier": PACKAGE, "PackageVersion": version()}
    return {
        ending: first | fields | {"ManifestType": kind, "ManifestVersion": SCHEMA}
        for ending, (kind, fields) in parts.items()
    }


def write_archive(archive: Path, setup: Download, repository: str) -> None:
    """Laid out as that repository is, so that it can be unpacked into a clone."""
    folder = f"manifests/{PACKAGE[0].lower()}/{PACKAGE.replace('.', '/')}/{version()}"
    with zipfile.ZipFile(archive, "w") as zipped:
        for ending, manifest in manifests(setup, repository).items():
            zipped.writestr(f"{folder}/{PACKAGE}.{ending}", _yaml(manifest))


def _yaml(manifest: dict[str, Any]) -> str:
    """Any JSON value is a YAML one. winget finds the schema by the first line."""
    schema = f"https://aka.ms/winget-manifest.{manifest['ManifestType']}.{SCHEMA}.schema.json"
    lines = (f"{key}: {json.dumps(value)}\n" for key, value in manifest.items())
    return f"# yaml-language-server: $schema={schema}\n\n{''.join(lines)}"
