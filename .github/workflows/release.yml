# Runs the tests on each system. Builds each installer on its own system, installs it, runs it,
# attaches it to the tag's release, and publishes the download page. Started by hand, it publishes nothing.
# docs/building.md lists the repository's settings, and the secrets that turn on signing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  GOLFCARDS_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: The tag must be the program's version
        if: github.ref_type == 'tag'
        run: grep --fixed-strings "__version__ = \"${GITHUB_REF_NAME#v}\"" golfcards/__init__.py

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  linux:
    needs: version
    runs-on: ubuntu-latest
    # The build's own libraries set the oldest system that the result runs on.
    container: debian:12
    timeout-minutes: 45
    env:
      DEBIAN_FRONTEND: noninteractive
      DEBEMAIL: ${{ vars.MAINTAINER_EMAIL }}
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v5
      - run: python3 packaging/build.py linux
      - run: python3 packaging/prove.py linux --built
      - uses: actions/upload-artifact@v5
        with:
          name: installer-linux
          path: dist/
      - uses: actions/upload-artifact@v5
        with:
          name: pictures-linux
          path: build/proofs/

  windows:
    needs: version
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: choco install nsis --yes --no-progress
      # One step, so that whatever the set-up exports is still there when the files are signed.
      - name: Build, and sign if there is a signing command
        env:
          SETUP: ${{ secrets.WINDOWS_SIGN_SETUP }}
          WINDOWS_SIGN_COMMAND: ${{ secrets.WINDOWS_SIGN_COMMAND }}
        run: |
          eval "$SETUP"
          python packaging/build.py windows
      - run: python packaging/prove.py windows --built
      - uses: actions/upload-artifact@v5
        with:
          name: installer-windows
          path: dist/
      - uses: actions/upload-artifact@v5
        with:
          name: pictures-windows
          path: build/proofs/

  macos:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Build, and sign and notarise if there is a certificate
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          if [ -n "$CERTIFICATE" ]; then
            keychain="$RUNNER_TEMP/signing.keychain-db"
            key="$(uuidgen)"
            base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/certificate.p12"
            security create-keychain -p "$key" "$keychain"
            security set-keychain-settings -t 7200 "$keychain"
            security unlock-keychain -p "$key" "$keychain"
            security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
            security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain" > /dev/null
            security list-keychains -d user -s "$keychain"
            export MACOS_SIGNING_IDENTITY="Developer ID Application"
          fi
          python packaging/build.py macos
      - run: python packaging/prove.py macos --built
      - uses: actions/upload-artifact@v5
        with:
          name: installer-${{ matrix.runner }}
          path: dist/
      - uses: actions/upload-artifact@v5
        with:
          name: pictures-${{ matrix.runner }}
          path: build/proofs/

  release:
    needs: [test, linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          pattern: installer-*
          merge-multiple: true
          path: dist
      - run: python3 packaging/release.py
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/release/site
      # A published release may be immutable, so it stays a draft until it has every file.
      - name: Publish the release
        if: github.ref_type == 'tag' && github.event_name == 'push'
        working-directory: build/release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" > /dev/null ||
            gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Golf Cards ${GITHUB_REF_NAME#v}" \
              --notes-file notes.md
          gh release upload "$GITHUB_REF_NAME" --clobber files/*
          gh release edit "$GITHUB_REF_NAME" --draft=false

  page:
    if: github.ref_type == 'tag' && github.event_name == 'push'
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
