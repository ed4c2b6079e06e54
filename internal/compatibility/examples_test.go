package compatibility_test

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"lampless/solver/replay"
)

// promised has the Go names that users may rely on, as an example spells them.
var promised = strings.Fields(`
	solver.Maze solver.MoveProc solver.Revision
	bitmap.NewWalls walls.ExistWall walls.SetWall walls.Bytes bitmap.NewFlood flood.SetSource flood.Fill flood.Distance bitmap.Unreached
	format.Read format.Write format.For format.Options generate.Parse id.World
	referee.Solver referee.Walker referee.Mouse referee.Problem referee.Find referee.Run referee.Options referee.Result
	bridge.Program ).Solver replay.Encode replay.Decode replay.Is link.Parse shared.Write`)

// importable is what an example that is not a whole program may use.
var importable = strings.Fields(`
	fmt lampless/bitmap lampless/bitmap/format lampless/bitmap/generate lampless/bitmap/world lampless/game/link
	lampless/solver lampless/solver/bridge lampless/solver/referee lampless/solver/replay lampless/solver/trace`)

var (
	goBlock = regexp.MustCompile("(?ms)^```go\n(.*?)^```")
	prints  = regexp.MustCompile(`// prints (.*\n)`)
	comment = regexp.MustCompile(`(^|\s)// .*`)
)

// examples returns the Go in the README and the docs, by names such as solvers-2.
func examples(t *testing.T) map[string]string {
	pages, _ := filepath.Glob("../../docs/*.md")
	all := map[string]string{}
	for _, page := range append(pages, "../../README.md") {
		for i, block := range goBlock.FindAllStringSubmatch(read(t, page), -1) {
			all[fmt.Sprint(strings.TrimSuffix(filepath.Base(page), ".md"), "-", i+1)] = block[1]
		}
	}
	return all
}

func TestEachPromisedNameHasAnExample(t *testing.T) {
	var code string
	for _, example := range examples(t) {
		code += comment.ReplaceAllString(example, "")
	}
	for _, name := range promised {
		if !regexp.MustCompile(regexp.QuoteMeta(name) + `\b`).MatchString(code) {
			t.Errorf("no example uses %s", name)
		}
	}
}

func TestTheExamplesRunInAModuleOfTheirOwn(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("Python is not installed")
	}
	clone, err := filepath.Abs("../..")
	check(t, err)
	dir, all := t.TempDir(), examples(t)
	write := func(name, text string) {
		check(t, os.MkdirAll(filepath.Join(dir, path.Dir(name)), 0o755))
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	run := func(t *testing.T, program string, args ...string) string {
		var stderr strings.Builder
		cmd := exec.Command(program, args...)
		cmd.Dir, cmd.Stderr, cmd.Env = dir, &stderr, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
		output, err := cmd.Output()
		if err != nil {
			t.Fatalf("%v: %v\n%s", cmd, err, &stderr)
		}
		return string(output)
	}
	for name, example := range all {
		write(name+"/main.go", wholeProgram(example))
	}
	write("mouse.py", read(t, "../../solver/bridge/examples/mouse.py"))
	write("go.sum", read(t, "../../go.sum"))
	run(t, "go", "mod", "init", "example")
	run(t, "go", "mod", "edit", "-replace", "lampless="+clone)
	run(t, "go", "build", "-mod=mod", "-o", "bin/", "./...") // which does the work of go mod tidy from the modules at hand

	for name, example := range all {
		t.Run(name, func(t *testing.T) {
			var want string
			for _, line := range prints.FindAllStringSubmatch(example, -1) {
				want += line[1]
			}
			if got := run(t, filepath.Join(dir, "bin", name)); got != want || want == "" {
				t.Errorf("it prints %q, and its comments say %q", got, want)
			}
		})
	}
	if _, result, err := replay.Decode([]byte(read(t, filepath.Join(dir, "wander.trace"))), nil); err != nil || result.Solver != "wander" {
		t.Errorf("the saved trace opens as %+v, %v", result, err)
	}
}

// wholeProgram puts a few statements into a main function, with the imports that they use.
func wholeProgram(example string) string {
	if strings.HasPrefix(example, "package ") {
		return example
	}
	program := "package main\n"
	for _, name := range importable {
		if regexp.MustCompile(`\b` + path.Base(name) + `\.[A-Z]`).MatchString(comment.ReplaceAllString(example, "")) {
			program += fmt.Sprintf("import %q\n", name)
		}
	}
	return program + "func main() {\n" + example + "}\n"
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	check(t, err)
	return string(data)
}
