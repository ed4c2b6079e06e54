// Package calls is what the page "Mark a class" can ask of the judge, web/mark/judge.
//
// The page puts files in piles, and asks for the plan of some settings. Once that is begun, it asks for each student's next
// trial, has Python make it elsewhere, and records the attempt. The marks come only from playing that attempt again here.
package calls

import (
	"errors"
	"slices"

	"lampless/course/marks"
)

// Table returns the calls by name. After a change here, run go test ./web/stage -update.
func Table() map[string]any {
	j := &judge{piles: piles{}}
	m := &j.marking
	return map[string]any{
		"put": j.piles.put, "clear": j.piles.clear, "plan": j.plan, "begin": j.begin,
		"next": m.next, "file": m.file, "record": m.record,
		"marks": m.marks, "feedback": m.feedback, "summary": m.summary, "archive": m.archive,
	}
}

type judge struct {
	piles   piles
	marking marking
}

// Plan is what some settings would mark.
type Plan struct {
	// Students has a name for each hand-in, and Searches one for each of its rows.
	Students []string `json:"students"`
	Searches []string `json:"searches"`
	// Columns are the headings of the counts that go with a mark.
	Columns []string `json:"columns"`
	// Mazes counts those that were chosen, and Traps the most that a search adds.
	Mazes int `json:"mazes"`
	Traps int `json:"traps"`
	// League is set if the marks come with a league table.
	League bool `json:"league"`
	// Warnings are of the settings, and Skipped of the files that are not used.
	Warnings []string `json:"warnings"`
	Skipped  []string `json:"skipped"`
}

// plan leaves the marking under way as it is. With no hand-ins it only checks the settings.
func (j *judge) plan(s Settings) (Plan, error) {
	c, err := j.piles.open(s)
	if err != nil {
		return Plan{}, err
	}
	c.warnings = slices.Concat(c.warnings, c.scheme.Warnings(), c.scheme.LeagueNotes())
	return c.plan(), nil
}

// begin forgets the last marking.
func (j *judge) begin(s Settings) (Plan, error) {
	c, err := j.piles.open(s)
	if err != nil {
		return Plan{}, err
	} else if c.handins == nil {
		return Plan{}, errors.New("choose the hand-ins first")
	}
	j.marking.begin(c)
	return c.plan(), nil
}

func (c class) plan() Plan {
	p := Plan{Searches: c.scheme.Searches(), Columns: c.scheme.Counts(), Mazes: len(c.scheme.Mazes), Warnings: c.warnings, Skipped: c.skipped}
	p.League = c.scheme.Leagues() != nil
	for _, labels := range c.labels {
		p.Students = append(p.Students, labels[0].Name)
	}
	for _, search := range p.Searches {
		p.Traps = max(p.Traps, c.scheme.Total(search)-p.Mazes)
	}
	return p
}

// Marked is one row of the marks.
type Marked struct {
	marks.Mark
	// Counts are its cells in [Plan.Columns], as marks.csv has them.
	Counts []string `json:"counts"`
}

// CommonMistake is one kind, with the names of the rows that have it.
type CommonMistake marks.Mistake
