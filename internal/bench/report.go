package bench

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"lampless/course/spreadsheet"
	"lampless/solver/referee"
	"lampless/solver/words"
)

// Report prints the runs of a bench in one of its forms. A group is the mazes that share rows in a table.
type Report interface {
	Add(group string, a *Attempt) error
	Close() error
}

// contestScore is what a mine solver is judged by, in seconds: its time, and a fixed time for each move.
func contestScore(elapsed time.Duration, moves int, penalty time.Duration) float64 {
	return elapsed.Seconds() + float64(moves)*penalty.Seconds()
}

type jsonReport struct{ out *json.Encoder }

// NewJSON returns a report with a line of JSON for each run.
func NewJSON(out io.Writer) Report { return jsonReport{json.NewEncoder(out)} }

func (j jsonReport) Add(_ string, a *Attempt) error { return j.out.Encode(a.Result) }

func (jsonReport) Close() error { return nil }

type csvReport struct {
	out     *csv.Writer
	penalty time.Duration
}

// NewCSV returns a report with a row for each run. penalty is the charge for a move.
func NewCSV(out io.Writer, penalty time.Duration, forExcel bool) Report {
	return csvReport{spreadsheet.New(out, forExcel,
		"maze", "kind", "size", "solver", "outcome", "moves", "bumps", "falls", "fatal_move",
		"shortest", "route", "expanded", "seconds", "contest_score", "detail", "score",
		"turns", "runs", "best_time", "total_time", "fastest", "ended_badly", "findings", "cost", "cheapest", "published",
	), penalty}
}

func (c csvReport) Add(_ string, a *Attempt) error {
	r := a.Result
	ifAny := func(n int) string { return strings.TrimPrefix(strconv.Itoa(n), "0") }
	optional := func(n *int) string {
		if n == nil {
			return ""
		}
		return strconv.Itoa(*n)
	}
	decimal := func(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
	var score, runs, best, total, fastest string
	if r.Runs != nil {
		score, runs = decimal(r.Score), strconv.Itoa(len(r.Runs))
	}
	if r.Times != nil {
		best, total, fastest = decimal(r.BestTime), decimal(r.TotalTime), decimal(r.Fastest)
	}
	var cost, cheapest, published string
	if r.Published != nil {
		published = r.Published.Published()
	}
	if r.Cost != nil && r.Cheapest != nil {
		cost, cheapest = r.Cost.Published(), r.Cheapest.Published()
	}
	findings := words.Diagnoses(referee.Result{Findings: r.Findings})
	_ = c.out.Write([]string{
		spreadsheet.Text(r.Maze), string(r.Kind), words.Join(r.Size, "x"), spreadsheet.Text(r.Solver), string(r.Outcome),
		strconv.Itoa(r.Moves), strconv.Itoa(r.Bumps), strconv.Itoa(r.Falls), ifAny(r.FatalMove),
		strconv.Itoa(r.Shortest), optional(r.Route), ifAny(r.Expanded),
		fmt.Sprintf("%.9f", r.Elapsed.Seconds()), fmt.Sprintf("%.9f", contestScore(r.Elapsed, r.Moves, c.penalty)),
		spreadsheet.Text(r.Detail), score,
		optional(r.Turns), runs, best, total, fastest, strconv.FormatBool(r.EndedBadly), spreadsheet.Text(strings.Join(findings, ". ")),
		cost, cheapest, published,
	})
	return c.Close()
}

func (c csvReport) Close() error {
	c.out.Flush()
	return c.out.Error()
}
