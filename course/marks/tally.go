package marks

import (
	"lampless/course/league"
	"lampless/solver/grade"
	"lampless/solver/python"
)

// tally is a hand-in's runs so far. It keeps only the traces that a page may show, since all of them could fill the memory.
type tally struct {
	verdicts        []grade.Verdict
	passed, crashes int
	// examples has the most telling run of each mistake.
	examples map[grade.Mistake]*run
	// estimated is the run that shows most of the student's own heuristic, or nil if they have none.
	estimated *run
	lack      python.Lack
	league    []league.Run
}

func (t *tally) add(r *run) {
	v := r.verdict
	t.verdicts = append(t.verdicts, v)
	if v.Heuristic != nil && (t.estimated == nil || flaws(v.Heuristic) > flaws(t.estimated.verdict.Heuristic)) {
		t.estimated = r
	}
	if v.Passed() {
		t.passed++
		return
	}
	if r.result.Broken() {
		t.crashes++
	}
	if lack, lacks := python.LackOf(r.result.Detail); lacks && t.lack.Need() == "" {
		t.lack = lack
	}
	if old := t.examples[v.Mistake]; old == nil || grade.Lessons([]grade.Verdict{old.verdict, v})[0] == 1 {
		t.examples[v.Mistake] = r
	}
}

func flaws(h *grade.Heuristic) int {
	switch {
	case !h.Admissible:
		return 2
	case !h.Consistent:
		return 1
	}
	return 0
}

// lessons returns a run for each mistake, the most telling first.
func (t tally) lessons() (runs []*run) {
	for _, i := range grade.Lessons(t.verdicts) {
		runs = append(runs, t.examples[t.verdicts[i].Mistake])
	}
	return runs
}
