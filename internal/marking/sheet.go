package marking

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"lampless/internal/spreadsheet"
)

// nameHeading is that of the column by which a row is found.
const nameHeading = "handin"

var errNoNames = fmt.Errorf("it has no column headed %q", nameHeading)

// markHeadings are those of the columns that a marking fills. A search with a map has only the first three.
var markHeadings = []string{"passed", "total", "first_fault", "moves", "par"}

// sheet is marks.csv as the teacher last saved it. Whatever they added, sorted or moved stays as it is.
type sheet struct {
	above    [][]string // such as a title
	headings []string
	rows     [][]string
	comma    rune
	crlf     bool
}

func newSheet() *sheet { return &sheet{headings: []string{nameHeading}, comma: ','} }

// readSheet takes the separator to be the one by which some row has the heading of the names.
func readSheet(data []byte) (*sheet, error) {
	text, _, _ := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data)
	if len(bytes.TrimSpace(text)) == 0 {
		return newSheet(), nil
	} else if !utf8.Valid(text) {
		return nil, errors.New(`its text is not UTF-8; save it as "CSV UTF-8"`)
	}
	for _, comma := range ",;\t" {
		s := &sheet{comma: comma, crlf: bytes.Contains(text, []byte("\r\n"))}
		if err := s.read(text); s.headings != nil {
			return s, err
		}
	}
	return nil, errNoNames
}

func (s *sheet) read(text []byte) error {
	if !bytes.Contains(text, []byte("\n")) { // Excel's "CSV (Macintosh)"
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = s.comma, -1, s.comma != '\t'
	for {
		row, err := reader.Read()
		switch {
		case err == io.EOF:
			return nil
		case err != nil:
			return err
		case s.headings != nil:
			s.rows = append(s.rows, row)
			s.headings = widen(s.headings, len(row)) // a note needs no heading
		case indexOf(row, nameHeading) >= 0:
			s.headings = row
		default:
			s.above = append(s.above, row)
		}
	}
}

// indexOf prefers a heading as it was written, since "Total" beside "total" is the teacher's own.
func indexOf(headings []string, heading string) int {
	if i := slices.Index(headings, heading); i >= 0 {
		return i
	}
	return slices.IndexFunc(headings, func(h string) bool { return strings.EqualFold(strings.TrimSpace(h), heading) })
}

func widen(row []string, cells int) []string {
	return append(row, make([]string, max(cells-len(row), 0))...)
}

// cell returns what a row has under a heading, or "".
func (s *sheet) cell(row []string, heading string) string {
	if i := indexOf(s.headings, heading); i >= 0 && i < len(row) {
		return strings.TrimSpace(row[i])
	}
	return ""
}

// key is the same for a hand-in's name and for its cell, whether or not a spreadsheet kept the apostrophe before that.
func key(name string) string {
	return spreadsheet.Text(norm.NFC.String(strings.TrimSpace(strings.TrimPrefix(name, "'"))))
}

// find returns the index of a hand-in's row, or -1.
func (s *sheet) find(name string) int {
	wanted := key(name)
	return slices.IndexFunc(s.rows, func(row []string) bool { return key(s.cell(row, nameHeading)) == wanted })
}

// get returns a hand-in's cell, or "".
func (s *sheet) get(name, heading string) string {
	if i := s.find(name); i >= 0 {
		return s.cell(s.rows[i], heading)
	}
	return ""
}

// score returns a hand-in's mark, such as "7 of 10", or "" if it has none.
func (s *sheet) score(name string) string {
	if s.get(name, "passed") == "" {
		return ""
	}
	return s.get(name, "passed") + " of " + s.get(name, "total")
}

// set fills a cell in each of a hand-in's rows. It adds the row or the column, at the end, if there is none.
func (s *sheet) set(name, heading, value string) {
	if indexOf(s.headings, heading) < 0 {
		s.headings = append(s.headings, heading)
	}
	if s.find(name) < 0 {
		row := make([]string, len(s.headings))
		row[indexOf(s.headings, nameHeading)] = spreadsheet.Text(name)
		s.rows = append(s.rows, row)
	}
	wanted := key(name)
	for i, row := range s.rows {
		if key(s.cell(row, nameHeading)) == wanted {
			s.rows[i] = widen(row, len(s.headings))
			s.rows[i][indexOf(s.headings, heading)] = value
		}
	}
}

// encode returns the file, for Excel with the byte-order mark without which that garbles accents.
func (s *sheet) encode(forExcel bool) []byte {
	var file bytes.Buffer
	if forExcel {
		file.WriteString("\ufeff")
	}
	for i, row := range s.rows {
		s.rows[i] = widen(row, len(s.headings))
	}
	writer := csv.NewWriter(&file)
	writer.Comma, writer.UseCRLF = s.comma, s.crlf
	_ = writer.WriteAll(slices.Concat(s.above, [][]string{s.headings}, s.rows)) // a buffer cannot fail
	return file.Bytes()
}
