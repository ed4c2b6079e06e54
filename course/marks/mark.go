package marks

import (
	"cmp"
	"context"
	"slices"

	"lampless/course/handin"
	"lampless/solver/grade"
	"lampless/solver/words"
)

// Mark is one row: what came of one hand-in as one search.
type Mark struct {
	Label
	// Script is the student's file that was run, or "".
	Script string `json:"script,omitempty"`
	Late   bool   `json:"late,omitempty"`
	// Unmarked, unless "", tells the marker why the hand-in could not be run, through no fault of its own. It then has no marks, and no page.
	Unmarked string `json:"unmarked,omitempty"`
	// NeedsOtherPython says that the cause is the marker's Python.
	NeedsOtherPython bool `json:"-"`
	// Lacks is a module that it could not import, which may be one that the course was to supply.
	Lacks string `json:"lacks,omitempty"`
	// Unjudged, unless "", tells the marker what an explorer's runs did not show. It loses nothing by that, and those counts are left blank.
	Unjudged string `json:"unjudged,omitempty"`

	Passed int `json:"passed"`
	Total  int `json:"total"`
	// Fault is that of the failed run that is easiest to learn from, or "". The rest of these say where it is.
	Fault string `json:"first_fault"`
	Hint  string `json:"hint,omitempty"`
	Maze  string `json:"maze,omitempty"`
	Step  int    `json:"step,omitempty"`
	Line  int    `json:"line,omitempty"`
	// Moves and Par are a blind solver's and the built-in one's, over the mazes that both escaped.
	Moves int `json:"moves,omitempty"`
	Par   int `json:"par,omitempty"`
	// Route, Best and Order count the mazes with a legal route, one as good as was promised, and the right order.
	Route    int `json:"route"`
	Best     int `json:"best"`
	Order    int `json:"order"`
	Expanded int `json:"expanded"`
	// ParExpanded is the built-in explorer's expansions in the same mazes.
	ParExpanded int `json:"par_expanded,omitempty"`

	// Page is the feedback, and Trace the run that it shows, if it shows one.
	Page  []byte `json:"-"`
	Trace []byte `json:"-"`

	blind, explores  bool
	ordered, counted bool            // whether Order and Expanded mean anything
	verdicts         []grade.Verdict // one for each maze, or none if there was nothing to run
	mistakes         []grade.Mistake // the most telling first
}

// Mark runs a hand-in in every maze, and returns a mark for each of its labels. An error is the runner's or the context's.
func (s *Scheme) Mark(ctx context.Context, h handin.Handin, labels []Label, runner Runner) (marks []Mark, err error) {
	for i, p := range s.papers {
		job := Job{Handin: h.ApartFrom(s.With).For(p.As.Name).With(s.With), As: p.As.Name, Entry: s.entry()}
		m := Mark{Label: labels[i], Script: job.Handin.Script, Late: h.Late, Total: len(p.mazes), Fault: job.Handin.Fault}
		m.Rules = &p.rules
		m.blind, m.explores, m.ordered, m.counted = p.blind(), p.As.Explores, p.MarksOrder(), !p.blind()
		var t tally
		if m.Fault != "" {
			m.mistakes = []grade.Mistake{noHandin}
		} else if t, err = s.playBest(ctx, p, job, runner); err != nil {
			return nil, err
		}
		if h.Packed != "" {
			m.Unmarked = h.Packed + " must be unpacked first"
		} else if need := t.lack.Need(); need != "" {
			m.Unmarked, m.NeedsOtherPython, m.Lacks = "it needs "+need, true, t.lack.Module
		} else {
			m.count(t, h)
			if m.noteUnjudged(p, t); p.league != nil {
				m.entry = p.league.Enter(m.Alias, t.league)
			}
			if err := m.addFeedback(p, t); err != nil {
				return nil, err
			}
		}
		marks = append(marks, m)
	}
	return marks, nil
}

// playBest gives a hand-in the better of two tries, if its modules call for that. Python would import a student's
// queue.py in place of its own, and the page and --script would not. They may have relied on either.
func (s *Scheme) playBest(ctx context.Context, p paper, job Job, runner Runner) (tally, error) {
	t, err := s.play(ctx, p, job, runner)
	if err != nil || t.passed == len(p.mazes) || !hasNamesake(job.Handin, runner) {
		return t, err
	}
	job.OwnFirst = true
	other, err := s.play(ctx, p, job, runner)
	if cmp.Or(other.passed-t.passed, t.crashes-other.crashes) > 0 {
		t = other
	}
	return t, err
}

func (m *Mark) count(t tally, h handin.Handin) {
	m.Passed, m.verdicts, m.Lacks = t.passed, t.verdicts, t.lack.Module
	m.Route, m.Best, m.Order = routePart.count(t.verdicts), bestPart.count(t.verdicts), orderPart.count(t.verdicts)
	for _, v := range t.verdicts {
		m.Moves, m.Par, m.Expanded = m.Moves+v.Moves, m.Par+v.Par, m.Expanded+v.Expanded
		m.ParExpanded += v.ParExpanded
	}
	lessons := t.lessons()
	for _, r := range lessons {
		m.mistakes = append(m.mistakes, r.verdict.Mistake)
	}
	if lessons == nil {
		return
	}
	r := lessons[0]
	m.Fault, m.Hint, m.Maze, m.Step, m.Line = r.fault(), r.verdict.Hint, r.result.Maze, r.verdict.Step, r.line()
	if t.crashes > 0 && h.Withheld != nil {
		m.Fault += "; it ran without " + words.List(h.Withheld) + ", which may be a classmate's work"
	}
}

// noteUnjudged keeps an explorer from gaining by a search that cannot be seen. With no expansions, it loses each tie in the league.
func (m *Mark) noteUnjudged(p paper, t tally) {
	if slices.ContainsFunc(t.verdicts, func(v grade.Verdict) bool { return v.Uncounted }) {
		m.counted, m.Unjudged = false, "its expansions were not counted, since it does not search by successors or predecessors"
	}
	if p.Unjudged(t.verdicts) {
		m.ordered, m.Unjudged = false, "its order was not judged, since its calls of successors and predecessors do not show whether it mends its search"
	}
	for i := range t.league {
		if m.Unjudged != "" {
			t.league[i].Expanded = 0
		}
	}
}

// part is one of the marks that a maze gives.
type part struct {
	Title, Heading string
	earned         func(grade.Verdict) bool
}

var (
	routePart  = part{"A legal route", "Route", func(v grade.Verdict) bool { return v.Route }}
	bestPart   = part{"As good as promised", "Best", func(v grade.Verdict) bool { return v.Best }}
	orderPart  = part{"The right order", "Order", func(v grade.Verdict) bool { return v.Order }}
	passedPart = part{"The maze", "Passed", grade.Verdict.Passed}
)

func (p paper) parts() []part {
	switch {
	case p.As.Mapped && p.MarksOrder():
		return []part{routePart, bestPart, orderPart}
	case p.As.Mapped:
		return []part{routePart, bestPart}
	case p.As.Explores:
		parts := []part{{"Arrives, if it can", routePart.Heading, routePart.earned}, {"Every move the cheapest known", bestPart.Heading, bestPart.earned}}
		if p.MarksOrder() {
			return append(parts, part{"Does not plan afresh", orderPart.Heading, orderPart.earned})
		}
		return parts
	}
	return []part{passedPart}
}

func (p part) count(verdicts []grade.Verdict) (n int) {
	for _, v := range verdicts {
		if p.earned(v) {
			n++
		}
	}
	return n
}
