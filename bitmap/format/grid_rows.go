package format

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"lampless/bitmap/world"
)

// lineSheet finds the rows among a file's lines. The worst mistake is to lose a row in silence, so a line in doubt is kept,
// where its values will be asked about; and one that is left out is named, unless it is only words.
func lineSheet(lines []line) (*sheet, error) {
	s := &sheet{}
	lines = unwrapped(lines)
	usual, drawn := usualRow(lines)
	if len(drawn)*usual.width > world.MaxGridSide*world.MaxGridSide { // which is told before any time goes on its values
		return &sheet{rows: drawn, blocked: true}, world.CheckGridSize(usual.width, len(drawn))
	}
	for _, l := range lines {
		usual.tally(l, usual.values)
	}
	for _, format := range []string{"grid", "levels"} {
		rest, headed, err := afterHeader(lines, format, func(l line) bool { return len(l.text) > 2 && only(l.text, "#.SG") })
		if err != nil {
			return &sheet{header: format}, err
		}
		if headed && usual.separator == "" && usual.values["0"] == 0 { // above rows that ours never has, it is a title
			lines, s.header, usual.headed = rest, format, true
		}
	}
	judged := make([]likeness, len(lines))
	for i := range lines {
		judged[i] = usual.compare(lines, i)
	}
	from, to := span(judged, likeness.isRow)
	if from == to {
		return nil, errors.New("found no rows of '#' and '.', or of numbers")
	}
	for i, l := range judged {
		switch {
		case i < from || i >= to:
			s.around = append(s.around, lines[i])
		case !l.isRow() && (!l.follows || l.worded && !l.inStep && !l.alike): // such as "Level 2", which parts blocks as a blank line does
			lines[i+1].blanks += usual.spacing + 1
			s.around = append(s.around, lines[i])
		default:
			s.rows = append(s.rows, lines[i])
		}
	}
	s.separator, s.blocked = usual.separator, len(s.rows) == to-from && min(len(s.rows), len(drawn)) > 1
	s.dropRowNumbers()
	return s, nil
}

// isProse reports whether a line has a word. A run of capitals alone may be a row, such as SFFH.
func isProse(l line) bool {
	return isWords(l) && strings.ContainsFunc(l.trimmed(), func(char rune) bool { return char == ' ' || unicode.IsLetter(char) && !unicode.IsUpper(char) })
}

func isSentence(l line) bool { return isWords(l) && strings.Contains(l.trimmed(), " ") }

// unwrapped takes rows out of a program's strings, and counts as blank a line that is only a spreadsheet's commas or a program's brackets.
func unwrapped(lines []line) (kept []line) {
	blanks := 0
	for _, l := range lines {
		if before, after, found := strings.Cut(strings.ReplaceAll(l.text, `'''`, `"""`), `"""`); found {
			if l.text = before; strings.ContainsAny(before, "=(") || strings.TrimSpace(before) == "" {
				l.text = strings.TrimSuffix(after, `\`)
			}
		} else if parts := strings.SplitN(l.text, `"`, 4); len(parts) == 3 && !hasDigit(parts[2]) && !strings.HasSuffix(parts[0], ",") && !isProse(line{text: parts[1]}) {
			l.text = strings.TrimSuffix(parts[1], `\n`)
		}
		if only(l.text, brackets+",; \t") {
			blanks += l.blanks + 1
		} else {
			l.blanks, blanks = l.blanks+blanks, 0
			kept = append(kept, l)
		}
	}
	return kept
}

// rowPattern is what most of a grid's rows are like.
type rowPattern struct {
	separator separator
	width     int            // the commonest number of values
	spacing   int            // the blank lines between two rows
	values    map[string]int // how often each stands in the lines of that width
	headed    bool
}

// usualRow returns the pattern of some lines, with no values counted yet, and the lines that have its width.
func usualRow(lines []line) (p rowPattern, drawn []line) {
	drawn = slices.DeleteFunc(slices.Clone(lines), isProse)
	if countFunc(drawn, func(l line) bool { return !hasDigit(l.text) && strings.ContainsAny(l.text, "#%X█.") }) > 1 {
		drawn = slices.DeleteFunc(drawn, func(l line) bool { return isNumbers(l.text) }) // or sizes might outweigh a small drawing
	}
	p = rowPattern{separator: separatorOf(drawn), spacing: spacingOf(drawn), values: map[string]int{}}
	p.width, drawn = commonest(drawn, func(l line) int { return len(p.separator.filled(l)) })
	return p, drawn
}

// tally counts the values of a line that has the usual width, unless it is a sentence.
func (p rowPattern) tally(l line, counts map[string]int) {
	if values := p.separator.filled(l); len(values) == p.width && !isSentence(l) {
		for _, value := range values {
			counts[value]++
		}
	}
}

// likeness is how a line compares with the usual row.
type likeness struct {
	follows bool // no more blank lines stand before it than between two rows
	inStep  bool // it has the usual width, and touches another line
	alike   bool // marks aside, half of its values are in other rows too, and with no word all of its numbers
	worded  bool
	label   bool // it is a ruler, a size, a position, a comment or one of Markdown's headings
}

// isRow judges a line by itself, whatever is made of its neighbours.
//
// Rule: a line that is no label is a row if it is in step with the rest, or is written in their values. One with a word must be both.
func (l likeness) isRow() bool {
	return !l.label && (l.inStep && l.alike || !l.worded && (l.inStep || l.alike))
}

var commentOrSize = regexp.MustCompile(`^(// |[1-9]\d* ?[x×] ?[1-9]\d*$)`)

func (p rowPattern) compare(lines []line, i int) likeness {
	l, values, own := lines[i], p.separator.filled(lines[i]), map[string]int{}
	p.tally(l, own)
	numbers := isNumbers(l.text)
	isElsewhere := func(value string) bool { return p.values[value] > own[value] }
	unmarked := slices.DeleteFunc(slices.Clone(values), func(value string) bool { return strings.Contains("SAGBE", value) })
	strange := slices.DeleteFunc(slices.Clone(unmarked), func(value string) bool {
		return isElsewhere(value) || strings.Contains("#%X█.", value) || value == " " && !numbers
	})
	like := likeness{follows: i > 0 && l.blanks <= p.spacing, worded: isProse(l)}
	touches := like.follows || len(lines) == 1 || i+1 < len(lines) && lines[i+1].blanks <= p.spacing
	like.inStep = touches && len(values) == p.width
	like.alike = 2*len(strange) <= len(unmarked) && (like.worded || !slices.ContainsFunc(strange, isNumbers))
	switch {
	case !p.headed && isRuler(l): // but among costs alone, 1 2 3 is a row
		like.label = !like.inStep || values[0] == "0" || !numbers || slices.ContainsFunc([]string{"0", "#", "X", "."}, isElsewhere)
	case numbers: // a size or a position has at most three, or else some that the rows lack
		bits := like.inStep && only(l.trimmed(), "01") && slices.ContainsFunc([]string{"0", "1"}, isElsewhere)
		cutAlike := p.separator != "" || p.headed || bits || only(l.trimmed(), decimalDigits) && (len(values) > 2 || len(strange) == 0)
		like.alike = len(values) > 3 && (len(strange) == 0 || p.separator != "" && len(p.separator.cut(l.text)) == p.width)
		like.label = !like.alike && !cutAlike
	default:
		heading := isMarkdownHeading(l) && !touches && l.indent() == "" || isRule(l) && i > 0 && isProse(lines[i-1]) && !like.alike
		like.label = heading || commentOrSize.MatchString(l.trimmed()) || p.headed && isSentence(l)
	}
	return like
}
