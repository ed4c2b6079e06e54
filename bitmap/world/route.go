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
	first := slices.IndexFunc(visits, func(v visit) bool { return w.Goal(v.pos()) })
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
		route = append(route, visits[i].pos())
	}
	slices.Reverse(route)
	return route
}

// visit is an entry of a breadth-first queue, kept small for the largest mines.
type visit struct {
	x, y, z int16
	parent  int32
}

func visitAt(p Pos, parent int) visit {
	return visit{int16(p.X), int16(p.Y), int16(p.Z), int32(parent)}
}

func (v visit) pos() Pos { return Pos{int(v.x), int(v.y), int(v.z)} }

// search visits resting places breadth first and never goes on from a goal.
// With stopAtGoal, the goal that it found is the last visit.
func search(w World, from Pos, stopAtGoal bool, progress Progress) (visits []visit, found bool) {
	seen := newMarks(w.Extent())
	seen.add(from)
	visits = []visit{visitAt(from, -1)}
	var next []Pos
	for head := 0; head < len(visits); head++ {
		if head%reportEvery == 0 {
			progress.Report(head, len(visits))
		}
		at := visits[head].pos()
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
				visits = append(visits, visitAt(to, head))
			}
		}
	}
	return visits, found
}
