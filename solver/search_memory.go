package solver

import (
	"slices"
	"sync"

	"lampless/bitmap/world"
	"lampless/solver/internal/heap"
)

// searchMemory is what a search works in. It passes from one search to the next, and each
// wipes only what it touched, so a short search in a large world costs no more than in a small one.
type searchMemory struct {
	arrivals []arrival // the first is a blank, so that 0 can mean none
	best     []int32   // by place: the arrival that stands
	queue    heap.Heap
	// A lattice point, shifted right, is a place in a box of so many columns and rows.
	shift      uint8
	cols, rows int
}

// arrival is one way of getting to a place.
type arrival struct {
	world.Packed
	state  arrivalState
	parent int32
	g      world.Length
}

type arrivalState uint8

const (
	waits arrivalState = iota
	expanded
	replaced // by another arrival at the same place
)

var spareMemory = sync.Pool{New: func() any { return &searchMemory{arrivals: []arrival{{}}} }}

func borrowMemory(w world.World) *searchMemory {
	m, extent := spareMemory.Get().(*searchMemory), w.Extent()
	m.shift = uint8(w.Shape().Stride / 2)
	m.cols, m.rows = extent.X>>m.shift, extent.Y>>m.shift
	if places := m.cols * m.rows * max(extent.Z>>m.shift, 1); len(m.best) < places {
		m.best = make([]int32, places)
	}
	return m
}

func (m *searchMemory) bestAt(p world.Pos) *int32 {
	shift := m.shift & 1 // which spares each shift a check of its range
	return &m.best[(p.Z>>shift*m.rows+p.Y>>shift)*m.cols+p.X>>shift]
}

// add returns the index of a new arrival. The list doubles, where append alone would copy a long one five times over.
func (m *searchMemory) add(a arrival) int32 {
	n := len(m.arrivals)
	if n == cap(m.arrivals) {
		m.arrivals = slices.Grow(m.arrivals, n)
	}
	m.arrivals = append(m.arrivals, a)
	return int32(n)
}

// forget wipes every arrival.
func (m *searchMemory) forget() {
	if len(m.arrivals) > len(m.best)/16 {
		clear(m.best)
	} else {
		for _, a := range m.arrivals[1:] {
			*m.bestAt(a.Pos()) = 0
		}
	}
	m.arrivals, m.queue = m.arrivals[:1], m.queue[:0]
}

func (m *searchMemory) release() {
	m.forget()
	spareMemory.Put(m)
}
