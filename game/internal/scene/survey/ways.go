package survey

import (
	"math"

	"lampless/bitmap/world"
	"lampless/solver/trace"
)

// ways is a tree of shortest ways from the start, over the places known so far. When a
// discovery shortens some, the saving is passed on breadth first. Each place keeps
// every parent that it has had, so the tree of any earlier step can still be read.
type ways struct {
	world  world.World
	extent world.Pos
	moves  []world.Pos        // those that join any two known places, straight ones first
	leaps  map[int32][]int32  // the other moves that have been made, such as falls
	places []place            // in the order of discovery
	links  []link             // the first is a blank, which ends every history
	pages  []*[pageSize]int32 // by lattice point: its index in places, plus 1
	queue  []int32
}

const pageSize = 256

type place struct {
	at       [3]int16
	since    int32
	distance int32
	link     int32 // the latest
}

func (p *place) pos() world.Pos { return world.Pos{X: int(p.at[0]), Y: int(p.at[1]), Z: int(p.at[2])} }

// link is a place's parent from one step on.
type link struct{ since, parent, earlier int32 }

const unreached = math.MaxInt32 - 1

func newWays(w world.World) ways {
	e := w.Extent()
	moves := []world.Pos{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}
	if w.Kind() == world.KindMine {
		moves = append(moves, world.Pos{X: 1, Y: 1}, world.Pos{X: -1, Y: 1}, world.Pos{X: -1, Y: -1}, world.Pos{X: 1, Y: -1})
		for _, level := range moves[:8] {
			moves = append(moves, level.Up(1), level.Up(-1))
		}
	}
	t := ways{
		world: w, extent: e, moves: moves, leaps: map[int32][]int32{},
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
	switch mine := len(t.moves) > 4; {
	case e.Kind == trace.Sense && !t.world.Rock(e.At):
		t.add(e.At, step)
	case e.Kind != trace.Move && e.Kind != trace.Glide:
	case mine:
		t.add(e.At, step)
		if e.OneWay() {
			t.leap(e.From(), e.At, step)
		}
	case e.Delta.X != 0 && e.Delta.Y != 0:
		t.add(e.At, step)
		t.leap(e.From(), e.At, step)
		t.leap(e.At, e.From(), step)
	default:
		t.add(e.From().Add(world.Pos{X: e.Delta.X / 2, Y: e.Delta.Y / 2}), step)
		t.add(e.At, step)
	}
}

// add joins a place to the tree, unless it is there already.
func (t *ways) add(p world.Pos, step int) {
	if !p.In(t.extent) || t.find(p) >= 0 {
		return
	}
	i, added := t.offset(p), int32(len(t.places))
	if t.pages[i/pageSize] == nil {
		t.pages[i/pageSize] = new([pageSize]int32)
	}
	t.pages[i/pageSize][i%pageSize] = added + 1
	t.places = append(t.places, place{at: [3]int16{int16(p.X), int16(p.Y), int16(p.Z)}, since: int32(step), distance: unreached})
	for _, move := range t.moves {
		t.shorten(t.find(p.Add(move)), added, step)
	}
	t.passOn(step)
}

func (t *ways) leap(from, to world.Pos, step int) {
	a, b := t.find(from), t.find(to)
	if a < 0 || b < 0 {
		return
	}
	for _, known := range t.leaps[a] {
		if known == b {
			return
		}
	}
	t.leaps[a] = append(t.leaps[a], b)
	t.shorten(a, b, step)
	t.passOn(step)
}

// shorten takes the move between two places if it is a better way to the second.
func (t *ways) shorten(from, to int32, step int) {
	if from < 0 || to < 0 || t.places[from].distance+1 >= t.places[to].distance {
		return
	}
	p := &t.places[to]
	p.distance = t.places[from].distance + 1
	t.queue = append(t.queue, to)
	switch latest := &t.links[p.link]; {
	case p.link > 0 && int(latest.since) == step:
		latest.parent = from
	case p.link == 0 || latest.parent != from:
		t.links = append(t.links, link{int32(step), from, p.link})
		p.link = int32(len(t.links) - 1)
	}
}

func (t *ways) passOn(step int) {
	for head := 0; head < len(t.queue); head++ {
		from := t.queue[head]
		at := t.places[from].pos()
		for _, move := range t.moves {
			t.shorten(from, t.find(at.Add(move)), step)
		}
		for _, to := range t.leaps[from] {
			t.shorten(from, to, step)
		}
	}
	t.queue = t.queue[:0]
}

// Way appends a shortest way from the start to a place, over what is known by a
// step. It runs backwards, from that place, and stops after so many places.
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
