package app

import (
	"fmt"

	"lampless/game/internal/runs"
	"lampless/solver/words"
)

// Overview is a whole run at a glance, for a scrubber's marks and a chart.
type Overview struct {
	Solver string `json:"solver"`
	Steps  int    `json:"steps"`
	// Falls are the steps of one-way falls, thinned out to one between two samples.
	Falls []int `json:"falls"`
	// Fatal is the step of the fall after which there was no way out, or 0.
	Fatal int `json:"fatal"`
	// Runs are a mouse's drives from the start to the goal.
	Runs []Span `json:"runs"`
	// Ground is the places discovered by each of the sampled steps, which run
	// evenly from 0 to [Status.Steps]. It ends with the first sample past the run's end.
	Ground []int `json:"ground"`
}

// Overviews describes each run, as far as it is recorded, in so many samples.
func (s *Session) Overviews(samples int) []Overview {
	samples = min(max(samples, 2), 2000)
	steps := s.app.runs.Steps()
	var overviews []Overview
	for _, r := range s.app.runs.All {
		o := Overview{Solver: r.Name, Steps: min(s.app.runs.StepOf(r, r.Trace.Steps()), steps), Fatal: r.Fatal(), Runs: spans(s.app, r)}
		for _, step := range r.Falls() {
			if step <= steps && (o.Falls == nil || step-o.Falls[len(o.Falls)-1] > steps/samples) {
				o.Falls = append(o.Falls, step)
			}
		}
		for i, step := 0, 0; i < samples && (i == 0 || step < o.Steps || o.Steps == steps); i++ {
			step = steps * i / (samples - 1)
			_, counts := r.Trace.Seek(s.app.runs.Place(r, step, 1).Step)
			o.Ground = append(o.Ground, counts.Ground)
		}
		overviews = append(overviews, o)
	}
	return overviews
}

// Span is a mouse's run from the start to the goal.
type Span struct {
	// From and To are the steps of its ends.
	From int `json:"from"`
	To   int `json:"to"`
	// Marked is set if it is worth marking on the timeline, which is when that counts moves and shows more than this run.
	Marked  bool    `json:"marked"`
	Label   string  `json:"label"` // such as "Run 2: 30 moves, 4.100 s"
	Best    bool    `json:"best"`
	Moves   int     `json:"moves"`
	Turns   int     `json:"turns"`
	Bumps   int     `json:"bumps"`
	Seconds float64 `json:"seconds"` // or 0 if it was not timed
}

func spans(a *application, r *runs.Run) (spans []Span) {
	if r.Person || r.Trace.Mapped() || r.Trace.Explores() { // whose steps are not all moves
		return nil
	}
	best, steps := 0, a.runs.Steps()
	for i, run := range r.Result.Runs {
		s := Span{From: run.From, To: run.To, Moves: run.To - run.From, Turns: run.Turns, Bumps: run.Bumps}
		s.Marked = !a.runs.Clock.Shown && 0 <= s.From && s.From <= s.To && s.To <= steps && s.Moves < steps
		if s.Label = fmt.Sprintf("Run %d: %s", i+1, words.Count(s.Moves, "move")); runs.CanTime(r.Trace.World()) {
			s.Seconds, s.Label = run.Time, s.Label+", "+words.Seconds(run.Time)
		}
		if spans = append(spans, s); s.Seconds < spans[best].Seconds {
			best = i
		}
	}
	if spans != nil {
		spans[best].Best = spans[best].Seconds > 0
	}
	return spans
}
