// Package portable_test holds that an ID means the same for ever and everywhere.
package portable_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// golden must never change: people have these IDs in their lessons and links.
var golden = []struct{ id, hash string }{
	{"tower:7x5x3:1", "f8c5b1a729652039"},
	{"tower:8x8x3:1", "ddad0fdb6589b71b"},
	{"tower:16x16x3:7", "0195d9a63eb98b59"},
	{"tower:2x2x1:0", "2c3e4c02ab75dae3"},
	{"tower:9x6x4:5:traps", "ca0427a3cccf1ca5"},
	{"tunnels:32x32x16:1", "e212343b28df0b74"},
	{"tunnels:7x7x5:2", "b6d649056f9265f4"},
	{"tunnels:40x18x11:18446744073709551615", "6bbb58c31bc39bf9"},
	{"tunnels:32x32x16:1:traps", "9c84051839a4c0c6"},
	{"caves:32x32x16:1", "57e36286c71a7092"},
	{"caves:64x64x32:1", "ae6d72d9399d575c"},
	{"caves:12x12x6:3", "07029b884568a7c4"},
	{"caves:48x24x12:4:traps", "189f011868596562"},
	{"mouse:16x16:3", "f4ac2b0dba4aaae6"},
	{"mouse:4x4:1", "1bc8d8d3f10db880"},
	{"mouse:9x14:2", "01f82b29799e83c7"},
	{"contest:16x16:1", "0c90e59fa8436c84"},
	{"contest:32x32:1", "83d929b7f526dbdb"},
	{"contest:8x11:2", "bca57bb43b8dfba1"},
	{"grid:20x12:1", "2914552663d059df"},
	{"grid:4x4:2", "08bfdd725a342965"},
	{"grid:33x50:3", "1693c1c0bde2e8b3"},
	{"levels:12x8x3:1", "f1e56a5a3f45b216"},
	{"levels:3x3x2:2", "d71a7236335ebc26"},
	{"levels:21x30x7:3", "dafcbbfaf4f048c3"},
}

func TestIDsArePinned(t *testing.T) {
	for _, want := range golden {
		w := testworld.Of(t, want.id)
		extent := w.Extent()
		data := fmt.Append(nil, extent, w.Start())
		for i := range extent.X * extent.Y * extent.Z {
			p := world.Pos{X: i % extent.X, Y: i / extent.X % extent.Y, Z: i / (extent.X * extent.Y)}
			data = append(data, map[bool]byte{true: '#', false: '.'}[w.Rock(p)], map[bool]byte{true: 'G', false: ' '}[w.Goal(p)])
			if world.HasCosts(w) {
				data = append(data, byte(world.Cost(w, p)))
			}
		}
		if got := fmt.Sprintf("%.8x", sha256.Sum256(data)); got != want.hash {
			t.Errorf("%s now hashes to %s", want.id, got)
		}
	}
}

// traces returns a line with a hash for each solver's run on a maze of each kind.
func traces(t *testing.T) (lines []string) {
	for _, id := range []string{"tower:7x5x3:1", "tunnels:16x16x10:2:traps", "caves:20x20x10:3", "mouse:16x16:3", "grid:20x12:1", "levels:12x8x3:1"} {
		w := testworld.Of(t, id)
		for _, solver := range referee.Solvers(w.Kind()) {
			recorded, hash := trace.New(w), sha256.New()
			result := referee.Run(w, solver, referee.Options{Trace: recorded, MaxMoves: 20_000})
			for i := range recorded.Len() {
				fmt.Fprint(hash, recorded.Event(i))
			}
			lines = append(lines, fmt.Sprintf("%s %s %s %d %.8x", id, solver.Name, result.Outcome, result.Moves, hash.Sum(nil)))
		}
	}
	return lines
}

// In WebAssembly this test prints its traces. Natively it runs itself there, and compares.
func TestTracesAreTheSameInWebAssembly(t *testing.T) {
	if runtime.GOOS == "js" {
		fmt.Println(strings.Join(traces(t), "\n"))
		return
	}
	if runtime.GOOS == "windows" {
		t.Skip("Go runs WebAssembly through a shell script")
	}
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("Node is not installed")
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	runner := filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "go_js_wasm_exec")
	cmd := exec.Command("go", "test", "-v", "-count=1", "-exec", runner, ".")
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for _, line := range traces(t) {
		if !strings.Contains(string(output), line+"\n") {
			t.Errorf("natively: %s", line)
		}
	}
	if t.Failed() {
		t.Logf("in WebAssembly:\n%s", output)
	}
}
