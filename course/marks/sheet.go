package marks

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

	"lampless/course/spreadsheet"
)

// ErrNoNames is why a table is no sheet of marks.
var ErrNoNames = fmt.Errorf("it has no column headed %q", nameHeading)

// Sheet is marks.csv as the teacher last saved it. Whatever they added, sorted or moved stays as it is.
type Sheet struct {
	above    [][]string // such as a title
	headings []string
	rows     [][]string
	comma    rune
	crlf     bool
}

// NewSheet returns one with no rows.
func NewSheet() *Sheet { return &Sheet{headings: []string{nameHeading}, comma: ','} }

// ReadSheet takes the separator to be the one by which some row has the heading of the names.
func ReadSheet(data []byte) (*Sheet, error) {
	text, _, _ := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data)
	if len(bytes.TrimSpace(text)) == 0 {
		return NewSheet(), nil
	} else if !utf8.Valid(text) {
		return nil, errors.New(`its text is not UTF-8; save it as "CSV UTF-8"`)
	}
	for _, comma := range ",;\t" {
		s := &Sheet{comma: comma, crlf: bytes.Contains(text, []byte("\r\n"))}
		if err := s.read(text); s.headings != nil {
			return s, err
		}
	}
	return nil, ErrNoNames
}

func (s *Sheet) read(text []byte) error {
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
func (s *Sheet) cell(row []string, heading string) string {
	if i := indexOf(s.headings, heading); i >= 0 && i < len(row) {
		return strings.TrimSpace(row[i])
	}
	return ""
}

// key is the same for a hand-in's name and for its cell, whether or not a spreadsheet kept the apostrophe before that.
func key(name string) string {
	return spreadsheet.Text(norm.NFC.String(strings.TrimSpace(strings.TrimPrefix(name, "'"))))
}

// Headings returns those of all the columns.
func (s *Sheet) Headings() []string { return slices.Clone(s.headings) }

// Rows returns all that have a name.
func (s *Sheet) Rows() (rows []Row) {
	for _, cells := range s.rows {
		if name := s.cell(cells, nameHeading); name != "" {
			rows = append(rows, Row{name, s.cell(cells, asHeading)})
		}
	}
	return rows
}

// find returns the indices of a row, which the teacher may have copied. One that names no search serves for any that has none.
func (s *Sheet) find(row Row) []int {
	var exact, open []int
	wanted := key(row.Name)
	for i, cells := range s.rows {
		switch as := s.cell(cells, asHeading); {
		case key(s.cell(cells, nameHeading)) != wanted:
		case strings.EqualFold(as, row.As):
			exact = append(exact, i)
		case as == "" || row.As == "":
			open = append(open, i)
		}
	}
	if exact != nil {
		return exact
	}
	return open
}

// Has reports whether the sheet has a row.
func (s *Sheet) Has(row Row) bool { return s.find(row) != nil }

// Get returns a cell, or "".
func (s *Sheet) Get(row Row, heading string) string {
	if found := s.find(row); found != nil {
		return s.cell(s.rows[found[0]], heading)
	}
	return ""
}

// Set fills a cell. It adds the row or the column, at the end, if there is none.
func (s *Sheet) Set(row Row, heading, value string) {
	if indexOf(s.headings, heading) < 0 {
		s.headings = append(s.headings, heading)
	}
	found := s.find(row)
	if found == nil {
		found, s.rows = []int{len(s.rows)}, append(s.rows, make([]string, len(s.headings)))
		s.rows[found[0]][indexOf(s.headings, nameHeading)] = spreadsheet.Text(row.Name)
	}
	for _, i := range found {
		s.rows[i] = widen(s.rows[i], len(s.headings))
		s.rows[i][indexOf(s.headings, heading)] = value
	}
}

// Encode returns the file, for Excel with the byte-order mark without which that garbles accents.
func (s *Sheet) Encode(forExcel bool) []byte {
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
