#!/usr/bin/env bash
# Builds the site into dist/web.
set -euo pipefail
cd "$(dirname "$0")"

install_packages() {
  if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
    (cd web && npm ci --loglevel=error)
  fi
}

build_site() {
  install_packages
  mkdir -p dist/web
  GOOS=js GOARCH=wasm go build -trimpath -buildvcs=false -ldflags='-s -w' -o dist/web/lampless.wasm ./web/wasm
  GOOS=js GOARCH=wasm go build -trimpath -buildvcs=false -ldflags='-s -w' -o dist/web/solver/sandbox.wasm ./web/sandbox
  GOOS=js GOARCH=wasm go build -trimpath -buildvcs=false -ldflags='-s -w' -o dist/web/export.wasm ./web/share/exporter
  node web/bundle.mjs
}

build_site
