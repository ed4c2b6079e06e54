package format

import (
	"errors"
	"slices"
	"strings"
	"unicode"
)

// sheet is a text file sorted into the rows of a grid and the lines that stand round them.
type sheet struct {
	rows, around []line
	cutter
	header string // "grid" or "levels" if the file begins as ours do. Every character of a row is then a square.
	listed bool   // the rows are those of a list
	parted bool   // a blank line can only part levels
}

// isProse reports whether a line has a word. A run of capitals alone may be a row, such as SFFH.
func isProse(l line) bool {
	return isWords(l) && strings.ContainsFunc(l.trimmed(), func(char rune) bool { return char == ' ' || unicode.IsLetter(char) && !unicode.IsUpper(char) })
}

func isNumbers(l line) bool { return only(l.text, decimalDigits+" \t,;") }

// lineSheet finds the rows among a file's lines.
func (r *reader) lineSheet() (*sheet, error) {
	s := &sheet{}
	lines := r.table()
	for _, format := range []string{"grid", "levels"} {
		rest, headed, err := afterHeader(lines, format, func(l line) bool { return len(l.text) > 2 && only(l.text, "#.SG") })
		if err != nil {
			return &sheet{header: format}, err
		}
		// Above rows that ours never has, it is a title.
		if headed && 2*countFunc(drawnLines(rest), func(l line) bool { return strings.ContainsAny(l.text, "0,") }) <= len(drawnLines(rest)) {
			lines = rest
			s.header, s.parted = format, format == "levels"
		}
	}
	lines = withoutEmpty(lines)
	if s.header == "" {
		lines = s.withoutIndex(lines)
	}
	drawn := drawnLines(lines)
	if len(drawn) == 0 {
		return nil, errors.New("found no rows of '#' and '.', or of numbers")
	}
	if s.header == "" {
		s.cutter = chooseCutter(drawn)
	}
	b := s.measureBulk(drawn)
	apart := func(edge, next, further int) bool {
		gap := func(i, j int) int { return lines[max(i, j)].blanks }
		return next >= 0 && next < len(lines) && gap(edge, next) > 0 && (further < 0 || further >= len(lines) || gap(edge, next) > gap(next, further))
	}
	from, to := 0, len(lines)
	for to-from > 1 && s.isMargin(lines[from], b, apart(from, from+1, from+2)) {
		from++
	}
	for to-from > 1 && s.isMargin(lines[to-1], b, apart(to-1, to-2, to-3)) {
		to--
	}
	s.around = slices.Concat(s.around, lines[:from], lines[to:])
	for i, l := range lines[from:to] {
		// Words such as "Level 2" part blocks as a blank line does, and so does the size of another maze.
		parts := isProse(l) && !mostly(l.trimmed(), "#%. ") && len(s.filled(l)) != b.width || l.blanks > 0 && s.separator == "" && isNumbers(l) && strings.Contains(l.trimmed(), " ")
		if parts && i > 0 && from+i+1 < to && s.isMargin(l, b, false) {
			lines[from+i+1].blanks++
			s.around = append(s.around, l)
		} else {
			s.rows = append(s.rows, l)
		}
	}
	return s, nil
}

// withoutEmpty unwraps lines, and counts as blank those that are only a spreadsheet's commas or a program's brackets.
func withoutEmpty(lines []line) (kept []line) {
	blanks := 0
	for _, l := range lines {
		if l = unwrapped(l); l.text == "" || only(l.text, brackets+",; \t") {
			blanks += l.blanks + 1
			continue
		}
		l.blanks, blanks = l.blanks+blanks, 0
		kept = append(kept, l)
	}
	return kept
}

// drawnLines returns those that are neither words nor the rule under a title.
func drawnLines(lines []line) (drawn []line) {
	for i, l := range lines {
		if !isProse(l) && !(i > 0 && isRule(l) && isProse(lines[i-1])) {
			drawn = append(drawn, l)
		}
	}
	// Nor, beside a drawing, do sizes count, which may outweigh a small one.
	if countFunc(drawn, func(l line) bool {
		return strings.ContainsAny(l.text, "#.") && !strings.ContainsAny(l.text, decimalDigits)
	}) > 1 {
		drawn = slices.DeleteFunc(drawn, func(l line) bool { return isNumbers(l) && strings.Contains(l.trimmed(), " ") })
	}
	return drawn
}

// bulk is what most of a grid's rows are like.
type bulk struct {
	width int          // the commonest number of values
	rows  map[rune]int // how many rows of that width have each character
}

func (s *sheet) measureBulk(drawn []line) bulk {
	b, total := bulk{rows: map[rune]int{}}, map[int]int{}
	// The ends of a long file tell enough.
	if len(drawn) > 256 {
		drawn = slices.Concat(drawn[:128], drawn[len(drawn)-128:])
	}
	for _, l := range drawn {
		n := len(s.filled(l))
		if total[n] += n; total[n] > total[b.width] {
			b.width = n
		}
	}
	for _, l := range drawn {
		if chars := []rune(l.trimmed()[:min(len(l.trimmed()), mostValues)]); len(s.filled(l)) == b.width {
			slices.Sort(chars)
			for _, char := range slices.Compact(chars) {
				b.rows[char]++
			}
		}
	}
	return b
}

// isMargin reports whether the first or the last line is no row. It is apart if more space follows it than parts the next rows.
// The worst mistake is to lose a row, so one that fits and touches the rest stays, whatever it is written in.
func (s *sheet) isMargin(l line, b bulk, apart bool) bool {
	text, width := l.trimmed(), len(s.filled(l))
	fits, prose := width == b.width, isProse(l)
	// Too many numbers for a size, in the grid's own columns.
	isRow := s.separator != "" && isNumbers(l) && width > 3 && (fits || len(s.values(l.text)) == b.width)
	// own is how often this line is itself counted in the bulk.
	own := 0
	if fits && !prose {
		own = 1
	}
	isNew := func(char rune) bool {
		return b.rows[char] <= own && !strings.ContainsRune("#X.SAGBE ", unicode.ToUpper(char))
	}
	chars := []rune(strings.ReplaceAll(text, " ", ""))
	strange := 2*countFunc(chars, isNew) >= len(chars)
	drawn := strings.ContainsAny(text, "#%.")
	switch last := chars[len(chars)-1]; {
	case s.header == "" && countsUp(l) && (b.rows[last] <= own || chars[0] == '0' && width > 3):
		return true
	case isRow:
		return false
	case prose:
		return !fits || apart || s.header != "" && strings.Contains(text, " ") || 2*countFunc(chars, func(char rune) bool { return b.rows[char] == 0 }) >= len(chars)
	case isRule(l):
		return b.rows[chars[0]] == 0 || strange && apart
	case apart:
		return isMarkdownHeading(l) && l.indent() == "" || strange && (!fits || !drawn) || strings.ContainsAny(text, decimalDigits) && !(fits && drawn)
	case s.header == "" && isNumbers(l) && s.separator == "" && !s.spread && strings.ContainsAny(text, " \t,;"):
		return !fits || b.rows[' '] <= own
	case fits:
		return false
	case text[0] == '#' && b.rows['#'] == 0 && b.rows['0'] > 0: // a comment above numbers
		return true
	case s.header == "" && isNumbers(l) && (width <= 2 || 2*width <= b.width && s.separator != ""):
		return true
	}
	return strange || !drawn && slices.ContainsFunc(chars, isNew)
}
