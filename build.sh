#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"

usage() {
  cat <<'TEXT'
./build.sh                builds the site into dist/web, and the program, with the site inside, as dist/lampless
./build.sh site           builds the site alone
./build.sh serve [FLAGS]  builds, and serves the app on loopback
./build.sh test           builds, and runs the tests of the Go code, the window and the page
./build.sh fuzz [TIME]    runs each fuzz target in turn, for 1m or as long as TIME says
./build.sh package        builds archives for Linux, macOS and Windows, and a zip of the site, into dist/release
./build.sh wine           checks the Windows program under Wine against the Linux one
./build.sh check          runs the formatters, linters and type checks
./build.sh install        installs the Debian packages that test and check need, as they would themselves
./build.sh bench [NAME]   builds the site, and measures it in a browser: scale for Go's time and memory, no-gpu for frames, class for marking, start for a slow link
TEXT
}

# The same flags for every Go command, so that they share their compiled packages.
export CGO_ENABLED=0 GOFLAGS="-trimpath ${GOFLAGS:-}"

staticcheck_version=v0.8.2
most_gzipped_wasm=4500000
# Libraries in which a page spends little time, most of them linked by Ebiten. Not inlining within them makes the download smaller.
seldom_run=(go/... text/... regexp/... math/big log/... net/... os/... archive/... encoding/gob fmt reflect time syscall io/fs path/...
  context bufio image/{png,gif} golang.org/x/image/bmp internal/{buildcfg,bisect,poll,reflectlite} golang.org/x/text/...
  github.com/hajimehoshi/ebiten/v2/internal/{shader,shaderir/...,gamepad,png,file,vm...,ui}
  lampless/bitmap/{format,picture} lampless/game/{link,embedtag} lampless/game/internal/{editor,quiz,preview})
concurrent_packages=(./game/internal/task ./game/desktop ./internal/cli ./solver/protocol ./solver/bridge/...)
# Tests that spend their time in Python or a compiler, and share no memory in ways that the others do not.
mostly_other_programs='Script|Python|Module|Lesson|Homework|ClassicMistakes|Canvas|Gradescope|Neighbours|League|WithDiagonals|FreshCopy|AsStudents|BlindSolvers|BadHandin|Example|Shim|VerdictsOnMice'

fail() {
  echo "build.sh: $*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

install_node_packages() {
  have npm || fail "Node 20 or later is needed: https://nodejs.org"
  if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
    (cd web && npm ci --loglevel=error)
  fi
}

# Runs a compiler or a linter, which otherwise spends much of its time collecting garbage.
tool() { GOGC=400 "$@"; }

# Runs one with Go set up for WebAssembly.
for_wasm() {
  local pattern flags=$GOFLAGS
  for pattern in "${seldom_run[@]}"; do flags+=" -gcflags=$pattern=-l"; done
  GOOS=js GOARCH=wasm GOFLAGS=$flags tool "$@"
}

build_wasm() { for_wasm go build -buildvcs=false -ldflags='-s -w' -o "dist/$1.wasm" "$2"; }

build_site() {
  have go || fail "Go is needed: https://go.dev/dl"
  install_node_packages
  # Whatever lies in dist/web goes into the program. The packed programs stay, since they need not be packed again.
  mkdir -p dist/web/solver
  find dist/web -type f ! -name '*.bin' -delete
  build_wasm wasm/lampless ./web/wasm
  build_wasm wasm/solver/sandbox ./web/sandbox
  build_wasm wasm/export ./web/share/exporter
  build_wasm wasm/mark ./web/mark/judge
  tool go build -o "dist/tools/lampless$(go env GOEXE)" . # which draws the site's stills
  go run ./internal/licenses/write >dist/web/licenses.txt
  go run ./internal/segments dist/wasm/{,solver/}*.wasm
  node web/bundle.mjs
}

build_all() {
  build_site
  tool go build -tags site -ldflags='-s -w' -o "dist/lampless$(go env GOEXE)" .
}

# The program that the benchmarks compare the site with.
build_bare() {
  build_wasm bench/bare ./web/bench/bare
  gzip -9 <dist/bench/bare.wasm >dist/bench/bare.wasm.gz
  install -m 644 "$(go env GOROOT)/lib/wasm/wasm_exec.js" dist/bench
}

have_browser() { [[ -n ${LAMPLESS_BROWSER:-} ]] || have chromium || have chromium-browser || have google-chrome; }

# Installs those of a list of Debian packages that are missing, if that can be done without a password.
install_system_packages() {
  have apt-get || return 0
  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  for package in $1; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || apt=(sudo -n "${apt[@]}")
  echo "Installing ${missing[*]}"
  if ! { "${apt[@]}" update && "${apt[@]}" install -y --no-install-recommends "${missing[@]}"; } >/dev/null; then
    echo "That failed. Try: sudo apt-get install ${missing[*]}" >&2
  fi
}

# Each prints the Debian packages that a job needs.
test_packages() {
  echo firefox-esr webkit2gtk-driver xvfb xauth xdotool libgl1 libgl1-mesa-dri libglx-mesa0 libx11-6 libxcursor1 libxi6 libxinerama1 libxrandr2 libxxf86vm1
  have_browser || echo chromium fonts-dejavu-core
  absent python3 g++
}
check_packages() { absent shellcheck mypy flake8; }

absent() {
  local program
  for program in "$@"; do have "$program" || echo "$program"; done
}

# Prints the path of the oldest Python that the docs allow, or nothing. Go passes over a folder whose name begins with a dot.
oldest_python() {
  local own=$PWD/dist/.python3.8
  python3.8 -c 'import sys; print(sys.executable)' 2>/dev/null && return
  if [[ ! -x $own/bin/python3.8 ]] && have micromamba; then
    micromamba create -q -y -p "$own" -c conda-forge python=3.8 >&2 || true
  fi
  [[ ! -x $own/bin/python3.8 ]] || echo "$own/bin/python3.8"
}

check_wasm_size() {
  local size
  size=$(($(gzip -9 <dist/wasm/lampless.wasm | wc -c)))
  echo "lampless.wasm is $size bytes gzipped"
  ((size <= most_gzipped_wasm)) || fail "that is past the limit of $most_gzipped_wasm"
}

# Prints the skipped tests of a verbose log of go test, each with its reason, which is the last line that it wrote itself.
go_skips() {
  awk '$1 == "===" { test = $3; next }
    $1 == "---" { if ($2 == "SKIP:") print "  " $3 ": " reason[$3]; next }
    /^ / { sub(/^ +([^ ]+\.go:[0-9]+: )?/, ""); reason[test] = $0 }' "$1"
}

run_tests() {
  install_system_packages "$(test_packages)"
  build_all
  check_wasm_size
  export LAMPLESS_OLDEST_PYTHON=${LAMPLESS_OLDEST_PYTHON:-$(oldest_python)}
  local log=dist/test.log skipped
  if ! go test -v ./... >"$log" 2>&1; then
    grep -Ev '^(=== | *--- PASS|PASS$|\?)' "$log"
    fail "Go tests failed"
  fi
  grep '^ok' "$log"
  skipped=$(go_skips "$log")
  [[ -z $LAMPLESS_OLDEST_PYTHON ]] || LAMPLESS_PYTHON=$LAMPLESS_OLDEST_PYTHON go test ./solver/python
  if have gcc; then
    # Libraries are left unoptimised, since compiling them again is most of the time that this takes.
    CGO_ENABLED=1 go test -race -short -skip "$mostly_other_programs" -vet=off -gcflags='github.com/...=-N -l' "${concurrent_packages[@]}"
  else
    skipped+=$'\n  The race detector: it needs gcc'
  fi
  if have_browser; then
    (cd web && FORCE_COLOR=0 npx playwright test) | tee "$log"
    skipped+=$'\n'$(sed -n 's/^SKIP://p' "$log")
  else
    (cd web && npx playwright test --project unit)
    skipped+=$'\n  The browser tests: put Chromium on the PATH, or name a browser in LAMPLESS_BROWSER'
  fi
  if [[ $skipped == *[![:space:]]* ]]; then
    printf 'Skipped:\n%s\n' "$skipped"
    [[ -z ${CI:-} ]] || ! grep -qEv '^$|: LAMPLESS_CORPUS is not set$' <<<"$skipped" || fail "in CI only the corpus may be missing"
  fi
}

# Go saves an input that fails in the package's testdata/fuzz, where go test then runs it.
run_fuzz() {
  local file target failed=()
  while IFS=: read -r file target; do
    echo "$target in ${file%/*}"
    go test "${file%/*}" -run '^$' -fuzz "^$target\$" -fuzztime "$1" -fuzzminimizetime 100x </dev/null || failed+=("${file%/*}:$target")
  done < <(grep -rEo --include='*_test.go' --exclude-dir=node_modules '^func Fuzz[[:alnum:]_]*' . | sed 's/:func /:/' | sort)
  ((${#failed[@]} == 0)) || fail "these found a fault: ${failed[*]}"
}

run_checks() {
  install_node_packages
  install_system_packages "$(check_packages)"
  local unformatted linked
  unformatted=$(find . -name node_modules -prune -o -name '*.go' -exec gofmt -l {} +)
  [[ -z $unformatted ]] || fail "gofmt would change:"$'\n'"$unformatted"
  GOBIN=$PWD/dist/tools tool go install "honnef.co/go/tools/cmd/staticcheck@$staticcheck_version"
  tool go vet -tags wine ./...
  tool dist/tools/staticcheck -tags wine ./...
  # Whatever a page links, which leaves out the command line and the window.
  linked=$(for_wasm go list -deps ./web/... | grep ^lampless/)
  for_wasm xargs go vet <<<"$linked"
  for_wasm xargs dist/tools/staticcheck <<<"$linked"
  (cd web && npm run --silent check)
  shellcheck build.sh .ci/run
  flake8 --max-line-length 140 --extend-ignore E203 solver/python solver/bridge/examples web/mark web/solver/sandbox
  mypy --strict --cache-dir dist/mypy solver/python solver/bridge/examples
}

case ${1:-} in
"") build_all ;;
site) build_site ;;
serve)
  build_all
  exec dist/lampless "$@"
  ;;
test) run_tests ;;
fuzz) run_fuzz "${2:-1m}" ;;
package)
  build_site
  go run ./internal/release "${@:2}"
  ;;
wine)
  install_system_packages "wine wine64 gcc gcc-mingw-w64-x86-64-win32"
  go test -tags wine -count=1 -v -run Windows ./internal/release
  ;;
check) run_checks ;;
install) install_system_packages "$(test_packages) $(check_packages)" ;;
bench)
  build_site
  build_bare
  cd web && exec npx playwright test --config bench "${@:2}"
  ;;
help | -h | --help) usage ;;
*) usage >&2 && exit 2 ;;
esac
