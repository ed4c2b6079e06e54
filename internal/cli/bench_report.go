package cli

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"

	"lampless/solver/referee"
)

// report prints the runs of a bench in one of its forms.
type report interface {
	add(group string, result referee.Result) error
	close() error
}

// contestScore is what a mine solver is judged by, in seconds: its time, and a fixed time for each move.
func contestScore(elapsed time.Duration, moves int, penalty time.Duration) float64 {
	return elapsed.Seconds() + float64(moves)*penalty.Seconds()
}

type jsonReport struct{ out io.Writer }

func (j jsonReport) add(_ string, result referee.Result) error { return writeJSON(j.out, result) }

func (jsonReport) close() error { return nil }

type csvReport struct {
	out     *csv.Writer
	penalty time.Duration
}

func newCSVReport(out io.Writer, penalty time.Duration) csvReport {
	c := csvReport{csv.NewWriter(out), penalty}
	// The writer keeps its error, for add and close to find.
	_ = c.out.Write([]string{
		"maze", "kind", "size", "solver", "outcome", "moves", "bumps", "falls", "fatal_move",
		"shortest", "route", "expanded", "seconds", "contest_score", "detail", "score",
	})
	return c
}

func (c csvReport) add(_ string, r referee.Result) error {
	ifAny := func(n int) string { return strings.TrimPrefix(strconv.Itoa(n), "0") }
	route, score := "", ""
	if r.Score > 0 {
		score = strconv.FormatFloat(r.Score, 'f', -1, 64)
	}
	if r.Route != nil {
		route = strconv.Itoa(*r.Route)
	}
	_ = c.out.Write([]string{
		spreadsheetText(r.Maze), string(r.Kind), sizeText(r.Size), spreadsheetText(r.Solver), string(r.Outcome),
		strconv.Itoa(r.Moves), strconv.Itoa(r.Bumps), strconv.Itoa(r.Falls), ifAny(r.FatalMove),
		strconv.Itoa(r.Shortest), route, ifAny(r.Expanded),
		fmt.Sprintf("%.9f", r.Elapsed.Seconds()), fmt.Sprintf("%.9f", contestScore(r.Elapsed, r.Moves, c.penalty)),
		spreadsheetText(r.Detail), score,
	})
	return c.close()
}

func (c csvReport) close() error {
	c.out.Flush()
	return c.out.Error()
}

// spreadsheetText puts an apostrophe before what a spreadsheet would take for a formula, a number or a date.
func spreadsheetText(text string) string {
	word := func(c rune) bool { return unicode.IsLetter(c) && c != 'e' && c != 'E' }
	if text != "" && (strings.IndexAny(text, "=+-@ \t\r\n") == 0 || !strings.ContainsFunc(text, word)) {
		return "'" + text
	}
	return text
}
