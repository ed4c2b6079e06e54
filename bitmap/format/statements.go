package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lampless/bitmap/world"
)

// statement is some words and the numbers after them, beside a grid: "6 4", "start 1,1" or `"goal": {"x": 3, "y": 1}`.
type statement struct {
	line    line     // with this statement's text alone
	words   []string // the last three, in lower case
	axes    string   // such as "xy", if the numbers are named; "rc" is row and column
	numbers []int
}

var axisNames = map[string]string{"x": "x", "y": "y", "z": "z", "r": "r", "row": "r", "c": "c", "col": "c", "column": "c"}

// parseStatements returns those of some lines. One that is drawn, and may be a stray row, counts though it has no number.
func parseStatements(lines []line) (all []statement) {
	for _, l := range lines {
		var s statement
		from, to, found := -1, 0, len(all)
		flush := func() {
			if s.numbers != nil {
				to += count(l.text[to:min(to+1, len(l.text))], closers)
				s.line = line{text: strings.ReplaceAll(l.text[from:to], `"`, ""), number: l.number}
				all = append(all, s)
			}
			s, from = statement{}, -1
		}
		for t := range tokens(l.text, 0) {
			word := strings.ToLower(t.text)
			if len(all) >= found+mostValues || len(s.numbers) > mostValues {
				break
			}
			if word == "," && s.numbers == nil {
				flush()
			}
			if !isWordByte(word[0]) {
				continue
			}
			if isLetter(word[0]) && axisNames[word] == "" && s.numbers != nil {
				flush()
			}
			if from < 0 {
				from = t.offset
			}
			switch {
			case only(word, "0") && t.offset == to+1 && l.text[to] == '.' && s.numbers != nil: // as in 3.0
				to = t.offset + len(word)
			case isDigit(word[0]):
				for digits := range strings.FieldsFuncSeq(word, func(char rune) bool { return !isDigit(byte(char)) }) {
					n, _ := strconv.Atoi(digits)
					if strings.HasSuffix(l.text[:t.offset], "-") {
						n = -n
					}
					s.numbers, to = append(s.numbers, n), t.offset+len(word)
				}
			case axisNames[word] != "":
				s.axes += axisNames[word]
			default:
				s.words = append(s.words[max(len(s.words)-2, 0):], word)
			}
		}
		if flush(); len(all) == found && !isWords(l) && !isRule(l) && l.text != "," && !strings.ContainsAny(l.text, brackets+"=;`") {
			all = append(all, statement{line: l})
		}
	}
	return all
}

func (s statement) says(prefixes ...string) bool {
	return slices.ContainsFunc(s.words, func(word string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(word, prefix) })
	})
}

// end returns SetStart or SetGoal if the statement places one, or else "".
func (s statement) end() Setting {
	switch {
	case len(s.numbers) < 2:
	case s.says("start", "source", "src", "begin", "entr", "init"):
		return SetStart
	case s.says("goal", "end", "finish", "exit", "target", "dest"):
		return SetGoal
	}
	return ""
}

// statedLevels returns how many levels a line of bare numbers makes of a table with no blank line in it, or 1.
// Three numbers are a size. One is enough if the levels come out square, or if levels are asked for.
func statedLevels(statements []statement, t *Table, asked bool) int {
	for _, s := range statements {
		if s.words != nil || s.numbers == nil {
			continue
		}
		rest, fits := takeOut(s.numbers, t.Cols)
		if n := s.numbers[0]; len(s.numbers) == 1 && n > 0 && t.Rows%n == 0 && (asked || n*t.Cols == t.Rows && n < t.Rows && t.Cols > 1) {
			return n
		} else if fits && len(rest) == 2 && rest[0] > 0 && rest[0]*rest[1] == t.Rows {
			// The columns come first or last, and the rows next to them.
			if s.numbers[2] == t.Cols {
				return rest[0]
			}
			return rest[1]
		}
	}
	return 1
}

// secondSize returns a line of bare numbers among the rows, if one stands above them too, as in a contest's input with several cases.
func secondSize(statements []statement, rows []line) *line {
	sized := false
	for _, s := range statements {
		switch {
		case s.words != nil || len(s.numbers) < 2:
		case s.line.number < rows[0].number:
			sized = true
		case sized && s.line.number < rows[len(rows)-1].number:
			return &s.line
		}
	}
	return nil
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

// useStatements takes a table's size and moves from what stands round it. The ends wait until it is known what is solid.
func (r *reader) useStatements(statements []statement, t *Table) error {
	size := []int{t.Cols, t.Rows, t.Levels}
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
		case t.Levels > 1 && s.says("level", "floor", "layer", "storey") && len(s.numbers) == 1:
		case s.numbers != nil && s.words != nil && isSize:
		case s.numbers != nil && s.words == nil && isUnsaid && (len(s.numbers) == 3 || t.Levels > 1 || !slices.Contains(s.numbers, 1) || t.Rows == 1):
			unsaid = rest
			r.whole = r.whole || !slices.Contains(unsaid, t.Rows)
		default:
			r.unused = append(r.unused, s.line)
		}
	}
	return nil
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
