package cli

import (
	"os"
	"strings"
	"testing"
)

func TestExport(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, stderr, status := invoke(tinyMine, "solve", "-", "--solver", "nearest", "--trace", "run.trace"); status != 0 {
		t.Fatal(stderr)
	}
	for _, c := range []struct{ args, file, holds, stderr string }{
		{"- --solver nearest", "a.svg", "<title>nearest in -, step 3</title>", ""},
		{"- --solver nearest,bfs --step 0", "a.SVG", "<title>nearest, bfs in -, step 0</title>", ""},
		{"- --solver nearest --step 9", "a.svg", "step 3<", "there is no step 9; the last is 3"},
		{"run.trace --step 2", "a.svg", " in -, step 2<", ""},
		{"run.trace --solver bfs", "a.svg", "<title>bfs in run.trace", ""},
		{"#v=1&maze=mouse:4x4:1&solver=flood,dfs&step=2&end", "a.svg", "flood, dfs in mouse:4x4:1, step 2<", ""},
		{"- --width 100 --height 70 --scale 1.5", "a.png", "IHDR\x00\x00\x00\x96\x00\x00\x00\x69", ""},
		{"- --width 100 --height 70", "a.gif", "GIF89a\x64\x00\x46\x00", ""},
		{"-", "b.html", "", "build.sh"},
		{"-", "b.jpg", "", "ends in .svg, .png, .gif or .html"},
		{"- --solver best", "b.svg", "", `no solver "best"`},
		{"- --layers fog", "b.svg", "", `--layers has no "fog"`},
		{"- --from 2", "b.svg", "", "--from goes with a .gif"},
		{"- --width 0", "b.png", "", "from 64 to 8192"},
	} {
		_, stderr, status := invoke(tinyMine, strings.Fields("export "+c.args+" -o "+c.file)...)
		data, _ := os.ReadFile(c.file)
		if (status == exitDone) != (c.holds != "") || !matches(string(data), c.holds) || !matches(stderr, c.stderr) {
			t.Errorf("%s -o %s: status %d, stderr %q, file %.260q", c.args, c.file, status, stderr, data)
		}
	}
}

func TestAPlainBuildNamesBuildShForTheSite(t *testing.T) {
	if _, stderr, status := invoke("", "serve"); status != exitBadInput || !strings.Contains(stderr, "./build.sh") {
		t.Errorf("status %d, %q", status, stderr)
	}
}
