package bridge

import (
	"strings"
	"testing"

	"lampless/solver/referee"
)

// Each script would otherwise wait out its time limit of a minute.
func TestAProgramThatPlainlyWaitsIsReported(t *testing.T) {
	for name, c := range map[string]struct {
		script      string
		outcome     referee.Outcome
		detail, log string
	}{
		"a bare stat":             {script: "ask total-distance", outcome: referee.Failed, detail: `"total-distance"; did you mean "getStat total-distance"?`},
		"a bare stat, in a child": {script: "(ask total_turns); true", outcome: referee.Failed, detail: `did you mean "getStat total-turns"?`},
		"a bare score":            {script: toGoal + "ask score", outcome: referee.Solved, detail: `did you mean "getStat score"?`},
		"an invented command":     {script: "ask where am I", outcome: referee.Limited, detail: `none is due; its last line, "where am I", is not a command`},
		"no flush":                {script: "read reply", outcome: referee.Limited, detail: "does it flush"},
		"no newline":              {script: "printf wallLeft; read reply", outcome: referee.Limited, detail: `"wallLeft", has no newline`},

		"chatter, then a sleep":        {script: "echo score; sleep 1.3; " + toGoal, outcome: referee.Solved, log: "has fallen silent"},
		"a near miss, then thought":    {script: `echo "turnLeft()"; trap 'done=1' USR1; (sleep 1.5; kill -USR1 $$) & until [ "$done" ]; do :; done; ` + toGoal, outcome: referee.Solved},
		"reads ahead of another child": {script: "echo hello; (sleep 1.5; echo moveForward) & read reply; ask turnRight; ask moveForward", outcome: referee.Solved},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := shell(t, c.script)
			got := referee.Run(drawn(t, open3x3), p.Solver(), referee.Options{})
			if got.Outcome != c.outcome || !strings.Contains(got.Detail, c.detail) || c.detail == "" && got.Detail != "" || !strings.Contains(logged(p), c.log) {
				t.Errorf("got %s, %q, with the log %q", got.Outcome, got.Detail, logged(p))
			}
		})
	}
}
