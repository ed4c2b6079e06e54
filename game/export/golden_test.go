package export

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"lampless/game/link"
)

var update = flag.Bool("update", false, "rewrite the pictures in testdata")

// After a deliberate change to the picture, run this with -update and look at the files.
func TestScenesAreDrawnAsPinned(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("other processors fuse multiplications with additions, and so round differently")
	}
	for name, address := range map[string]string{
		"tower":   "maze=tower:3x3x2:1&solver=nearest&step=60&camera=spread",
		"close":   "maze=tunnels:9x9x6:2&solver=dfs&step=90",
		"tunnels": "maze=tunnels:9x9x6:2&solver=dfs&step=90&camera=turn:1,zoom:1.5,x:0.1",
		"race":    "maze=mouse:4x4:1&solver=flood,astar&step=3",
		"grid":    "maze=grid:7x5:1&solver=astar:2&step=8",
		"levels":  "maze=levels:4x3x2:1&solver=bfs&step=8",
		"memory":  "maze=mouse:4x4:1&solver=flood&step=3&layers=memory",
		"layers":  "maze=tower:2x2x2:1&solver=nearest&step=20&camera=cut:1&layers=truth,top-down",
	} {
		got, path := must(SVG(show(t, must(link.Parse(address)).State))), filepath.Join("testdata", name+".svg")
		if *update {
			if err := os.WriteFile(path, got, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(path); !bytes.Equal(got, want) {
			t.Errorf("%s is not the picture of %s (%v)", path, address, err)
		}
	}
}
