package trace

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func told(l *Log) (lines []string) {
	for _, line := range l.Lines() {
		if line.Dropped > 0 {
			line.Text = fmt.Sprintf("<%d>", line.Dropped)
		}
		lines = append(lines, fmt.Sprint(line.Step, " ", line.Text))
	}
	return lines
}

func TestALogIsPlainText(t *testing.T) {
	for printed, want := range map[string]string{
		"a\nb\r\n\r\n\nc":               "0 a|0 b|0 |0 |0 c",
		"10%\r20%\r":                    "0 10%|0 20%",
		"\x1b[1;31mred\x1b[0m\tx\n":     "0 red     x",
		"\x1b]0;title\a\x00\u202e\xff!": "0 �]0;title����!",
		"│ é 迷路 <b>\x1b[":               "0 │ é 迷路 <b>",
		strings.Repeat("é", 9000):       "0 " + strings.Repeat("é", 248) + "…",
	} {
		for _, size := range []int{1, 3, len(printed)} {
			var l Log
			for chunk := range slices.Chunk([]byte(printed), size) {
				l.Print(0, chunk)
			}
			if l.Flush(); strings.Join(told(&l), "|") != want {
				t.Errorf("%.40q in chunks of %d gave %q", printed, size, told(&l))
			}
		}
	}
}

func TestANewStepEndsALine(t *testing.T) {
	var l Log
	l.Print(0, []byte("trying... "))
	l.Print(2, []byte("ok\ntrying... "))
	l.Print(3, []byte("\n"))
	if want := []string{"0 trying... ", "2 ok", "2 trying... "}; !slices.Equal(told(&l), want) || l.Count(1) != 1 || l.Count(2) != 3 {
		t.Errorf("got %q", told(&l))
	}
}

func TestAFloodAtOneStepKeepsItsEnds(t *testing.T) {
	var l Log
	l.Print(0, []byte("before\n"))
	for i := range 1000 {
		l.Print(1, fmt.Appendln(nil, i))
	}
	lines := told(&l)
	if want := []string{"1 99", "1 <801>", "1 901"}; len(lines) != 1+MaxStepLines || !slices.Equal(lines[100:103], want) {
		t.Errorf("%d lines, with %q in the middle", len(lines), lines[100:103])
	}
}

func TestALongFloodKeepsItsEndsAndWhatLedToAFinding(t *testing.T) {
	const steps, fault = 100_000, 40_000
	var l Log
	for step := range steps {
		if l.Print(step, []byte(strings.Repeat("x", 100)+"\n")); step == fault {
			l.Pin(step)
		}
	}
	size, total, gaps := 0, 0, 0
	for _, line := range l.Lines() {
		size, total, gaps = size+line.cost(), total+max(line.Dropped, 1), gaps+min(line.Dropped, 1)
	}
	if size != l.size || size > MaxLog || total != steps || gaps != 2 {
		t.Errorf("%d bytes, counted as %d, stand for %d lines with %d gaps", size, l.size, total, gaps)
	}
	for _, step := range []int{0, 7000, fault - pinnedLines + 1, fault, steps - 7000, steps - 1} {
		if line := l.Lines()[l.Count(step)-1]; line.Step != step || line.Dropped > 0 {
			t.Errorf("step %d has %+v", step, line)
		}
	}
}

func FuzzPlainLine(f *testing.F) {
	f.Add("\x1b[31m\ta\xff\x1b[é")
	f.Fuzz(func(t *testing.T, text string) {
		plain := plainLine(text)
		if len(plain) > MaxLogLine || !utf8.ValidString(plain) || strings.ContainsFunc(plain, unicode.IsControl) || plainLine(plain) != plain {
			t.Errorf("%q gave %q", text, plain)
		}
	})
}
