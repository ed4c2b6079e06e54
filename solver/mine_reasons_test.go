package solver_test

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

func traceOf(t *testing.T, name string, mine *world.Mine) *trace.Trace {
	t.Helper()
	s, err := referee.Find(name, mine.Kind())
	if err != nil {
		t.Fatal(err)
	}
	run := trace.New(mine)
	referee.Run(mine, s, referee.Options{Trace: run})
	return run
}

// choice is what a student sees when the prospector is about to probe.
type choice struct {
	at, size    world.Pos
	arrival     world.Pos // the move that found the spot, or zero if it was not new
	spots       map[world.Pos]bool
	probes      []solver.Probe
	best, rival world.Pos // rival is the first with fewer points
	ties, lead  int
}

// sides returns the ways to the nearest sides.
func (c choice) sides() (ways []world.Pos) {
	gaps := map[world.Pos]int{{X: 1}: c.size.X - 1 - c.at.X, {Y: 1}: c.size.Y - 1 - c.at.Y, {X: -1}: c.at.X, {Y: -1}: c.at.Y}
	for way, gap := range gaps {
		if gap == slices.Min(slices.Collect(maps.Values(gaps))) {
			ways = append(ways, way)
		}
	}
	return ways
}

// outward is 1 for a move towards a nearest side, 0 for one along it, and -1 for one away.
func (c choice) outward(d world.Pos) int {
	most := -1
	for _, way := range c.sides() {
		most = max(most, way.X*d.X+way.Y*d.Y)
	}
	return most
}

func (c choice) inReach(d world.Pos) (spots int) {
	for n := range 27 {
		if c.spots[c.at.Add(d).Add(trace.NumberedStep(n))] {
			spots++
		}
	}
	return spots
}

func (c choice) intoSide() bool {
	p := c.at.Add(c.best)
	return min(p.X, p.Y, c.size.X-1-p.X, c.size.Y-1-p.Y) == 0
}

// alone reports whether something holds of the best probe and not of its rival.
func (c choice) alone(holds func(d world.Pos) bool) bool { return holds(c.best) && !holds(c.rival) }

func diagonal(d world.Pos) bool { return d.X*d.Y != 0 }

// claims holds the words of each reason to what can be seen. The counts behind the last two cannot be: package odds tests those.
var claims = map[string]func(c choice) bool{
	"Straight into the bound": func(c choice) bool { return c.intoSide() && c.best.Z == 0 && !diagonal(c.best) },
	"Into the boundary":       func(c choice) bool { return c.intoSide() && c.ties == 0 },
	"any cell of the bound":   func(c choice) bool { return c.intoSide() && c.ties > 0 },
	"into the bottom":         func(c choice) bool { return c.at.Z+c.best.Z == 0 },
	"into the top":            func(c choice) bool { return c.at.Z+c.best.Z == c.size.Z-1 },
	"A last resort":           func(c choice) bool { return c.probes[0].Points == 9 },
	"only be falls":           func(c choice) bool { return c.probes[0].Points-c.lead == 9 },
	"The only probe":          func(c choice) bool { return len(c.probes) == 1 },
	"aims highest":            func(c choice) bool { return c.ties > 0 && c.best.Z > c.probes[1].Delta.Z },
	"Tied with all":           func(c choice) bool { return c.ties > 0 && c.ties == len(c.probes)-1 },
	"at the bottom":           func(c choice) bool { return c.at.Z+c.rival.Z == 0 },
	"at the top":              func(c choice) bool { return c.at.Z+c.rival.Z == c.size.Z-1 },
	"straight on": func(c choice) bool {
		return c.alone(func(d world.Pos) bool { return d.X == c.arrival.X && d.Y == c.arrival.Y })
	},
	"keeps the slope": func(c choice) bool {
		return c.arrival != world.Pos{} && c.alone(func(d world.Pos) bool { return d.Z == c.arrival.Z })
	},
	"not turn back": func(c choice) bool {
		return c.alone(func(d world.Pos) bool { return d.X*c.arrival.X+d.Y*c.arrival.Y >= 0 })
	},
	"aims lower":            func(c choice) bool { return c.best.Z < c.rival.Z },
	"heads for the nearest": func(c choice) bool { return c.alone(func(d world.Pos) bool { return c.outward(d) > 0 }) },
	"not leave the nearest": func(c choice) bool { return c.alone(func(d world.Pos) bool { return c.outward(d) >= 0 }) },
	"fewer other spots":     func(c choice) bool { return c.inReach(c.best) < c.inReach(c.rival) },
	"such downward":         func(c choice) bool { return c.alone(func(d world.Pos) bool { return d.Z < 0 }) },
	"such level":            func(c choice) bool { return c.alone(func(d world.Pos) bool { return d.Z == 0 }) },
	"such upward":           func(c choice) bool { return c.alone(func(d world.Pos) bool { return d.Z > 0 }) },
	"such diagonal":         func(c choice) bool { return c.alone(diagonal) },
	"such straight":         func(c choice) bool { return !diagonal(c.best) && diagonal(c.rival) },
	"no other spot reaches": func(c choice) bool { return c.inReach(c.best) == 1 && c.inReach(c.rival) > 1 },
	"other spots reach":     func(c choice) bool { return c.inReach(c.best) > 1 && c.inReach(c.rival) == 1 },
	"counted near it":       func(c choice) bool { return c.lead > 0 },
	"beyond it":             func(c choice) bool { return c.lead > 0 },
}

var leadOfReason = regexp.MustCompile(`^(Best by|Tied,) \d+ points?( above the rest)?`)

func (c choice) bearsOut(reason string) bool {
	c.best, c.ties = c.probes[0].Delta, len(c.probes)-1
	if i := slices.IndexFunc(c.probes, func(p solver.Probe) bool { return p.Points < c.probes[0].Points }); i > 0 {
		c.rival, c.ties, c.lead = c.probes[i].Delta, i-1, c.probes[0].Points-c.probes[i].Points
	}
	if lead := leadOfReason.FindString(reason); lead != "" {
		if !strings.Contains(lead, fmt.Sprintf(" %d point", c.lead)) || strings.HasPrefix(lead, "Tied") != (c.ties > 0) {
			return false
		}
	}
	for words, holds := range claims {
		if strings.Contains(reason, words) {
			return holds(c)
		}
	}
	return false
}

func TestProspectorMakesItsBestProbeForTheReasonItGives(t *testing.T) {
	for n, mine := range sampleMines() {
		run := traceOf(t, "prospector", mine)
		notes := run.Notes()
		c := choice{at: mine.Start(), size: mine.Extent(), spots: map[world.Pos]bool{mine.Start(): true}}
		walked, left := false, 0
		for step := range min(run.Steps(), 4000) {
			reason, next, walks := notes.ReasonAt(step), run.EventAt(step+1), len(notes.PlanAt(step)) > 0
			c.probes = notes.AppendProbes(c.probes[:0], step)
			switch {
			case !slices.IsSortedFunc(c.probes, func(a, b solver.Probe) int { return cmp.Compare(b.Points, a.Points) }):
				t.Fatalf("mine %d, step %d: %v is out of order", n, step, c.probes)
			case walks && strings.Contains(reason, "finished spot") && !walked && len(c.probes) > 0:
				t.Fatalf("mine %d, step %d: %q, with %v left", n, step, reason, c.probes)
			case walks && len(c.probes) > 0:
				left = c.probes[0].Points
			case walks:
			case len(c.probes) == 0 || c.probes[0].Delta != next.Delta:
				t.Fatalf("mine %d, step %d: it tries %v, and has ranked %v", n, step, next.Delta, c.probes)
			case walked && strings.Contains(notes.ReasonAt(step-1), "better probe") && c.probes[0].Points <= left:
				t.Fatalf("mine %d, step %d: it left %d points for %v", n, step, left, c.probes)
			case !c.bearsOut(reason):
				t.Fatalf("mine %d, step %d: %q is not so at %v, after %v, of %v", n, step, reason, c.at, c.arrival, c.probes)
			}
			if len(notes.PlanAt(step)) > 1 && len(notes.AppendProbes(nil, step+1)) > 0 {
				t.Fatalf("mine %d, step %d: it lists probes as it walks through", n, step+1)
			}
			if walked = walks; next.Kind == trace.Move {
				if c.at, c.arrival = next.At, (world.Pos{}); !c.spots[c.at] {
					c.spots[c.at], c.arrival = true, next.Delta
				}
			}
		}
	}
}

func TestOnlyProspectorRanksProbesAndHasABelief(t *testing.T) {
	for _, c := range []struct {
		name, id string
		want     solver.Terrain
	}{
		{"prospector", "tower:8x8x3:1", solver.Passages},
		{"prospector", "caves:32x32x16:1", solver.OpenGround},
		{"nearest", "tower:8x8x3:1", solver.NoBelief},
		{"dfs", "tower:8x8x3:1", solver.NoBelief},
	} {
		run := traceOf(t, c.name, testworld.Mine(t, c.id))
		belief, probes := run.Notes().BeliefAt(run.Steps()/2), run.Notes().AppendProbes(nil, 0)
		if belief != c.want || (len(probes) > 0) != (c.name == "prospector") {
			t.Errorf("%s in %s believes %d, and begins with %v", c.name, c.id, belief, probes)
		}
	}
}

func TestNearestAndDFSSayWhereTheyAim(t *testing.T) {
	for _, name := range []string{"nearest", "dfs"} {
		run := traceOf(t, name, testworld.Mine(t, "caves:32x32x16:1"))
		for step := range run.Steps() {
			reason, aim := run.Notes().ReasonAt(step), run.EventAt(step+1).Delta.Z
			words := regexp.MustCompile([]string{"below|a fall", "a level cell", "above"}[aim+1])
			if strings.HasPrefix(reason, "Trying") && !words.MatchString(reason) {
				t.Fatalf("%s at step %d says %q, and aims at %+d", name, step, reason, aim)
			}
		}
	}
}

// Reasons that differ only in the lead that they name count as one.
func TestNoReasonOfProspectorsIsGivenForAQuarterOfItsMoves(t *testing.T) {
	for _, family := range []string{"caves:32x32x16", "tunnels:32x32x16", "tower:8x8x3"} {
		times, moves := map[string]int{}, 0
		for seed := range 20 {
			run := traceOf(t, "prospector", testworld.Mine(t, fmt.Sprint(family, ":", seed+1)))
			for step := range run.Steps() {
				times[leadOfReason.ReplaceAllString(run.Notes().ReasonAt(step), "")]++
			}
			moves += run.Steps()
		}
		most := slices.MaxFunc(slices.Sorted(maps.Keys(times)), func(a, b string) int { return times[a] - times[b] })
		if t.Logf("%s: %d of %d moves say %q", family, times[most], moves, most); 4*times[most] >= moves {
			t.Fail()
		}
	}
}
