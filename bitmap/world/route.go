package world

import (
	"slices"
	"sync/atomic"
)

// routeCache remembers a world's shortest route. It takes no lock, since a
// search may be a suspended coroutine; two searches at once agree anyway.
type routeCache struct{ route atomic.Pointer[[]Pos] }

func (c *routeCache) get(w World, progress Progress) []Pos {
	if route := c.route.Load(); route != nil {
		return *route
	}
	route := RouteFrom(w, w.Start(), progress)
	c.route.Store(&route)
	return route
}

// offer takes the route from a search that went on past its first goal, to spare another.
func (c *routeCache) offer(w World, visits []visit) {
	first := slices.IndexFunc(visits, func(v visit) bool { return w.Goal(v.Pos()) })
	c.route.CompareAndSwap(nil, new(routeTo(visits, first)))
}

// RouteFrom is [World.Shortest] from any resting place.
func RouteFrom(w World, from Pos, progress Progress) []Pos {
	visits, found := search(w, from, true, progress)
	if !found {
		return nil
	}
	return routeTo(visits, len(visits)-1)
}

// routeTo returns the way to one of the visits, or nil for the index -1.
func routeTo(visits []visit, index int) (route []Pos) {
	for i := int32(index); i >= 0; i = visits[i].parent {
		route = append(route, visits[i].Pos())
	}
	slices.Reverse(route)
	return route
}

// visit is an entry of a breadth-first queue.
type visit struct {
	Packed
	parent int32
}

// search visits resting places breadth first and never goes on from a goal.
// With stopAtGoal, the goal that it found is the last visit.
func search(w World, from Pos, stopAtGoal bool, progress Progress) (visits []visit, found bool) {
	seen := newMarks(w.Extent())
	seen.add(from)
	visits = []visit{{from.Pack(), -1}}
	var next []Pos
	for head := 0; head < len(visits); head++ {
		if head%reportEvery == 0 {
			progress.Report(head, len(visits))
		}
		at := visits[head].Pos()
		if w.Goal(at) {
			if stopAtGoal {
				return visits[:head+1], true
			}
			found = true
			continue
		}
		next = w.Neighbours(next[:0], at)
		for _, to := range next {
			if seen.add(to) {
				visits = append(visits, visit{to.Pack(), int32(head)})
			}
		}
	}
	return visits, found
}
