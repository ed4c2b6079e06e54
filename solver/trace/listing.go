package trace

// MaxSource is the longest source text that the notes keep, in bytes.
const MaxSource = 1 << 20

// Line says which line of the solver's source, counting from 1, makes the next step. It stands until it is replaced, and 0 is none.
func (n *Notes) Line(line int) {
	if step := n.trace.Steps(); line >= 0 && line <= MaxSource && line != n.LineAt(step) && n.admit(1) {
		n.lines.set(step, int32(line))
	}
}

// LineAt returns the line of the solver's source that makes the step after this one, or 0.
func (n *Notes) LineAt(step int) int {
	if n.Ended(step) {
		return 0
	}
	return int(n.lines.at(step))
}

// SetSource keeps the text that the lines are of, unless it is longer than [MaxSource].
func (n *Notes) SetSource(text string) {
	if len(text) <= MaxSource {
		n.source = text
	}
}

// Source returns the solver's source text, or "" if it gave none.
func (n *Notes) Source() string { return n.source }
