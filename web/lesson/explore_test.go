package lesson

import (
	"testing"

	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

func TestEveryNumberInTheExplorersLessonIsTrue(t *testing.T) {
	p, truth := readPage(t, exploreLesson), facts{}
	for _, add := range []func(page){truth.hedge, truth.mending, truth.farther} {
		add(p)
	}
	truth.check(p)
}

// searches returns the expansions of each of an explorer's.
func (r run) searches() []int {
	sizes := make([]int, r.SearchAt(r.Steps()).Number)
	for step, e := range r.After(0) {
		if e.Kind == trace.Expand {
			sizes[r.SearchAt(step).Number-1]++
		}
	}
	return sizes
}

// spoiler returns the first step at which an explorer's plan is spoilt, and by what.
func (r run) spoiler() (step int, cell world.Pos) {
	step = r.first(func(step int) bool {
		plan := r.Notes().PlanAt(step)
		sound, spoiler := r.Spoiler(plan, step)
		cell = spoiler
		return sound < len(plan)
	})
	return step, cell
}

func (f facts) hedge(p page) {
	plan, afresh := p.runs("plan")[0], p.runs("afresh")[0]
	f["plan: sense"], f["plan: first search"] = plan.Result.Sense, plan.searches()[0]
	f["plan: moves"] = len(plan.Notes().PlanAt(plan.searches()[0]))
	step, cell := p.runs("surprise")[0].spoiler()
	f["surprise: step"] = provided(world.IsBlock(plan.World(), cell), step)
	f["afresh: searches"], f["afresh: expanded"], f["afresh: moves"] = len(afresh.searches()), afresh.Expanded, afresh.Moves
}

func (f facts) mending(p page) {
	dstar, afresh := p.runs("mending")[0], p.runs("afresh")[0]
	step, block := dstar.spoiler()
	before := dstar.Notes().CellNoteAt(block.Sub(world.Pos{X: 2}), step)
	f["mending: surprise"], f["mending: old g"], f["mending: new rhs"] = step, before.Label, provided(before.OutOfDate(), before.RHS)
	sizes := dstar.searches()
	f["mending: first repair, longer"] = provided(len(sizes) == 2 && sizes[1] > afresh.searches()[1], sizes[1])
	f["mending: expanded, for as many moves"] = provided(dstar.Moves == afresh.Moves, dstar.Expanded)
}

func (f facts) farther(p page) {
	race, vault, fall := p.runs("meddle"), p.runs("dark-vault")[0], p.runs("fall")[0]
	f["race: replan expanded"], f["race: dstar expanded, fewer"] = race[0].Expanded, provided(race[1].Expanded < race[0].Expanded, race[1].Expanded)
	f["vault: repairs"], f["vault: shortest"] = len(vault.searches())-1, vault.Shortest
	f["vault: moves"] = provided(vault.Outcome == referee.Solved, vault.Moves)
	f["fall: fatal"], f["fall: shortest"] = fall.FatalMove, fall.Shortest
}
