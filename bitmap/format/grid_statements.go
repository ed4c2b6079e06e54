package format

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lampless/bitmap/world"
)

// statement is some words and the numbers after them, beside a grid: "6 4", "start 1,1" or `"goal": {"x": 3, "y": 1}`.
type statement struct {
	line    line   // with this statement's text alone
	words   string // the last few, in lower case, each after a space
	axis    string // the name of the first number, such as x or row, if it has one
	numbers []int
}

var axisNames = []string{"x", "y", "z", "r", "row", "c", "col", "column"}

// statementsOf splits a text, which may have several lines. A word begins a new statement after a number, a comma or the end of a line.
func statementsOf(l line) (all []statement) {
	var s statement
	from, to, number := 0, 0, l.number
	flush := func() {
		if s.numbers != nil {
			text := l.text[from : to+count(l.text[to:min(to+1, len(l.text))], closers)]
			s.line.text = strings.Join(strings.Fields(strings.ReplaceAll(text, `"`, "")), " ")
			all = append(all, s)
		}
		s = statement{}
	}
	for t := range tokens(l.text, 0) {
		if !isWordByte(t.text[0]) || len(all) == mostValues {
			continue
		}
		word, before := strings.ToLower(t.text), l.text[to:t.offset]
		isName := isLetter(word[0]) && !slices.Contains(axisNames, word)
		if number += strings.Count(before, "\n"); isName && (s.numbers != nil || strings.ContainsAny(before, ",\n")) {
			flush()
		}
		if s.line.number == 0 {
			from, s.line.number = t.offset, number
		}
		switch to = t.offset + len(word); {
		case isName:
			s.words = s.words[max(len(s.words)-64, 0):] + " " + word
		case isLetter(word[0]) && s.numbers == nil:
			s.axis = word
		case before != "." || !only(word, "0"): // 3.0 is one number, and 16x16 is two
			for digits := range strings.FieldsFuncSeq(word, func(char rune) bool { return !isDigit(byte(char)) }) {
				n, _ := strconv.Atoi(digits)
				if strings.HasSuffix(before, "-") {
					n = -n
				}
				s.numbers = append(s.numbers[:min(len(s.numbers), mostValues)], n)
			}
		}
	}
	flush()
	return all
}

func (s statement) says(prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.Contains(s.words, " "+prefix) })
}

// end returns SetStart or SetGoal if the statement places one, or else "".
func (s statement) end() Setting {
	switch {
	case len(s.numbers) != 2 && len(s.numbers) != 3:
	case s.says("start", "source", "src", "begin", "entr", "init"):
		return SetStart
	case s.says("goal", "end", "finish", "exit", "target", "dest"):
		return SetGoal
	}
	return ""
}

var ourEnd = regexp.MustCompile(`^(?i)(start|goal) [\d,]+$`)

// spot returns the position of an end, and says how its numbers were read.
//
// Rule: a position is a row and a column from the top left, unless its axes are named or it is spelt as in our own files.
func (s statement) spot(rows int, headed bool) (Spot, string) {
	n := append(slices.Clone(s.numbers), 0)
	switch {
	case headed || ourEnd.MatchString(s.line.text):
		return Spot{n[2], rows - 1 - n[1], n[0]}, "X,Y from the bottom left"
	case s.axis == "x" || strings.HasPrefix(s.axis, "c"):
		return Spot{n[2], n[1], n[0]}, "a column and a row from the top left"
	case len(s.numbers) == 3:
		return Spot{n[0], n[1], n[2]}, "a level, a row from the top and a column"
	}
	return Spot{0, n[0], n[1]}, "a row and a column from the top left"
}

// statements returns those that stand round a grid. Bare numbers among its rows begin another maze, as in a contest's input with several cases.
func (r *reader) statements(from *sheet) (all []statement, err error) {
	for _, l := range from.around {
		found := statementsOf(l)
		if all = append(all, found...); found == nil && !isWords(l) && !isRule(l) && !from.listed && !strings.ContainsAny(l.text, brackets+"=;`") {
			r.unused = append(r.unused, l) // it may be a stray row
		}
		amid := from.rows[0].number < l.number && l.number < from.rows[len(from.rows)-1].number
		if amid && len(found) == 1 && found[0].words == "" && len(found[0].numbers) > 1 && !r.layered {
			return nil, l.errorf("%s is the size of another maze; a file holds one, so split it here", quote(l.trimmed()))
		}
	}
	return all, nil
}

// useStatements takes a table's size and moves from what stands round it. The ends wait until it is known what is solid.
func (r *reader) useStatements(statements []statement, t *Table) error {
	if t.Levels == 1 && r.Format != "grid" {
		t.Levels = r.statedLevels(statements, t)
		t.Rows /= t.Levels
	}
	size := []int{t.Cols, t.Rows, t.Levels}[:1+min(t.Levels, 2)]
	unsaid := size
	for _, s := range statements {
		_, isSize := takeOut(size, s.numbers...)
		rest, isUnsaid := takeOut(unsaid, s.numbers...)
		switch {
		case s.end() != "":
			r.statedEnds = append(r.statedEnds, s)
		case r.headed && s.says("moves") && len(s.numbers) == 1: // beside another's maze it may count those of a solution
			if r.statedMoves = s.numbers[0]; r.statedMoves != 4 && r.statedMoves != 8 {
				return s.line.errorf("%w", world.ErrMoves)
			}
		case s.words != "" && isSize, t.Levels > 1 && s.says("level", "floor", "layer", "storey") && len(s.numbers) == 1:
		case s.words == "" && isUnsaid:
			unsaid, r.whole = rest, r.whole || !slices.Contains(rest, t.Rows)
		default:
			r.unused = append(r.unused, s.line)
		}
	}
	if t.Levels > 1 && !r.layered && len(unsaid) > 0 {
		r.warn("read %d blocks as the levels of one maze, the lowest first", t.Levels)
	}
	return t.checkSize()
}

// statedLevels returns how many levels a line of bare numbers makes of a table with no blank line in it, or 1.
// Three numbers that multiply out are sure. One that leaves the levels square may be chance, so it is asked about.
func (r *reader) statedLevels(statements []statement, t *Table) int {
	for _, s := range statements {
		rest, hasCols := takeOut(s.numbers, t.Cols)
		switch n := s.numbers; {
		case s.words != "" || slices.Min(n) < 1:
		case len(n) == 3 && n[2] == t.Cols && n[0]*n[1] == t.Rows:
			return n[0]
		case len(n) == 3 && hasCols && rest[0]*rest[1] == t.Rows:
			return n[2]
		case len(n) == 1 && r.layered && t.Rows%n[0] == 0:
			return n[0]
		case len(n) == 1 && n[0]*t.Cols == t.Rows && min(n[0], t.Cols) > 1:
			const cause = "line %d: %d may be a number of levels"
			r.ask(SetFormat, "levels", "%s reads it so", cause, s.line.number, n[0])
			r.ask(SetFormat, "grid", "%s reads one flat grid", cause, s.line.number, n[0])
			return n[0]
		}
	}
	return 1
}

// takeOut returns some numbers less one of each of some others, and whether all of those were there.
func takeOut(numbers []int, others ...int) ([]int, bool) {
	rest := slices.Clone(numbers)
	for _, n := range others {
		at := slices.Index(rest, n)
		if at < 0 {
			return numbers, false
		}
		rest = slices.Delete(rest, at, at+1)
	}
	return rest, true
}

// reportUnused names what stands round a grid and may have mattered.
func (r *reader) reportUnused() {
	slices.SortStableFunc(r.unused, func(a, b line) int { return a.number - b.number })
	var named []string
	for _, l := range r.unused {
		named = append(named, fmt.Sprintf("%s on line %d", quote(l.trimmed()), l.number))
	}
	if named != nil {
		r.warn("did not use %s", listOf(named))
	}
}
