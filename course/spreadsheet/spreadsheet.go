// Package spreadsheet writes CSV in which a user's text stays text.
package spreadsheet

import (
	"encoding/csv"
	"io"
	"strings"
	"unicode"
)

// New begins a CSV file, for Excel with the byte-order mark without which that garbles accents.
// The writer keeps any error, for its Error to find.
func New(out io.Writer, forExcel bool, headings ...string) *csv.Writer {
	if forExcel {
		headings[0] = "\ufeff" + headings[0]
	}
	sheet := csv.NewWriter(out)
	_ = sheet.Write(headings)
	return sheet
}

// Text puts an apostrophe before what a spreadsheet would take for a formula, a number or a date.
// That includes a formula after a semicolon, a tab or a line's end, where many split a row whatever its quotes.
func Text(text string) string {
	const formula = "=+-@"
	var safe strings.Builder
	word := func(c rune) bool { return unicode.IsLetter(c) && c != 'e' && c != 'E' }
	if text != "" && (strings.IndexAny(text, formula+" \t\r\n") == 0 || !strings.ContainsFunc(text, word)) {
		safe.WriteByte('\'')
	}
	for i, c := range text {
		if safe.WriteRune(c); strings.ContainsRune(";\t\r\n", c) && strings.IndexAny(strings.TrimLeft(text[i+1:], ` "`), formula) == 0 {
			safe.WriteByte('\'')
		}
	}
	return safe.String()
}
