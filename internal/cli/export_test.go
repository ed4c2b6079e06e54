package cli

import (
	"bytes"
	"image/gif"
	"os"
	"runtime"
	"strings"
	"testing"
)

func TestExport(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, stderr, status := invoke(tinyMine, "solve", "-", "--solver", "nearest", "--trace", "run.trace"); status != 0 {
		t.Fatal(stderr)
	}
	invoke(tinyMine, "solve", "-", "--solver", "dfs", "--trace", "dfs.trace")
	for _, c := range []struct{ args, file, holds, stderr string }{
		{"- --solver nearest", "a.svg", "<title>nearest in -, step 3</title>", ""},
		{"- --solver nearest,bfs --step 0", "a.SVG", "<title>nearest, bfs in -, step 0</title>", ""},
		{"- --solver nearest --step 9", "a.svg", "step 3<", "there is no step 9; the last is 3"},
		{"run.trace --step 2", "a.svg", " in -, step 2<", ""},
		{"run.trace --solver bfs", "a.svg", "<title>bfs in run.trace", ""},
		{"run.trace dfs.trace --solver bfs", "a.svg", "<title>run, dfs (recorded), bfs in -", ""},
		{"#v=1&maze=mouse:4x4:1&solver=flood,dfs&step=2&end", "a.svg", "flood, dfs in mouse:4x4:1, step 2<", ""},
		{"- --width 100 --height 70 --scale 1.5", "a.png", "IHDR\x00\x00\x00\x96\x00\x00\x00\x69", ""},
		{"- --width 100 --height 70", "a.gif", "GIF89a\x64\x00\x46\x00", ""},
		{"#maze=mouse:4x4:1&mode=play&walk=p&step=1", "a.svg", "<title>you in mouse:4x4:1, step 1<", ""},
		{"#maze=mouse:4x4:1&rev=0", "a.svg", "step 0<", "an earlier revision"},
		{"-", "b.html", "", "build.sh"},
		{"-", "b.jpg", "", "ends in .svg, .png, .gif, .html or .trace"},
		{"run.trace", "c.trace", "lampless trace", ""},
		{"- --solver nearest,bfs", "b.trace", "", "holds one run"},
		{"- --source", "b.svg", "", "--source goes with a .html"},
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

func TestAGIFToStep0IsOneFrame(t *testing.T) {
	t.Chdir(t.TempDir())
	invoke("", "export", "mouse:4x4:1", "--step", "0", "--width", "64", "--height", "64", "-o", "a.gif")
	data, _ := os.ReadFile("a.gif")
	if animation, err := gif.DecodeAll(bytes.NewReader(data)); err != nil || len(animation.Image) != 1 {
		t.Errorf("%v, %d bytes", err, len(data))
	}
}

func TestAFileNamedLikeAnIDIsExportedAsTheFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no file's name has a colon here")
	}
	t.Chdir(t.TempDir())
	var gifs [][]byte
	for _, name := range []string{"mouse:16x16:3", "plain.mine"} {
		if err := os.WriteFile(name, []byte(tinyMine), 0o600); err != nil {
			t.Fatal(err)
		}
		invoke("", "export", name, "--width", "64", "--height", "64", "-o", "a.gif")
		data, _ := os.ReadFile("a.gif")
		gifs = append(gifs, data)
	}
	if len(gifs[0]) == 0 || !bytes.Equal(gifs[0], gifs[1]) {
		t.Errorf("GIFs of %d and %d bytes", len(gifs[0]), len(gifs[1]))
	}
}

func TestExportPrintsATagThatHoldsItsPicture(t *testing.T) {
	t.Chdir(t.TempDir())
	invoke(tinyMine, "solve", "-", "--solver", "nearest", "--trace", "run.trace")
	for _, c := range []struct{ args, stdout, stderr string }{
		{"mouse:4x4:1 --solver flood --step 2 -o a&b.png", `<lampless-maze maze="mouse:4x4:1" solver="flood" step="2" `, ""},
		{"mouse:4x4:1 --theme light -o a\"b.svg", " theme=\"light\">\n<img src=\"a%22b.svg\" alt=\"The maze mouse:4x4:1 at step ", ""},
		{"- --solver nearest -o a.svg", "at step 3\">\n\n<pre>\nmine 1\n", ""},
		{"run.trace -o a.svg", "</pre>\n\n</lampless-maze>\n", "the tag cannot hold the run of nearest"},
		{"- -o a.gif", "", "--tag goes with a .png or a .svg"},
	} {
		if runtime.GOOS == "windows" && strings.Contains(c.args, `"`) {
			continue // no file's name has a quote there
		}
		stdout, stderr, _ := invoke(tinyMine, strings.Fields("export --tag "+c.args)...)
		if !matches(stdout, c.stdout) || !matches(stderr, c.stderr) {
			t.Errorf("%s: stdout %q, stderr %q", c.args, stdout, stderr)
		}
	}
}
