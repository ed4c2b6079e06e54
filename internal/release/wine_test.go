//go:build wine

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const mingw = "x86_64-w64-mingw32-gcc"

// run returns what a command prints, and ends the test if it fails.
func run(t *testing.T, dir string, command ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s%s", cmd, err, output, &stderr)
	}
	return string(output)
}

// startWine makes a Windows that lasts as long as the test, and has no display.
func startWine(t *testing.T) {
	prefix := t.TempDir()
	for name, value := range map[string]string{"WINEPREFIX": prefix, "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml=", "DISPLAY": "", "LC_ALL": "C.UTF-8"} {
		t.Setenv(name, value)
	}
	t.Cleanup(func() { _ = exec.Command("wineserver", "--kill").Run() }) // which ends those of this prefix alone
	// Wine's services inherit the output of its first program, and a pipe would stay open with them.
	for _, command := range [][]string{{"wineserver", "--persistent"}, {"wine", "wineboot", "--init"}, {"wine", "winecfg", "-v", "win10"}} {
		if err := exec.Command(command[0], command[1:]...).Run(); err != nil {
			t.Fatalf("%v: %v", command, err)
		}
	}
	run(t, ".", mingw, "-shared", "-o", prefix+"/drive_c/windows/system32/bcryptprimitives.dll", "testdata/bcryptprimitives.c", "-ladvapi32")
}

// measured matches the fields that differ from one run to the next.
var measured = regexp.MustCompile(`,"(seconds|contest_score)":[^,}]*`)

// The other tests show that the program is right on Linux, so under Wine it must print and write the same.
func TestWindowsGivesTheSameResults(t *testing.T) {
	linux, windows := filepath.Join(t.TempDir(), "Zoë's mice"), filepath.Join(t.TempDir(), "Zoë's mice")
	for _, system := range []struct{ name, dir, compiler string }{{"linux", linux, "cc"}, {"windows", windows, mingw}} {
		run(t, "../..", "env", "GOOS="+system.name, "go", "build", "-o", system.dir+"/", ".")
		run(t, "../../solver/bridge/examples", system.compiler, "-O2", "-o", system.dir+"/my mouse.exe", "mouse.c")
	}
	startWine(t)
	for _, test := range []struct{ command, prints, writes string }{
		{"solve tower:8x8x3:1 --json --trace run.trace", `"outcome":"solved"`, "run.trace"},
		{"convert contest:16x16:1 --to maz -o größe.maz", "", "größe.maz"},
		{"convert größe.maz --to text", "---", ""},
		{"bench größe.maz contest:16x16:2-4 --exec mine=./my_mouse.exe --strict --json", `"solver":"mine","outcome":"solved"`, ""},
		{"export grid:12x8:1 --solver bfs,astar -o race.svg", "", "race.svg"},
		{"export größe.maz --exec ./my_mouse.exe --scale 1 -o mouse.png", "", "mouse.png"},
	} {
		t.Run(test.command, func(t *testing.T) {
			args := strings.Fields(test.command)
			for i := range args { // in which _ stands for a space
				args[i] = strings.ReplaceAll(args[i], "_", " ")
			}
			want := measured.ReplaceAllString(run(t, linux, append([]string{"./lampless"}, args...)...), "")
			got := measured.ReplaceAllString(run(t, windows, append([]string{"wine", "lampless.exe"}, args...)...), "")
			if got != want || !strings.Contains(got, test.prints) {
				t.Errorf("it should print %q. Under Wine:\n%s\nOn Linux:\n%s", test.prints, got, want)
			}
			if test.writes == "" {
				return
			}
			wanted, _ := os.ReadFile(filepath.Join(linux, test.writes))
			if written, err := os.ReadFile(filepath.Join(windows, test.writes)); len(written) == 0 || !bytes.Equal(written, wanted) {
				t.Errorf("%s differs, with %d bytes under Wine and %d on Linux: %v", test.writes, len(written), len(wanted), err)
			}
		})
	}
}
