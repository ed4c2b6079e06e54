package present

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lampless/solver/trace"
)

// SourceCode returns a few lines of the source that a trace holds, round the one that made a step, or nil if it holds none.
// Where no line made the step, they stay round the nearest end of the search.
func SourceCode(t *trace.Trace, step int) (code []CodeLine) {
	const before, after, longest, deepest = 7, 3, 120, 6
	notes := t.Notes()
	_, total := t.Seek(t.Steps())
	lit := notes.LineAt(step - 1)
	centre := cmp.Or(lit, notes.LineAt(min(step, max(total.Expanded-1, 0))))
	if centre == 0 {
		return nil
	}
	var indents []int
	number, first := 0, max(centre-before, 1)
	for line := range strings.Lines(notes.Source()) {
		if number++; number > first+before+after {
			break
		} else if text := strings.TrimSpace(line); number >= first && text != "" {
			code = append(code, CodeLine{Text: fmt.Sprintf("%.*s", longest, text), Lit: number == lit})
			indents = append(indents, strings.Index(line, text))
		}
	}
	// An indent's depth is its rank among those that show, whether it is of tabs or of spaces.
	levels := slices.Compact(slices.Sorted(slices.Values(indents)))
	for i, indent := range indents {
		code[i].Depth = min(slices.Index(levels, indent), deepest)
	}
	return code
}
