// Package architecture_test keeps the dependencies pointing the way that docs/architecture.md says.
package architecture_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// mayImport lists, for each top-level folder, the others that it may use.
var mayImport = map[string][]string{
	"assets":   {},
	"bitmap":   {},
	"solver":   {"bitmap"},
	"game":     {"solver", "bitmap", "assets"},
	"course":   {"game", "solver", "bitmap", "assets"},
	"web":      {"course", "game", "solver", "bitmap", "assets"},
	"internal": {"web", "course", "game", "solver", "bitmap", "assets"},
}

// dependencies returns all that each of our packages depends on, and that its tests import, on one platform.
func dependencies(t *testing.T, env ...string) map[string][]string {
	t.Helper()
	cmd := exec.Command("go", "list", "-e", "-f", `{{.ImportPath}} {{join .Deps " "}} {{join .TestImports " "}} {{join .XTestImports " "}}`, "lampless/...")
	cmd.Env = append(os.Environ(), env...)
	output, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := map[string][]string{}
	for line := range strings.Lines(string(output)) {
		fields := strings.Fields(line)
		packages[fields[0]] = fields[1:]
	}
	if len(packages["lampless/game"]) == 0 {
		t.Fatalf("go list found no game:\n%s", output)
	}
	return packages
}

// folder returns a package's top-level folder.
func folder(path string) (name string, ours bool) {
	rest, ours := strings.CutPrefix(path, "lampless/")
	name, _, _ = strings.Cut(rest, "/")
	return name, ours
}

func TestDependenciesPointOneWay(t *testing.T) {
	for _, packages := range []map[string][]string{dependencies(t), dependencies(t, "GOOS=js", "GOARCH=wasm")} {
		for path, deps := range packages {
			from, inFolder := folder(path)
			if _, listed := mayImport[from]; inFolder && !listed {
				t.Errorf("%s is in a folder that has no place in the design", path)
			}
			for _, dep := range deps {
				if to, ours := folder(dep); inFolder && ours && to != from && !slices.Contains(mayImport[from], to) {
					t.Errorf("%s depends on %s", path, dep)
				}
			}
		}
	}
}

func TestOnlyTheHostsUseEbiten(t *testing.T) {
	for path, deps := range dependencies(t) {
		from, _ := folder(path)
		host := path == "lampless/game" || path == "lampless/game/desktop" || !slices.Contains([]string{"assets", "bitmap", "solver", "game", "course"}, from)
		if !host && usesEbiten(deps) {
			t.Errorf("%s depends on Ebiten", path)
		}
	}
}

// Both run in workers, which have no document for Ebiten to start in.
func TestTheSandboxAndTheExporterAreFreeOfEbiten(t *testing.T) {
	packages := dependencies(t, "GOOS=js", "GOARCH=wasm")
	for path, want := range map[string]bool{"lampless/web/wasm": true, "lampless/web/sandbox": false, "lampless/web/share/exporter": false} {
		if deps := packages[path]; len(deps) == 0 || usesEbiten(deps) != want {
			t.Errorf("%s has %d dependencies; Ebiten among them: %t", path, len(deps), usesEbiten(deps))
		}
	}
}

func usesEbiten(deps []string) bool {
	return slices.ContainsFunc(deps, func(dep string) bool { return strings.Contains(dep, "/ebiten") })
}

func TestTheBrowserLinksNothingHeavy(t *testing.T) {
	heavy := []string{"net/http", "github.com/spf13/cobra", "github.com/hajimehoshi/ebiten/v2/text/v2", "github.com/hajimehoshi/ebiten/v2/ebitenutil"}
	for path, deps := range dependencies(t, "GOOS=js", "GOARCH=wasm") {
		for _, dep := range heavy {
			if from, _ := folder(path); from == "web" && slices.Contains(deps, "lampless/game/app") && slices.Contains(deps, dep) {
				t.Errorf("%s depends on %s", path, dep)
			}
		}
	}
}
