package bridge

import "bytes"

// Tail is a [Program.Stderr] that keeps only the last 4 KiB, where a crash is explained.
type Tail struct {
	text []byte
	cut  bool
}

const tailSize = 4 << 10

func (t *Tail) Write(lines []byte) (int, error) {
	t.text = append(t.text, lines...)
	if excess := len(t.text) - tailSize; excess > 0 {
		_, rest, _ := bytes.Cut(t.text[excess:], []byte{'\n'})
		t.text, t.cut = bytes.Clone(rest), true
	}
	return len(lines), nil
}

// Take returns the text, and whether its start was dropped. The Tail then begins again.
func (t *Tail) Take() (text string, cut bool) {
	text, cut = string(t.text), t.cut
	t.text, t.cut = nil, false
	return text, cut
}
