package bridge

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"lampless/solver/referee"
)

// thoughts adds up the time that a program says is its own. That is taken on trust, unless it has gaps or cannot be so.
type thoughts struct {
	total    time.Duration
	reported bool
	// covered is set if the next step has been reported for.
	covered bool
	steps   int // of the run, after the last command
	gap     int // the first step with no report, or 0
	lines   int // of the program's output
	garbled string
}

// do runs a line if it is thought or thoughtInAll, and reports whether it was. With no number after it, either is chatter.
func (t *thoughts) do(line string) bool {
	t.lines++
	name, arg, _ := strings.Cut(line, " ")
	if name != "thought" && name != "thoughtInAll" {
		return false
	}
	const year = 365 * 24 * time.Hour
	n, err := strconv.ParseFloat(strings.TrimSpace(arg), 64)
	switch {
	case err != nil:
		return false
	case !(0 <= n && n < float64(year)):
		t.garbled = line
	case name == "thought":
		t.total, t.covered = min(t.total+time.Duration(n), year), true
	default:
		t.total, t.covered, t.gap = time.Duration(n), false, 0
	}
	t.reported = true
	return true
}

// reach takes the run's step after a command.
func (t *thoughts) reach(step int) {
	if step == t.steps {
		return
	}
	if !t.covered && t.gap == 0 {
		t.gap = t.steps + 1
	}
	t.steps, t.covered = step, false
}

// verdict judges the reports of a program that ran for so long, and kept a processor busy for so much of that.
func (t *thoughts) verdict(ran, busy time.Duration) referee.Thinking {
	// These are generous, for a virtual machine's start, a slow language's pipe, and the coarse clock of Windows.
	const startup, perLine, tick = 2 * time.Second, 100 * time.Microsecond, 20 * time.Millisecond
	doubt := ""
	switch busy = min(busy, ran); {
	case !t.reported:
		doubt = referee.NoThought
	case t.garbled != "":
		doubt = "it sent " + quote(t.garbled)
	case t.gap > 0:
		doubt = fmt.Sprintf("it sent no thought before step %d", t.gap)
	case t.total > ran+tick:
		doubt = fmt.Sprintf("it reported %v, but ran for %v", t.total, ran.Round(time.Millisecond))
	case t.total <= time.Duration(t.steps):
		doubt = fmt.Sprintf("it reported %v for %d steps, which is too little to be true", t.total, t.steps)
	case busy > 4*t.total+startup+time.Duration(t.lines)*perLine:
		doubt = fmt.Sprintf("it reported %v, but worked for %v", t.total, busy.Round(time.Millisecond))
	}
	return referee.Thinking{Time: t.total, Doubt: doubt}
}
