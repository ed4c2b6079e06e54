// Package licenses gathers the licence texts of all that a build bundles. It runs at the root of a clone.
package licenses

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// File is the name of the texts, in the site and in an archive.
const File = "licenses.txt"

// Build is some Go programs, for a system and a processor.
type Build struct {
	OS, Arch string
	Packages []string
}

// site is the programs that build.sh compiles to WebAssembly.
var site = Build{"js", "wasm", []string{"./web/wasm", "./web/sandbox", "./web/share/exporter", "./web/mark/judge"}}

var legalName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(-\w+)?(\.(md|txt))?$`)

// notices maps a text to the names of the works that come under it.
type notices map[string][]string

// Gather returns the texts for the site, which every build holds, and for any other builds.
func Gather(others ...Build) ([]byte, error) {
	n := notices{}
	for _, b := range append([]Build{site}, others...) {
		if err := n.addGo(b); err != nil {
			return nil, err
		}
	}
	if err := n.addNPM("web"); err != nil {
		return nil, err
	}
	return n.text(), nil
}

// addFolder takes the legal files of one folder, and reports whether it had any.
func (n notices) addFolder(name, dir string) (found bool, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.IsDir() || !legalName.MatchString(entry.Name()) {
			continue
		}
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return false, err
		}
		if text := string(bytes.TrimSpace(data)); !slices.Contains(n[text], name) {
			n[text] = append(n[text], name)
		}
		found = true
	}
	return found, err
}

// goPackage is what go list says of one. Module is nil in the standard library.
type goPackage struct {
	ImportPath, Dir string
	Module          *struct {
		Path, Version, Dir string
		Main               bool
	}
}

func (n notices) addGo(b Build) error {
	list := exec.Command("go", append([]string{"list", "-deps", "-json=ImportPath,Dir,Module"}, b.Packages...)...)
	list.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+b.OS, "GOARCH="+b.Arch)
	list.Stderr = os.Stderr
	output, err := list.Output()
	for decoder := json.NewDecoder(bytes.NewReader(output)); err == nil && decoder.More(); {
		var p goPackage
		if err = decoder.Decode(&p); err == nil && p.Module != nil {
			err = n.addPackage(p)
		} else if err == nil && p.ImportPath == "runtime" {
			err = n.addRuntime()
		}
	}
	return err
}

// addPackage looks in each folder from a package's up to its module's, since a part may have a licence of its own.
func (n notices) addPackage(p goPackage) error {
	licensed := p.Module.Main
	for dir := p.Dir; len(dir) >= len(p.Module.Dir); dir = filepath.Dir(dir) {
		name := p.Module.Path + filepath.ToSlash(dir[len(p.Module.Dir):]) + " " + p.Module.Version
		found, err := n.addFolder(strings.TrimSpace(name), dir)
		if err != nil {
			return err
		}
		licensed = licensed || found
	}
	if !licensed {
		return fmt.Errorf("%s has no licence file", p.Module.Path)
	}
	return nil
}

// addRuntime takes Go's licence from one of the Go project's modules, which carry the same text. An installation may have moved or dropped its own.
func (n notices) addRuntime() error {
	dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "golang.org/x/sys").Output()
	if err == nil {
		_, err = n.addFolder("Go's runtime, standard library and wasm_exec.js", strings.TrimSpace(string(dir)))
	}
	return err
}

// addNPM takes the packages of a lock file that are not merely tools.
// The texts that a package lacks lie beside the lock file, in licenses/NAME.
func (n notices) addNPM(dir string) error {
	var lock struct {
		Packages map[string]struct {
			Version string
			Dev     bool
		}
	}
	data, err := os.ReadFile(filepath.Join(dir, "package-lock.json"))
	if err == nil {
		err = json.Unmarshal(data, &lock)
	}
	for path, p := range lock.Packages {
		if name, installed := strings.CutPrefix(path, "node_modules/"); installed && !p.Dev {
			own, _ := n.addFolder(name+" "+p.Version, filepath.Join(dir, path))
			added, _ := n.addFolder(name+" "+p.Version, filepath.Join(dir, "licenses", name))
			if !own && !added {
				return fmt.Errorf("%s has no licence file in %s", name, filepath.Join(dir, path))
			}
		}
	}
	return err
}

func (n notices) text() []byte {
	for _, names := range n {
		slices.Sort(names)
	}
	out := []byte("Lampless bundles the works below. Each text follows the names of those that come under it.\n")
	rule := strings.Repeat("=", 78)
	for _, text := range slices.SortedFunc(maps.Keys(n), func(a, b string) int { return strings.Compare(n[a][0]+a, n[b][0]+b) }) {
		out = fmt.Appendf(out, "\n%s\n%s\n%[1]s\n\n%[3]s\n", rule, strings.Join(n[text], "\n"), text)
	}
	return out
}
