package present

import (
	"slices"
	"strconv"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/trace"
)

// Probes is a table of the 24 moves that a walker in a mine can make from where it stands.
type Probes struct {
	// Rows has the headings first, and each row begins with its name.
	Rows [][]string `json:"rows"`
	// NextRow and NextColumn place the probe that the solver makes next. They are 0 if it walks on instead, or has not said.
	NextRow    int `json:"nextRow"`
	NextColumn int `json:"nextColumn"`
	// Note says how to read it.
	Note string `json:"note"`
}

var beliefs = map[solver.Terrain]string{
	solver.Passages:   "It believes that it is among passages. ",
	solver.OpenGround: "It believes that it is in open ground. ",
}

// ProbesAt returns the table at a step: the solver's points for each probe that is left, or ? where it gives none.
func ProbesAt(t *trace.Trace, step int) *Probes {
	notes, at := t.Notes(), t.Pose(step).At
	ranked := notes.AppendProbes(nil, step)
	table := &Probes{Rows: [][]string{{"aim", "N", "NE", "E", "SE", "S", "SW", "W", "NW"}}, Note: "? is untried, × is rock, and · is open."}
	if len(ranked) > 0 {
		table.Note = beliefs[notes.BeliefAt(step)] + "The most points go first. × is rock, · is open, and ? gets none."
	}
	for i, aim := range [...]string{"up", "level", "down"} {
		row := []string{aim}
		for eighths := range 8 {
			move := world.Heading(0).Turn(eighths).Delta().Up(1 - i)
			rank := slices.IndexFunc(ranked, func(p solver.Probe) bool { return p.Delta == move })
			if rank == 0 && len(notes.PlanAt(step)) == 0 {
				table.NextRow, table.NextColumn = len(table.Rows), len(row)
			}
			if rank >= 0 {
				row = append(row, strconv.Itoa(ranked[rank].Points))
			} else {
				row = append(row, knownSign(t, at.Add(move), step))
			}
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func knownSign(t *trace.Trace, p world.Pos, step int) string {
	switch w := t.World(); {
	case !p.In(w.Extent()):
		return ""
	case !t.Knows(p, step):
		return "?"
	case w.Rock(p):
		return "×"
	}
	return "·"
}
