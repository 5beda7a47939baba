"""What a release carries besides its installers: checksums, notes, winget manifests and the download page."""
