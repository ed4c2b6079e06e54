# Tests every change. For a tag such as v1.2.0, it then publishes the archives as a release, and the site on GitHub Pages.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions: {}

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions: { contents: read }
    container:
      image: node:20-bookworm # build.sh installs Debian's browsers; Ubuntu's are snaps
      options: --init --shm-size 2g # tests wait for orphans to be reaped, and browsers outgrow 64 MB
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-go@v7
        with: { go-version: 1.26.x }
      - uses: mamba-org/setup-micromamba@v3 # with which build.sh gets the oldest Python that is allowed
        with: { init-shell: none }
      - name: Let Go read the commit, though another user owns the folder
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  go:
    strategy:
      fail-fast: false
      matrix: { os: [windows-latest, macos-latest] }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    permissions: { contents: read }
    env: { CGO_ENABLED: 0 }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-go@v7
        with: { go-version: 1.26.x }
      - uses: actions/setup-python@v7
        with: { python-version: "3.11" }
      - run: go test -timeout 25m ./... # Windows has no fork, so it starts Python anew for each maze

  # This runs the build's tools, so it can write nothing. The two jobs that can write run none of them.
  package:
    if: github.ref_type == 'tag'
    needs: [linux, go]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-go@v7
        with: { go-version: 1.26.x, cache: false }
      - uses: actions/setup-node@v7
        with: { node-version: 20 }
      - run: ./build.sh package
      - uses: actions/upload-artifact@v7
        with: { name: archives, path: dist/release, if-no-files-found: error }
      - uses: actions/upload-pages-artifact@v5
        with: { path: dist/web }

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions: { contents: write }
    steps:
      - uses: actions/download-artifact@v8
        with: { name: archives }
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --notes "Each archive has README.md, which says how to begin, and CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  site:
    needs: package
    runs-on: ubuntu-latest
    permissions: { pages: write, id-token: write }
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
