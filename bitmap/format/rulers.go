package format

import (
	"slices"
	"strconv"
	"strings"
)

// countsUp reports whether a line is a ruler, such as 0123, "1 2 3", ",a,b,c" or "V1,V2,V3".
func countsUp(l line) bool {
	marks := strings.FieldsFunc(l.text[:min(len(l.text), mostValues)], func(char rune) bool { return strings.ContainsRune(" \t,;|\"", char) })
	if len(marks) == 1 {
		marks = strings.Split(marks[0], "")
	}
	for i := 1; i < len(marks); i++ {
		if before, now := marks[i-1][len(marks[i-1])-1], marks[i][len(marks[i])-1]; now != before+1 && (before != '9' || now != '0') {
			return false
		}
	}
	return len(marks) > 2
}

// withoutIndex takes out the numbers before the rows, and a ruler beside them. As a row may begin with
// any number, it takes a ruler, five rows, or three that have no other digit.
func (s *sheet) withoutIndex(lines []line) []line {
	index := func(i int) (n, end int) {
		text := lines[i].text
		start := len(text) - len(strings.TrimLeft(text, " \t\""))
		end = len(text) - len(strings.TrimLeft(text[start:], decimalDigits))
		n, err := strconv.Atoi(text[start:end])
		if end += count(text[end:min(end+1, len(text))], `"`); err != nil || end+1 >= len(text) || !isIn(text[end], " \t,;:|") {
			return -2, 0
		}
		return n, end + 1
	}
	var from, to int
	for _, step := range []int{1, -1} {
		for first, i := 0, 1; i <= len(lines); i++ {
			last, _ := index(i - 1)
			if i < len(lines) {
				if n, _ := index(i); last >= 0 && n == last+step {
					continue
				}
			}
			if n, _ := index(first); i-first > to-from && (min(n, last) == 0 || min(n, last) == 1) {
				from, to = first, i
			}
			first = i
		}
	}
	above, below := from > 0 && countsUp(lines[from-1]), to < len(lines) && countsUp(lines[to])
	if to-from < 2 || 2*(to-from) <= len(drawnLines(lines)) {
		return lines
	}
	rows, widest := slices.Clone(lines[from:to]), 0
	for i := range rows {
		_, end := index(from + i)
		widest = max(widest, end)
	}
	for i, l := range rows {
		_, end := index(from + i)
		if end < widest && widest < len(l.text) && only(l.text[end-1:widest], " ") {
			end = widest
		}
		rows[i].text = l.text[end:]
	}
	hasDigits := slices.ContainsFunc(rows, func(l line) bool { return strings.ContainsAny(l.text, decimalDigits) })
	if !above && !below && (len(rows) < 3 || len(rows) < 5 && hasDigits) {
		return lines
	}
	if above {
		from--
	}
	if below {
		to++
	}
	return slices.Concat(lines[:from], rows, lines[to:])
}
