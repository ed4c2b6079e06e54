//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lampless/solver/replay"
)

func TestWhichTracesHoldALog(t *testing.T) {
	inFolder(t, map[string]string{
		"a.mine":  tinyMine,
		"talk.sh": "echo secret >&2; echo move 1 0 0; read reply",
		"talk.py": "def solve(walker):\n    print('secret')\n    walker.move(1, 0, 0)\n",
	})
	const program, script = "a.mine|--exec|sh talk.sh", "a.mine|--script|talk.py"
	for i, c := range []struct {
		args  string
		holds bool
	}{
		{"solve|" + program + "|--trace|OUT/a.trace|--log", true},
		{"export|0/a.trace|-o|OUT/a.trace", false},
		{"export|0/a.trace|-o|OUT/a.trace|--log", true},
		{"solve|" + program + "|--trace|OUT/a.trace|--source", false},
		{"bench|" + program + "|--traces|OUT", true},
		{"bench|" + program + "|--traces|OUT|--log=false", false},
		{"bench|" + script + "|--traces|OUT", false},
		{"bench|" + script + "|--traces|OUT|--source", true},
	} {
		out := string(rune('0' + i))
		os.Mkdir(out, 0o777)
		stdout, stderr, _ := invoke("", strings.Split(strings.ReplaceAll(c.args, "OUT", out), "|")...)
		files, _ := filepath.Glob(out + "/*.trace")
		if len(files) != 1 {
			t.Fatalf("%s: %s", c.args, stderr)
		}
		data, _ := os.ReadFile(files[0])
		run, _, err := replay.Decode(data, nil)
		if err != nil {
			t.Fatal(err)
		}
		if log := run.Log().Lines(); (len(log) == 1 && log[0].Text == "secret" && log[0].Step == 0) != c.holds {
			t.Errorf("%s: the log is %+v", c.args, log)
		}
		if strings.HasPrefix(c.args, "bench") && strings.Contains(stdout, "what the programs printed") != c.holds {
			t.Errorf("%s: it said %s", c.args, stdout)
		}
	}
}
