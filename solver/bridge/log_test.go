//go:build unix

package bridge

import (
	"fmt"
	"runtime"
	"slices"
	"testing"

	"lampless/solver/referee"
	"lampless/solver/trace"
)

// logOf runs a shell script in open3x3, and returns each line of its trace's log after its step.
func logOf(t *testing.T, script string, maxMoves int) (lines []string) {
	tr := trace.New(drawn(t, open3x3))
	referee.Run(tr.World(), shell(t, script).Solver(), referee.Options{Trace: tr, MaxMoves: maxMoves})
	for _, line := range tr.Log().Lines() {
		lines = append(lines, fmt.Sprint(line.Step, " ", line.Text))
	}
	return lines
}

func TestEachLineIsOfItsStep(t *testing.T) {
	const moves = 1000
	turns := map[string]string{"before the command": `echo $n >&2; ask moveForward`}
	if runtime.GOOS == "linux" {
		turns["before the reply is read"] = `echo moveForward; echo $n >&2; read reply`
	}
	for name, turn := range turns {
		lines := logOf(t, "n=0; while :; do "+turn+"; n=$((n+1)); done", moves)
		for step := range moves {
			if want := fmt.Sprint(step, step); step >= len(lines) || lines[step] != want {
				t.Fatalf("%s: %q is missing from %q", name, want, lines[max(min(step, len(lines))-2, 0):min(step+2, len(lines))])
			}
		}
	}
}

func TestALogHasItsRemarksAndItsLastWords(t *testing.T) {
	got := logOf(t, "echo chatter; echo start >&2; ask moveForward 2; printf 'no newline' >&2; ask turnRight; ask moveForward; printf boom >&2; exit 1", 0)
	if want := []string{"0 start", `0 "chatter": not a command`, "2 no newline", "3 boom"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAFloodOfTheLogHoldsNothingUp(t *testing.T) {
	got := logOf(t, "seq 100000 >&2; ask moveForward; echo after >&2", 0)
	if len(got) != trace.MaxStepLines+1 || got[0] != "0 1" || !slices.Equal(got[len(got)-2:], []string{"0 100000", "1 after"}) {
		t.Errorf("got %d lines, ending %q", len(got), got[max(len(got)-2, 0):])
	}
}
