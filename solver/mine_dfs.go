package solver

import "lampless/solver/internal/chart"

// DFS is depth-first search: it tries each unknown cell around it, goes on from
// the first new spot, and steps back the way it came when none is left. Where a
// fall has cut off the way back, it walks to the nearest spot with something
// left to try. Its moves are pinned. Its route is not the shortest.
func DFS(m Mine) bool {
	d := mineDFS{chart.New(m.Start, m.Size, m.Move, m.Storage), optionalNotes{m.Notes}}
	d.notes.showWalks(d.Chart, func() string { return "A fall cut off the way back: walking to the nearest unfinished spot" })
	unfinished := func(spot chart.Cell) bool { return d.Unknown(spot)|d.Ledges(spot) != 0 }
	for {
		outcome := d.advance()
		if outcome == chart.Stayed {
			d.notes.mark(d.At, Spent)
			if d.Tag() != chart.Untagged {
				outcome = d.retreat()
			} else if outcome = d.probe(d.Ledges(d.Here)); outcome == chart.Stayed {
				outcome = d.WalkTo(unfinished)
			}
		}
		switch outcome {
		case chart.Out:
			return true
		case chart.Stayed:
			d.notes.reason(reasonExhausted)
			return false
		}
	}
}

// mineDFS keeps its stack in the chart: a spot's tag is firstWayBack plus the move that leads back from it.
type mineDFS struct {
	*chart.Chart
	notes optionalNotes
}

const firstWayBack = chart.Spent + 1

// advance probes level, then down, then up, until the walker moves or nothing is left.
func (d mineDFS) advance() chart.Outcome {
	unknown := d.Unknown(d.Here)
	for _, layer := range [...]chart.Moves{chart.Level, chart.Down, chart.Up} {
		if outcome := d.probe(unknown & layer); outcome != chart.Stayed {
			return outcome
		}
	}
	return chart.Stayed
}

func (d mineDFS) probe(moves chart.Moves) chart.Outcome {
	if d.notes.Notes != nil && moves != 0 {
		d.notes.Mark(d.At, Visited)
		d.notes.Reason(d.whyProbe(moves))
	}
	for fromZ := d.At.Z; moves != 0; moves &= moves - 1 {
		outcome := d.Probe(moves.First())
		if outcome == chart.Stayed {
			continue
		}
		if dz := d.At.Z - fromZ; outcome == chart.NewSpot && dz >= -1 {
			d.SetTag(d.Here, firstWayBack+chart.Tag(moves.First().Back(dz)))
		}
		return outcome
	}
	return chart.Stayed
}

func (d mineDFS) whyProbe(moves chart.Moves) string {
	if moves&d.Unknown(d.Here) == 0 {
		return "Trying a fall to known ground, as there is no way back from here"
	}
	return whyAim[moves.First().Delta().Z+1]
}

// retreat pops the stack. A spot's way back is used once, which bounds the retreats.
func (d mineDFS) retreat() chart.Outcome {
	back := chart.Move(d.Tag() - firstWayBack)
	d.SetTag(d.Here, chart.Untagged)
	d.notes.reason("Dead end: stepping back the way it came")
	return d.Step(back)
}
