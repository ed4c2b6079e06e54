package cli

import (
	"fmt"
	"strings"
	"testing"
)

// screen returns what a terminal shows after some output, in which a carriage return starts a line again.
func screen(output string) string {
	var lines []string
	for line := range strings.SplitSeq(output, "\n") {
		var shown []rune
		for part := range strings.SplitSeq(line, "\r") {
			over := []rune(part)
			shown = append(over, shown[min(len(over), len(shown)):]...)
		}
		lines = append(lines, strings.TrimRight(string(shown), " "))
	}
	return strings.Join(lines, "\n")
}

func TestTheMeterKeepsOutOfTheWayOfOutput(t *testing.T) {
	var terminal strings.Builder
	m := &meter{terminal: &terminal}
	out := metered{m, &terminal}
	for _, step := range []struct {
		do         func()
		start, has string
	}{
		{func() { m.begin("Solving", unknownTotal) }, "", "Solving"},
		{func() { fmt.Fprintln(out, "log") }, "log\n", "Solving"},
		{func() { m.begin("Marking", 4); m.advance() }, "log\nMarking", "1/4"},
		{func() { fmt.Fprint(out, "(Pdb)") }, "log\n(Pdb)", ""},
		{func() { fmt.Fprintln(out) }, "log\n(Pdb)\nMarking", "1/4"},
		{m.rest, "log\n(Pdb)\n", ""},
	} {
		step.do()
		m.draw()
		got := screen(terminal.String())
		if rest, ok := strings.CutPrefix(got, step.start); !ok || !strings.Contains(rest, step.has) || step.has == "" && rest != "" {
			t.Fatalf("the terminal shows %q, want %q and then %q", got, step.start, step.has)
		}
	}
}
