package grade

import (
	"strings"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// journey is an explorer's finished run.
type journey struct {
	world world.World
	sense int
	stops []stop // from the start
}

// stop is a place that an explorer stood in, and what it expanded there.
type stop struct {
	at       world.Pos
	expanded []world.Pos
	// step is that at which it came. searched is that of its last expansion before it left, here or earlier, or 0.
	step, searched int
}

// looksFirst reports whether a run is an explorer's throughout: once it has looked, it can learn in no other way.
func looksFirst(t *trace.Trace) bool { return t.Len() > 0 && t.Event(0).Kind == trace.See }

func newJourney(t *trace.Trace) journey {
	j := journey{world: t.World(), sense: t.Sense(), stops: []stop{{at: t.World().Start()}}}
	for step, e := range t.After(0) {
		switch last := &j.stops[len(j.stops)-1]; e.Kind {
		case trace.Expand:
			last.expanded, last.searched = append(last.expanded, e.At), step
		case trace.Move:
			j.stops = append(j.stops, stop{at: e.At, step: step, searched: last.searched})
		}
	}
	return j
}

// onward returns a cheapest known route from where it ended.
func (j journey) onward() ([]world.Pos, world.Length) {
	known := j.knownAt(len(j.stops) - 1)
	return cheapestFrom(known, known.Start())
}

// knownAt returns the map as it was at stops[i].
func (j journey) knownAt(i int) *world.Explored {
	known := world.NewExplored(j.world)
	for _, s := range j.stops[:i+1] {
		known.Look(nil, s.at, j.sense)
	}
	return known
}

// cheapestFrom returns a route to a goal and its cost, or [world.NoRoute].
func cheapestFrom(known *world.Explored, at world.Pos) (route []world.Pos, cost world.Length) {
	astar := solver.PlainWeight.AStar()
	if route = astar.Run(solver.Map{World: known.From(at), Expand: func(world.Pos) {}}); route == nil {
		return nil, world.NoRoute
	}
	return route, world.RouteCost(known, route)
}

func (j journey) name(at world.Pos) string { return words.Place(j.world, at) }

// spell writes a route by its ends and the places where it turns, or the first few of those.
func (j journey) spell(route []world.Pos) string {
	const most = 12
	var names []string
	for i, at := range route {
		if i == 0 || i == len(route)-1 || at.Sub(route[i-1]) != route[i+1].Sub(at) {
			names = append(names, j.name(at))
		}
	}
	if len(names) > most {
		names = append(names[:most-1], "…", names[len(names)-1])
	}
	return strings.Join(names, " → ")
}
