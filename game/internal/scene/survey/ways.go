package survey

import (
	"math"
	"math/bits"

	"lampless/bitmap/world"
	"lampless/solver/trace"
)

// ways is a tree of shortest ways from the start, over the places known so far. Each place
// keeps every parent that it has had, so the tree of any earlier step can still be read.
//
// When a discovery shortens the way to a place, the saving is passed on nearest the start
// first, and only as far out as the walker is. The rest waits, and is mostly overtaken by later savings.
type ways struct {
	world  world.World
	extent world.Pos
	moves  []world.Pos        // those that join any two known places, straight ones first
	leaps  []leap             // the other moves that have been made, such as falls; the first is a blank
	places []place            // in the order of discovery
	links  []link             // the first is a blank, which ends every history
	pages  []*[pageSize]int32 // by lattice point: its index in places, plus 1
	walker int32
	// waiting holds, by their distance, the places that have a saving to pass on. It is empty before nearest.
	waiting [][]int32
	nearest int
}

const pageSize = 256

type place struct {
	at         [3]int16
	since      int32
	distance   int32
	link, leap int32  // the latest of each
	joins      uint32 // a bit for each of the moves that leads to a known place
}

func (p *place) pos() world.Pos { return world.Pos{X: int(p.at[0]), Y: int(p.at[1]), Z: int(p.at[2])} }

// link is a place's parent from one step on.
type link struct{ since, parent, earlier int32 }

// leap is an entry in a place's list of them.
type leap struct{ to, earlier int32 }

const unreached = math.MaxInt32 - 1

func newWays(w world.World) ways {
	e := w.Extent()
	// Each move is next to its opposite, so that move i is undone by move i^1.
	moves := []world.Pos{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}
	if w.Shape().Gravity {
		moves = append(moves, world.Pos{X: 1, Y: 1}, world.Pos{X: -1, Y: -1}, world.Pos{X: -1, Y: 1}, world.Pos{X: 1, Y: -1})
		for _, level := range moves[:8] {
			moves = append(moves, level.Up(1), world.Pos{}.Sub(level.Up(1)))
		}
	} else if w.Shape().Climbs() {
		moves = append(moves, world.Pos{Z: 1}, world.Pos{Z: -1})
	}
	t := ways{
		world: w, extent: e, moves: moves, leaps: make([]leap, 1),
		links: make([]link, 1), pages: make([]*[pageSize]int32, e.X*e.Y*e.Z/pageSize+1),
	}
	t.add(w.Start(), 0)
	t.places[0].distance = 0
	return t
}

func (t *ways) offset(p world.Pos) int { return (p.Z*t.extent.Y+p.Y)*t.extent.X + p.X }

// find returns a place's index, or -1.
func (t *ways) find(p world.Pos) int32 {
	if i := t.offset(p); p.In(t.extent) && t.pages[i/pageSize] != nil {
		return t.pages[i/pageSize][i%pageSize] - 1
	}
	return -1
}

func (t *ways) learn(e trace.Event, step int) {
	switch e.Kind {
	case trace.Bump, trace.Expand, trace.Turn, trace.See:
		return
	case trace.Sense:
		if !t.world.Rock(e.At) {
			t.add(e.At, step)
		}
	case trace.Reset:
		t.walker = t.add(e.At, step)
	default:
		mouse, from := !t.world.Shape().Gravity, t.walker
		slants := mouse && e.Delta.X != 0 && e.Delta.Y != 0
		if mouse && !slants {
			t.add(e.At.Sub(world.Pos{X: e.Delta.X / 2, Y: e.Delta.Y / 2, Z: e.Delta.Z / 2}), step)
		}
		if t.walker = t.add(e.At, step); slants || e.OneWay() {
			t.addLeap(from, t.walker, step)
		}
		if slants {
			t.addLeap(t.walker, from, step)
		}
	}
	t.passOn(step)
}

// add joins a place to the tree, unless it is there already, and returns its index.
func (t *ways) add(p world.Pos, step int) int32 {
	if known := t.find(p); known >= 0 {
		return known
	}
	i, added := t.offset(p), int32(len(t.places))
	if t.pages[i/pageSize] == nil {
		t.pages[i/pageSize] = new([pageSize]int32)
	}
	t.pages[i/pageSize][i%pageSize] = added + 1
	t.places = append(t.places, place{at: [3]int16{int16(p.X), int16(p.Y), int16(p.Z)}, since: int32(step), distance: unreached})
	for i, move := range t.moves {
		if next := t.find(p.Add(move)); next >= 0 {
			t.places[added].joins |= 1 << i
			t.places[next].joins |= 1 << (i ^ 1)
			t.shorten(next, added, step)
		}
	}
	return added
}

func (t *ways) addLeap(from, to int32, step int) {
	p := &t.places[from]
	for i := p.leap; i > 0; i = t.leaps[i].earlier {
		if t.leaps[i].to == to {
			return
		}
	}
	t.leaps = append(t.leaps, leap{to, p.leap})
	p.leap = int32(len(t.leaps) - 1)
	t.shorten(from, to, step)
}

// shorten takes the move between two places if it is a better way to the second.
func (t *ways) shorten(from, to int32, step int) {
	if t.places[from].distance+1 >= t.places[to].distance {
		return
	}
	p := &t.places[to]
	p.distance = t.places[from].distance + 1
	for len(t.waiting) <= int(p.distance) {
		t.waiting = append(t.waiting, nil)
	}
	t.waiting[p.distance], t.nearest = append(t.waiting[p.distance], to), min(t.nearest, int(p.distance))
	switch latest := &t.links[p.link]; {
	case p.link > 0 && int(latest.since) == step:
		latest.parent = from
	case p.link == 0 || latest.parent != from:
		t.links = append(t.links, link{int32(step), from, p.link})
		p.link = int32(len(t.links) - 1)
	}
}

// passOn makes the walker's way a shortest one.
func (t *ways) passOn(step int) {
	for ; t.nearest < min(len(t.waiting), int(t.places[t.walker].distance)); t.nearest++ {
		for _, from := range t.waiting[t.nearest] {
			p := &t.places[from]
			if int(p.distance) != t.nearest {
				continue // it has passed on a greater saving since
			}
			for joins := p.joins; joins != 0; joins &= joins - 1 {
				t.shorten(from, t.find(p.pos().Add(t.moves[bits.TrailingZeros32(joins)])), step)
			}
			for i := p.leap; i > 0; i = t.leaps[i].earlier {
				t.shorten(from, t.leaps[i].to, step)
			}
		}
		t.waiting[t.nearest] = t.waiting[t.nearest][:0]
	}
}

// Way appends a shortest way from the start to where the walker is at a step, over
// what is known by then. It runs backwards, from that place, and stops after so many places.
func (s *Survey) Way(way []world.Pos, to world.Pos, step, most int) []world.Pos {
	t := &s.ways
	for i := t.find(to); i >= 0 && most > 0; most-- {
		way = append(way, t.places[i].pos())
		latest := t.places[i].link
		for latest > 0 && int(t.links[latest].since) > step {
			latest = t.links[latest].earlier
		}
		if latest == 0 {
			break
		}
		i = t.links[latest].parent
	}
	return way
}
