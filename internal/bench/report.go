package bench

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"lampless/course/spreadsheet"
	"lampless/solver/rank"
	"lampless/solver/referee"
	"lampless/solver/words"
)

// Report prints the runs of a bench in one of its forms. A group is the mazes that share rows in a table.
type Report interface {
	Add(group string, a *Attempt) error
	Close() error
}

// timing is a run's time, as JSON and CSV give it.
type timing struct {
	Seconds      float64 `json:"seconds"`
	ContestScore float64 `json:"contest_score"` // with the penalty
	Timed        string  `json:"timed"`         // built-in, reported or pipe
	Doubt        string  `json:"time_detail,omitempty"`
}

func timingOf(r referee.Result, penalty time.Duration) timing {
	nanoseconds := func(seconds float64) float64 { return math.Round(seconds*1e9) / 1e9 }
	t := timing{Seconds: nanoseconds(r.Time().Seconds()), ContestScore: nanoseconds(rank.Of(r).Seconds(penalty)), Timed: "built-in"}
	if r.Piped() {
		t.Timed, t.Doubt = "pipe", r.Thinking.Doubt
	} else if r.Thinking != nil {
		t.Timed = "reported"
	}
	return t
}

type jsonReport struct {
	out     *json.Encoder
	penalty time.Duration
}

// NewJSON returns a report with a line of JSON for each run. penalty is the charge for a move.
func NewJSON(out io.Writer, penalty time.Duration) Report {
	return jsonReport{json.NewEncoder(out), penalty}
}

func (j jsonReport) Add(_ string, a *Attempt) error {
	return j.out.Encode(struct {
		referee.Result
		timing
	}{a.Result, timingOf(a.Result, j.penalty)})
}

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
		"turns", "runs", "best_time", "total_time", "fastest", "ended_badly", "findings", "cost", "cheapest", "published", "timed",
	), penalty}
}

func (c csvReport) Add(_ string, a *Attempt) error {
	r, t := a.Result, timingOf(a.Result, c.penalty)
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
		fmt.Sprintf("%.9f", t.Seconds), fmt.Sprintf("%.9f", t.ContestScore),
		spreadsheet.Text(r.Detail), score,
		optional(r.Turns), runs, best, total, fastest, strconv.FormatBool(r.EndedBadly), spreadsheet.Text(strings.Join(findings, ". ")),
		cost, cheapest, published, t.Timed,
	})
	return c.Close()
}

func (c csvReport) Close() error {
	c.out.Flush()
	return c.out.Error()
}
