// Package corpus gives tests the public mazes and their expected results,
// which are not part of the repository.
package corpus

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strconv"
	"testing"
)

// Row is one line of a table of expected results, by column name.
type Row struct {
	Path   string // the maze's file
	Fields map[string]string
	tb     testing.TB
}

// Path returns a path within the folder that LAMPLESS_CORPUS names, and skips the test if it is unset.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	root := os.Getenv("LAMPLESS_CORPUS")
	if root == "" {
		tb.Skip("LAMPLESS_CORPUS is not set")
	}
	return filepath.Join(root, name)
}

// Expected reads the table of a collection: "mines" or "mazes".
func Expected(tb testing.TB, collection string) []Row {
	tb.Helper()
	return Table(tb, collection, "expected.tsv")
}

// Table reads any of a collection's tables.
func Table(tb testing.TB, collection, name string) []Row {
	tb.Helper()
	dir := Path(tb, collection)
	file, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma = '\t'
	table, err := reader.ReadAll()
	if err != nil || len(table) < 2 {
		tb.Fatalf("%s has %d lines: %v", file.Name(), len(table), err)
	}
	var rows []Row
	for _, record := range table[1:] {
		fields := map[string]string{}
		for i, column := range table[0] {
			fields[column] = record[i]
		}
		rows = append(rows, Row{filepath.Join(dir, fields["file"]), fields, tb})
	}
	return rows
}

// Int returns a column as a number.
func (r Row) Int(column string) int {
	r.tb.Helper()
	n, err := strconv.Atoi(r.Fields[column])
	if err != nil {
		r.tb.Fatalf("%s: column %s: %v", r.Path, column, err)
	}
	return n
}

// Read returns the bytes of the maze's file.
func (r Row) Read() []byte {
	r.tb.Helper()
	data, err := os.ReadFile(r.Path)
	if err != nil {
		r.tb.Fatal(err)
	}
	return data
}
