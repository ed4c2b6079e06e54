package format

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// cutter splits a row into values. The zero value takes each character for one.
type cutter struct {
	// separator is a comma, a semicolon or a tab, or a space for any run of them.
	separator string
	spread    bool // a space follows each character
}

// mostValues is more than any row may have. It bounds the memory that one long line takes.
const mostValues = 1 << 13

// brackets stand round a row or a value, and are no part of it.
const brackets = `[](){}"'`

func (c cutter) values(text string) (values []string) {
	switch c.separator {
	case "":
		values = strings.SplitN(text, "", mostValues)
		if c.spread {
			for i := 0; i < len(values); i += 2 {
				values[i/2] = values[i]
			}
			values = values[:(len(values)+1)/2]
		}
		return values
	case " ":
		for value := range strings.FieldsSeq(strings.Trim(text, "[]; \t")) {
			if values = append(values, plainNumber(value)); len(values) == mostValues {
				break
			}
		}
		return values
	}
	values = strings.SplitN(text, c.separator, mostValues)
	for i, value := range values {
		if len(value) != 1 {
			value = plainNumber(strings.ReplaceAll(strings.Trim(value, brackets+"; \t"), ",", "."))
		}
		if values[i] = value; value == "" {
			values[i] = " "
		}
	}
	return values
}

// filled returns a row's values from the first that is not blank to the last.
func (c cutter) filled(l line) []string {
	values := c.values(l.trimmed())
	from, to := span(values, func(value string) bool { return value != " " })
	return values[from:to]
}

func isNumber(value string) bool {
	_, err := strconv.ParseFloat(value, 64)
	return err == nil && strings.ContainsAny(value, decimalDigits)
}

// areAtoms reports whether there are several values, and most are a number or one character.
func areAtoms(values []string) bool {
	isAtom := func(value string) bool { return utf8.RuneCountInString(value) == 1 || isNumber(value) }
	return len(values) > 1 && 4*countFunc(values, isAtom) >= 3*len(values)
}

// chooseCutter goes by the bulk of some rows, so that a line of another kind beside them decides nothing.
func chooseCutter(rows []line) cutter {
	rows = slices.DeleteFunc(slices.Clone(rows[:min(len(rows), 64)]), func(l line) bool { return isMarkdownHeading(l) && l.trimmed()[1] == '#' })
	length := func(counts func(line) bool) (total int) {
		for _, l := range rows {
			if counts(l) {
				total += len(l.trimmed())
			}
		}
		return total
	}
	for _, separator := range []string{";", ",", "\t"} {
		c := cutter{separator: separator}
		parted := func(l line) bool { return strings.Contains(l.trimmed(), separator) && areAtoms(c.values(l.trimmed())) }
		if 2*length(parted) > length(func(line) bool { return true }) {
			return c
		}
	}
	// Spaces may be open squares, so they part values only if they do so in all the rows of the usual length.
	spaced, width := cutter{separator: " "}, commonestWidth(rows, func(line) bool { return true })
	usual := slices.DeleteFunc(slices.Clone(rows), func(l line) bool { return len(l.trimmed()) != width })
	if len(rows) < 2 || usual == nil || slices.ContainsFunc(usual, func(l line) bool { return !areAtoms(spaced.filled(l)) }) {
		return cutter{}
	}
	n := len(spaced.filled(usual[0]))
	even := !slices.ContainsFunc(usual, func(l line) bool { return len(spaced.filled(l)) != n })
	switch {
	case even && strings.ContainsAny(usual[0].text, decimalDigits):
		return spaced
	case isSpread(rows, usual):
		return cutter{spread: true}
	case even && n > 2 && slices.ContainsFunc(usual, func(l line) bool { return !only(l.text, "#Xx%SAGBE \t") }):
		return spaced
	}
	return cutter{}
}

// isSpread reports whether a space follows each character, where enough rows are full for that to be no chance.
func isSpread(rows, usual []line) bool {
	indent := len(commonIndent(usual))
	for _, l := range rows {
		chars := []rune(l.text)
		for i := indent + 1; i < len(chars) && !isNumbers(l); i += 2 {
			if chars[i] != ' ' {
				return false
			}
		}
	}
	isFull := func(l line) bool { return len(l.trimmed()) >= 5 && !strings.Contains(l.trimmed(), "  ") }
	return 2*countFunc(usual, isFull) >= len(usual) || isFull(usual[0]) && isFull(usual[len(usual)-1])
}

// unwrapped returns the row in a line of a program, as in add("#..#"); or in maze = [0 1 0;
func unwrapped(l line) line {
	for _, quote := range []string{`"""`, `'''`, "`"} {
		if before, after, found := strings.Cut(l.text, quote); found {
			if l.text = before; strings.ContainsAny(before, "=(") || strings.TrimSpace(before) == "" {
				l.text = strings.TrimSuffix(after, `\`)
			}
			return l
		}
	}
	if parts := strings.SplitN(l.text, `"`, 4); len(parts) == 3 && len(parts[1]) > 2 && count(parts[2], decimalDigits) == 0 && !isProse(line{text: parts[1]}) {
		l.text = strings.TrimSuffix(parts[1], `\n`)
	} else if _, value, _ := strings.Cut(l.text, "="); strings.IndexAny(value, "[{") == 1 && count(value, decimalDigits) > 4 {
		l.text = value[2:]
	}
	return l
}
