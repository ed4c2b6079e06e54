package format

import (
	"slices"
	"strconv"
	"strings"
)

// isRuler reports whether a line counts the columns, as 0123, "1.0 2.0 3.0", ",a,b,c" and "V1,V2,V3" do.
//
// Rule: a line that counts up is a ruler, and numbers that count the rows are no cells.
func isRuler(l line) bool {
	marks := fields(strings.ReplaceAll(l.text, "|", " "), mostValues)
	if len(marks) == 1 {
		marks = separator("").cut(marks[0])
	}
	for i := 1; i < len(marks); i++ {
		if before, now := marks[i-1][len(marks[i-1])-1], marks[i][len(marks[i])-1]; now != before+1 && (before != '9' || now != '0') {
			return false
		}
	}
	return len(marks) > 2
}

// dropRowNumbers takes off the numbers before the rows, if they count from 0 or 1 in either direction, and any ruler with them.
func (s *sheet) dropRowNumbers() {
	var numbers, ends []int
	for _, l := range s.rows {
		length := strings.IndexAny(l.trimmed(), " \t,;:|")
		n, err := strconv.Atoi(plainNumber(strings.Trim(l.trimmed()[:max(length, 0)], `"`)))
		if err != nil || numbers != nil && max(n-numbers[0], numbers[0]-n) != len(numbers) {
			return
		}
		numbers, ends = append(numbers, n), append(ends, len(l.indent())+length+1)
	}
	rows, widest := slices.Clone(s.rows), slices.Max(ends)
	for i, l := range rows {
		if widest < len(l.text) && only(l.text[ends[i]-1:widest], " ") {
			ends[i] = widest
		}
		rows[i].text = l.text[ends[i]:]
	}
	// With no ruler, they must be no first column of 0 and 1, nor one of costs.
	ruled, lowest := slices.ContainsFunc(s.around, isRuler), slices.Min(numbers)
	if lowest > 1 || !ruled && (len(rows) < 3 || lowest != 0 && slices.ContainsFunc(rows, func(l line) bool { return hasDigit(l.text) })) {
		return
	}
	s.rows, s.separator, s.around, s.unruled = rows, separatorOf(rows), slices.DeleteFunc(s.around, isRuler), !ruled
}
