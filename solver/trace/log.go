package trace

import (
	"bytes"
	"slices"
	"sort"
)

// The limits of a [Log]. Past either of the first two it drops the middle, since a fault shows at the start or at the end.
const (
	// MaxLog is in bytes, with lineCost more for each line. At least a quarter of it is kept at either end.
	MaxLog = 4 << 20
	// MaxStepLines is for the lines of one step.
	MaxStepLines = 200
	// MaxLogLine is the bytes of one line.
	MaxLogLine = 500

	lineCost = 32
	// So many lines that lead up to a pinned step are never dropped, for so many pins. Together they are less than a quarter of MaxLog.
	pinnedLines, mostPins = 100, 12
	// mostUnfinished leaves room for the colours of a line, which do not count towards MaxLogLine.
	mostUnfinished = 8 * MaxLogLine
)

// LogLine is a line of a [Log]: the solver's own, a remark on it, or a gap.
type LogLine struct {
	Step int
	// Text is UTF-8 with no control characters.
	Text string
	// Remark is set if the words are ours.
	Remark bool
	// Dropped, unless 0, makes this a gap that stands for so many lines.
	Dropped int
}

func (l LogLine) cost() int { return len(l.Text) + lineCost }

// Log is what a solver printed, each line at the step at which it was written. Steps must not go back.
type Log struct {
	lines      []LogLine
	size       int
	pins       []int
	unfinished []byte // the start of a line of the step below
	step       int
	skipLF     bool // the last line has been ended already, by a CR or by a new step
}

// Log returns what the solver printed.
func (t *Trace) Log() *Log { return &t.log }

// Lines returns all that are kept, in order. It is valid until the log next grows.
func (l *Log) Lines() []LogLine { return l.lines }

// Count returns how many of the lines have been written by a step.
func (l *Log) Count(step int) int {
	return sort.Search(len(l.lines), func(i int) bool { return l.lines[i].Step > step })
}

// Print takes any bytes, cut anywhere. LF, CR, CRLF or a new step ends a line.
func (l *Log) Print(step int, text []byte) {
	for l.reach(step); len(text) > 0; {
		end := bytes.IndexAny(text, "\r\n")
		if end < 0 {
			end = len(text)
		}
		l.unfinished = append(l.unfinished, text[:min(end, mostUnfinished-len(l.unfinished))]...)
		if end == len(text) {
			return
		}
		if text[end] == '\r' {
			l.Flush()
		} else if len(l.unfinished) > 0 || !l.skipLF {
			l.endLine()
		}
		l.skipLF, text = l.skipLF && text[end] == '\r', text[end+1:]
	}
}

// Flush ends a line that has only been begun.
func (l *Log) Flush() {
	if len(l.unfinished) > 0 {
		l.endLine()
		l.skipLF = true
	}
}

func (l *Log) reach(step int) {
	if step > l.step {
		l.Flush()
		l.step = step
	}
}

func (l *Log) endLine() {
	l.append(LogLine{Text: string(l.unfinished)})
	l.unfinished = l.unfinished[:0]
}

// Add takes a whole line.
func (l *Log) Add(line LogLine) {
	l.reach(line.Step)
	l.Flush()
	l.append(line)
}

// Pin keeps the lines that lead up to a step, however many follow.
func (l *Log) Pin(step int) {
	if len(l.pins) < mostPins {
		l.pins = append(l.pins, step)
	}
}

func (l *Log) append(line LogLine) {
	line.Step, line.Text = l.step, plainLine(line.Text)
	l.lines, l.size = append(l.lines, line), l.size+line.cost()
	if first := len(l.lines) - MaxStepLines - 1; first >= 0 && l.lines[first].Step == l.step {
		middle := first + MaxStepLines/2
		l.lines = slices.Replace(l.lines, middle, middle+2, l.gapFor(l.lines[middle], l.lines[middle+1]))
	}
	if l.size > MaxLog {
		l.thin()
	}
}

// gapFor returns the gap that takes the place of some lines, and accounts for that.
func (l *Log) gapFor(lines ...LogLine) LogLine {
	gap := LogLine{Step: lines[0].Step}
	for _, line := range lines {
		gap.Dropped, l.size = gap.Dropped+max(line.Dropped, 1), l.size-line.cost()
	}
	l.size += gap.cost()
	return gap
}

// thin drops all but the first quarter, the last quarter and what is pinned.
func (l *Log) thin() {
	keep := make([]bool, len(l.lines))
	for i, size := 0, 0; size < MaxLog/4; i++ {
		keep[i], size = true, size+l.lines[i].cost()
	}
	for i, size := len(keep)-1, 0; size < MaxLog/4; i-- {
		keep[i], size = true, size+l.lines[i].cost()
	}
	for _, pin := range l.pins {
		for end, i := l.Count(pin), 1; i <= min(pinnedLines, end); i++ {
			keep[end-i] = true
		}
	}
	kept := l.lines[:0]
	for i := 0; i < len(keep); {
		if keep[i] {
			kept, i = append(kept, l.lines[i]), i+1
			continue
		}
		end := i + slices.Index(keep[i:], true)
		kept, i = append(kept, l.gapFor(l.lines[i:end]...)), end
	}
	clear(l.lines[len(kept):])
	l.lines = kept
}
