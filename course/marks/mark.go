package marks

import (
	"cmp"
	"context"
	"slices"

	"lampless/bitmap/world"
	"lampless/course/handin"
	"lampless/solver/grade"
	"lampless/solver/python"
	"lampless/solver/words"
)

// Mark is one row: what came of one hand-in as one search.
type Mark struct {
	Label
	// Script is the student's file that was run, or "".
	Script string `json:"script,omitempty"`
	Late   bool   `json:"late,omitempty"`
	// Unmarked, unless "", tells the marker why their Python cannot run the hand-in. It then has no marks, and no page.
	Unmarked string `json:"unmarked,omitempty"`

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

	// Page is the feedback, and Trace the run that it shows, if it shows one.
	Page  []byte `json:"-"`
	Trace []byte `json:"-"`

	blind    bool
	verdicts []grade.Verdict // one for each maze, or none if there was nothing to run
	mistakes []string
}

// tally is a hand-in's runs so far. It keeps only one trace, since a class's would fill the memory.
type tally struct {
	verdicts        []grade.Verdict
	passed, crashes int
	shown           *run
	lack            python.Lack
}

func (t *tally) add(r *run) {
	t.verdicts = append(t.verdicts, r.verdict)
	if r.result.Broken() {
		t.crashes++
	}
	if lack, lacks := python.LackOf(r.result.Detail); lacks && t.lack.Python == "" {
		t.lack = lack
	}
	if r.verdict.Passed() {
		t.passed++
	} else if r.simplerThan(t.shown) {
		t.shown = r
	}
}

// simplerThan prefers the smaller maze, and then the fault that comes sooner.
func (r *run) simplerThan(other *run) bool {
	step := func(r *run) int { return cmp.Or(r.verdict.Step, r.trace.Steps()) }
	return other == nil || cmp.Or(world.Cells(r.trace.World())-world.Cells(other.trace.World()), step(r)-step(other)) < 0
}

// Mark runs a hand-in in every maze, and returns a mark for each of its labels. An error is the runner's or the context's.
func (s *Scheme) Mark(ctx context.Context, h handin.Handin, labels []Label, runner Runner) (marks []Mark, err error) {
	for i, p := range s.papers {
		job := Job{Handin: h.For(p.As.Name).With(s.With), As: p.As.Name, Entry: s.entry()}
		m := Mark{Label: labels[i], Script: job.Handin.Script, Late: h.Late, Total: len(p.mazes), Fault: h.Fault, blind: !p.As.Mapped}
		var t tally
		if h.Fault != "" {
			m.mistakes = []string{"nothing to run"}
		} else if t, err = s.playBest(ctx, p, job, runner); err != nil {
			return nil, err
		}
		if t.lack.Python != "" {
			m.Unmarked = "it needs Python " + t.lack.Python + " or later"
		} else {
			m.count(t, h)
			if err := s.addFeedback(&m, p, t.shown); err != nil {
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
	if err != nil || t.shown == nil || !hasNamesake(job.Handin, runner) {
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
	m.Passed, m.verdicts = t.passed, t.verdicts
	for _, v := range t.verdicts {
		m.Moves, m.Par = m.Moves+v.Moves, m.Par+v.Par
	}
	if t.shown == nil {
		return
	}
	v := t.shown.verdict
	m.Maze, m.Step, m.Line, m.Hint = t.shown.result.Maze, v.Step, cmp.Or(v.Line, blamedLine(v.Fault)), v.Hint
	m.Fault, m.mistakes = "In "+m.Maze+", "+v.String(), []string{cmp.Or(v.Hint, "a wrong run")}
	if t.crashes > 0 && h.Withheld != nil {
		m.Fault += "; it ran without " + words.List(h.Withheld) + ", which may be a classmate's work"
	}
}

// Mistake is one kind, with the rows that have it.
type Mistake struct {
	Text  string   `json:"text"`
	Names []string `json:"names"`
}

// Commonest returns a class's mistakes, the most frequent first.
func Commonest(marks []Mark) (mistakes []Mistake) {
	for _, m := range marks {
		for _, text := range m.mistakes {
			i := slices.IndexFunc(mistakes, func(known Mistake) bool { return known.Text == text })
			if i < 0 {
				i, mistakes = len(mistakes), append(mistakes, Mistake{Text: text})
			}
			if !slices.Contains(mistakes[i].Names, m.Name) {
				mistakes[i].Names = append(mistakes[i].Names, m.Name)
			}
		}
	}
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return len(b.Names) - len(a.Names) })
	return mistakes
}
