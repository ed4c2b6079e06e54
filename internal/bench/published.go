package bench

import (
	"fmt"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
)

func (o Options) rowOf(index int) *format.ScenarioRow {
	if o.Row == nil {
		return nil
	}
	return o.Row(index)
}

// compareWith sets a finished run beside its scenario's length. To miss it is a finding
// for a search that promises the cheapest route, and for a program, which may be one.
func (a *Attempt) compareWith(row *format.ScenarioRow, w world.World) {
	cost, found := a.ArrivalCost, "it found no route"
	switch {
	case a.Outcome == referee.NoWayOut:
		cost = world.NoRoute
	case a.Outcome != referee.Solved:
		return
	case a.Cost == nil:
		cost = world.Whole(a.MovesToGoal())
	}
	if cost != world.NoRoute {
		found = "it arrived at a cost of " + cost.Published()
	}
	search, _ := solver.SearchNamed(a.Solver)
	if a.matched = row.Matches(cost); a.matched || !a.program && !search.FindsCheapest(w, a.Estimate) {
		return
	}
	text := fmt.Sprintf("%s, and the published length is %s", found, row.Published.Published())
	if !w.Shape().Diagonals && row.Published%world.Straight != 0 {
		text += ", which needs diagonals"
	}
	a.Findings = append(a.Findings, referee.Finding{Kind: referee.MissedLength, Step: a.Expanded + a.Moves, Text: text})
}
