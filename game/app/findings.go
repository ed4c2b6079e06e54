package app

import (
	"cmp"
	"slices"

	"lampless/game/control"
	"lampless/game/internal/runs"
	"lampless/solver/referee"
	"lampless/solver/words"
)

// RunFinding is a likely mistake in a run, or its failure. [control.SeekRun] goes to it.
type RunFinding struct {
	Run    int    `json:"run"`
	Solver string `json:"solver"`
	Kind   string `json:"kind"` // as in a result, or "failed"
	Text   string `json:"text"` // a sentence
	Step   int    `json:"step"` // of its run
	// At is where the timeline shows that step, or -1 if it does not, as may be by the clock.
	At  int  `json:"at"`
	Now bool `json:"now"` // its step shows
}

// mostFindings is for one run. The referee makes fewer, but a trace file may say anything.
const mostFindings = 12

func findings(a *application) (all []RunFinding) {
	for i, r := range a.runs.All {
		if r.Person || !a.isWatching() {
			continue
		}
		found := slices.Clone(r.Result.Findings[:min(len(r.Result.Findings), mostFindings)])
		if r.Finished() && (r.Result.Outcome == referee.Failed || r.Result.EndedBadly) {
			found = append(found, referee.Finding{Kind: "failed", Step: r.Trace.Steps(), Text: cmp.Or(r.Result.Detail, "it failed")})
		}
		for _, f := range found {
			step := min(max(f.Step, 0), r.Trace.Steps())
			all = append(all, RunFinding{i, r.Name, f.Kind, words.Sentence(f.Text), step, shownAt(a, r, step), step == a.place(r).Step})
		}
	}
	slices.SortStableFunc(all, func(f, g RunFinding) int { return f.Step - g.Step })
	return all
}

func hasWrongMap(r referee.Result) bool {
	return r.Found(referee.FalseWall) || r.Found(referee.MissedWall) || r.Found(referee.BadMap)
}

// shownAt returns the step of the timeline that shows a step of a run, or -1.
func shownAt(a *application, r *runs.Run, step int) int {
	if at := a.runs.StepOf(r, step); at <= a.runs.Steps() && a.runs.Place(r, at, 1).Step == step {
		return at
	}
	return -1
}

func seekRun(a *application, c control.SeekRun) {
	if c.Run < 0 || c.Run >= len(a.runs.All) {
		return
	}
	r := a.runs.All[c.Run]
	step := min(max(c.Step, 0), r.Trace.Steps())
	if shownAt(a, r, step) < 0 {
		a.countMoves("the clock does not stop at that step")
	}
	showWrongBit(a, r, step)
	a.playback.Pause()
	a.playback.Seek(a.runs.StepOf(r, step))
}
