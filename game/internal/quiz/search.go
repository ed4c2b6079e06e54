package quiz

import (
	"cmp"
	"fmt"
	"math"
	"sort"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/trace"
)

// waiting is a place on the frontier, and the step at which it joined.
type waiting struct {
	g, h   world.Length
	joined int
}

// order is how a search ranks its frontier.
type order struct {
	// key is lowest for the place that comes first.
	key   func(waiting) float64
	facts func(waiting) string
	// The parts of a reply: has words the key of the chosen place, waits that of a place that beats it, and least that none does.
	has, waits, least string
}

func orderOf(s solver.Search) order {
	priority := func(w waiting) float64 { return s.Rank.F(s.Rank.Of(w.g, w.h)).Float() }
	letter, facts := "f", func(w waiting) string {
		return fmt.Sprintf("g = %v, h = %v, f = %v", w.g, w.h, world.LengthOf(priority(w)))
	}
	switch {
	case s.DepthFirst():
		return order{
			func(w waiting) float64 { return -float64(w.joined) }, func(w waiting) string { return fmt.Sprintf("joined at step %d", w.joined) },
			"joined the frontier at step %v", "joined later, at step %v", "nothing is newer",
		}
	case s.CountsMoves():
		return order{
			func(w waiting) float64 { return w.g.Float() }, func(w waiting) string { return fmt.Sprintf("at depth %v", w.g) },
			"is at depth %v", "waits at depth %v", "nothing waits nearer the start",
		}
	case s.Rank.H == 0:
		letter, facts = "g", func(w waiting) string { return fmt.Sprintf("g = %v", w.g) }
	case s.Rank.G == 0:
		letter, facts = "h", func(w waiting) string { return fmt.Sprintf("g = %v, h = %v", w.g, w.h) }
	}
	return order{priority, facts, "has " + letter + " = %v", "waits with " + letter + " = %v", "nothing waits with less"}
}

func (o order) ask(m moment) *Question {
	if m.next().Kind != trace.Expand {
		return nil
	}
	q := &Question{Prompt: "Which cell does " + m.solver + " expand next?", Form: Frontier}
	for at, w := range frontier(m) {
		q.Options = append(q.Options, Option{at, m.name(at), o.facts(w), o.key(w)})
	}
	// In reading order. slices.SortFunc would put a whole sort for this one type into the WebAssembly.
	sort.Slice(q.Options, func(i, j int) bool {
		a, b := q.Options[i].At, q.Options[j].At
		return cmp.Or(b.Z-a.Z, b.Y-a.Y, a.X-b.X) < 0
	})
	q.why = func(chosen Option, right bool) string {
		text := chosen.Name + " " + fmt.Sprintf(o.has, world.LengthOf(math.Abs(chosen.rank)))
		if right {
			return text + ", and " + o.least
		}
		return text + ", but " + q.taken.Name + " " + fmt.Sprintf(o.waits, world.LengthOf(math.Abs(q.taken.rank)))
	}
	q.whyNoOption = func(at world.Pos) string {
		if m.note(at).Mark == solver.Visited {
			return m.name(at) + " has been expanded already. Choose from the frontier"
		}
		return m.name(at) + " is not on the frontier, so it cannot be next"
	}
	return q
}

// frontier returns the places that are marked as waiting.
func frontier(m moment) map[world.Pos]waiting {
	notes := m.Notes()
	all := map[world.Pos]waiting{}
	for step, i := 0, 0; step <= m.step; step++ {
		for end := notes.Changes(step); i < end; i++ {
			at := notes.Changed(i)
			if note := m.note(at); note.Mark == solver.Frontier {
				g, _ := note.Number()
				all[at] = waiting{g, m.H(at), step}
			}
		}
	}
	return all
}
