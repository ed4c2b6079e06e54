package format

import (
	"slices"
	"strconv"
	"strings"
)

// separator parts the values of a row: a comma, a semicolon, a tab, or a space for any run of them. With none, each character is a value.
type separator string

// mostValues is more than any row may have. It bounds the memory that one long line takes.
const mostValues = 1 << 13

// brackets stand round a row or a value, and are no part of it.
const brackets = `[](){}"'`

// separatorOf goes by the lines of the commonest length, so that a size or a title beside them decides nothing.
//
// Rule: values are parted by the sign that most rows have, or else by spaces if those leave as many numbers in every row.
func separatorOf(lines []line) separator {
	_, usual := commonest(lines, func(l line) int { return len(l.trimmed()) })
	// Beside a semicolon or a tab, a comma is a decimal point.
	for _, sign := range []string{";", "\t", ","} {
		if 2*countFunc(usual, func(l line) bool { return strings.Contains(strings.TrimSuffix(l.trimmed(), ";"), sign) }) > len(usual) {
			return separator(sign)
		}
	}
	n, even := commonest(usual, func(l line) int { return len(separator(" ").cut(l.text)) })
	if n > 1 && len(even) == len(usual) && slices.ContainsFunc(even, func(l line) bool { return hasDigit(l.text) }) {
		return " "
	}
	return ""
}

// commonest returns the size at which some lines repeat the most, and those lines. If none repeats it is the largest.
func commonest(lines []line, measure func(line) int) (size int, those []line) {
	bySize := map[int][]line{}
	repeated := func(size int) int { return size * (len(bySize[size]) - 1) }
	for _, l := range lines {
		n := measure(l)
		if bySize[n] = append(bySize[n], l); repeated(n) > repeated(size) || repeated(n) == repeated(size) && n > size {
			size = n
		}
	}
	return size, bySize[size]
}

// cut returns the values of a row. An empty one is a space.
func (s separator) cut(text string) (values []string) {
	switch s {
	case "":
		return strings.SplitN(text, "", mostValues)
	case " ":
		values = fields(strings.Trim(text, "[] \t;"), mostValues)
	default:
		values = strings.SplitN(text, string(s), mostValues)
	}
	for i, value := range values {
		if len(value) != 1 {
			if values[i] = plainNumber(strings.ReplaceAll(strings.Trim(value, brackets+"; \t"), ",", ".")); values[i] == "" {
				values[i] = " "
			}
		}
	}
	return values
}

// filled returns a row's values from the first that is not blank to the last.
func (s separator) filled(l line) []string {
	values := s.cut(l.trimmed())
	from, to := span(values, isFilled)
	return values[from:to]
}

func isFilled(value string) bool { return value != " " }

func isNumbers(text string) bool { return hasDigit(text) && only(text, decimalDigits+" \t,;") }

// fields returns the first few values of a line, as typed or as a spreadsheet saves them.
func fields(text string, most int) []string {
	var values []string
	for value := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '"' }) {
		if values = append(values, plainNumber(value)); len(values) == most {
			break
		}
	}
	return values
}

// plainNumber respells a whole number such as 3.0 or 3E+00, as NumPy and spreadsheets save it. Any other value stays as it is.
func plainNumber(value string) string {
	if len(value) > 1 && strings.ContainsAny(value, ".+") {
		if n, err := strconv.ParseFloat(value, 64); err == nil && n == float64(int32(n)) {
			return strconv.Itoa(int(n))
		}
	}
	return value
}

// valueLines returns the lines in which to look for values. Where a spreadsheet parts them by
// semicolons, a line that starts with one has an empty first cell, and is no comment.
func (r *reader) valueLines() []line {
	isParted := func(l line) bool { return strings.Count(l.text, ";") > 1 && !isWords(l) }
	rows := slices.DeleteFunc(slices.Clone(r.comments), func(l line) bool { return !isParted(l) })
	if len(rows) == 0 || 2*(len(rows)+countFunc(r.lines, isParted)) <= len(rows)+len(r.lines) {
		return r.lines
	}
	rows = append(rows, r.lines...)
	slices.SortFunc(rows, func(a, b line) int { return a.number - b.number })
	return rows
}
