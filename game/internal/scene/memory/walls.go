package memory

import (
	"cmp"
	"math"
	"slices"

	"lampless/game/internal/scene/view"
	"lampless/solver/trace"
)

// bit is one of a map's wall bits at a step.
type bit struct {
	set, known bool
	fresh      bool // it became known, or changed, at this very step
	wrong      bool
}

// weight orders bits by how much there is to say of them.
func (b bit) weight() (weight int) {
	for i, is := range [...]bool{b.known, b.set, b.fresh, b.wrong} {
		if is {
			weight |= 1 << i
		}
	}
	return weight
}

const never = math.MaxInt32

// walls is the wall bits of a maze or a storey, as some holder has them at a step. A built-in mouse keeps a 1 for
// each wall that it has met, so its bits follow from the trace. An outside program's are those that it has declared.
type walls struct {
	Bits
	holder holder
	step   int
	// focus is the number of the bit to explain: the one pointed at, or else the first to go wrong, or else the latest.
	focus         int
	pointed       bool
	known, stored int
	wrong, fresh  []int

	// By the bit's number:
	isWall   []bool
	learnt   []int32 // the step at which the run comes to know the side, or never; -1 for padding
	declared []bool
	written  []int32 // the step at which that last changed, or -1

	complete  int // learnt is right for the steps before this one
	flips     int // how many of the trace's are in declared
	lastWrite int // the step of the last of those
	overdue   int // a wall that was met before this step should be among them
}

type holder int

const (
	theMaze holder = iota // or a search, which is given it
	aSolver
	aProgram
)

func (w *walls) show(v *view.View, r Request) {
	if bits := BitsOf(v.World, r.Storey); bits != w.Bits {
		w.begin(bits)
	}
	switch w.step = v.Moment.Step; {
	case r.Source == Truth || v.Trace.Mapped() && !v.Trace.DeclaresWalls():
		w.holder = theMaze
	case v.Trace.DeclaresWalls():
		w.holder = aProgram
		w.replayFlips(v.Trace.Notes())
		// Many programs declare only some of their walls, so a 0 is wrong only in a map that the referee has faulted.
		if w.overdue = 0; r.Missed.Kind != "" && r.Missed.Step <= w.step {
			w.overdue = max(w.lastWrite, r.Missed.Step)
		} else if r.False.Kind != "" && r.False.Step <= w.step {
			w.overdue = w.lastWrite
		}
	default:
		w.holder = aSolver
	}
	if w.step >= w.complete && w.holder != theMaze {
		w.readKnowledge(v.Trace)
	}
	w.sumUp()
	if len(w.wrong) > 0 {
		w.focusOnWrong(r)
	}
	if n, stored := w.Number(v.Moment.Cursor); stored && v.Moment.Pointing {
		w.focus, w.pointed = n, true
	}
}

func (w *walls) begin(bits Bits) {
	bytes := bits.truth.Bytes()
	size := 8 * len(bytes)
	*w = walls{Bits: bits, isWall: make([]bool, size), learnt: make([]int32, size), declared: make([]bool, size), written: make([]int32, size)}
	for n := range size {
		w.isWall[n], w.written[n], w.learnt[n] = bytes[n/8]>>(n%8)&1 == 1, -1, -1
		if _, stored := w.Place(n); stored {
			w.learnt[n] = never
			w.stored++
		}
	}
}

func (w *walls) readKnowledge(t *trace.Trace) {
	for n, step := range w.learnt {
		if step == never {
			p, _ := w.Place(n)
			if since, known := t.KnownSince(p); known {
				w.learnt[n] = int32(since)
			}
		}
	}
	w.complete = t.Steps()
}

// replayFlips brings the declared bits to the step, from the start if that lies behind.
func (w *walls) replayFlips(notes *trace.Notes) {
	wanted := notes.WallFlips(w.step)
	if wanted < w.flips {
		for n := range w.declared {
			w.declared[n], w.written[n] = false, -1
		}
		w.flips, w.lastWrite = 0, 0
	}
	for ; w.flips < wanted; w.flips++ {
		side, step := notes.WallFlip(w.flips)
		if n, stored := w.Number(side); stored {
			w.declared[n], w.written[n], w.lastWrite = !w.declared[n], int32(step), step
		}
	}
}

func (w *walls) sumUp() {
	w.known, w.wrong, w.fresh, w.focus, w.pointed = 0, w.wrong[:0], w.fresh[:0], 0, false
	latest := -1
	for n := range w.learnt {
		b := w.bit(n)
		if !b.known {
			continue
		}
		if w.known++; b.wrong {
			w.wrong = append(w.wrong, n)
		} else if b.fresh && b.set {
			w.fresh = append(w.fresh, n)
		}
		// Of one step's bits, a wall says more than an opening.
		when := 2 * w.since(n)
		if b.set {
			when++
		}
		if when > latest {
			w.focus, latest = n, when
		}
	}
}

// focusOnWrong takes the wrong bit that has stood longest and, at the step of a finding, is of its kind.
func (w *walls) focusOnWrong(r Request) {
	age := func(n int) int {
		found := r.Missed
		if w.declared[n] {
			found = r.False
		}
		if found.Kind != "" && found.Step == w.step {
			return w.since(n) - never
		}
		return w.since(n)
	}
	w.focus = slices.MinFunc(w.wrong, func(a, b int) int { return cmp.Compare(age(a), age(b)) })
}

// explained reports whether the focus is worth pointing out. In a map that is whole from the start, no bit is the latest.
func (w *walls) explained() bool { return w.pointed || w.holder != theMaze }

// since returns the step from which a known bit has stood as it is.
func (w *walls) since(n int) int {
	if w.holder == theMaze {
		return 0
	} else if w.holder == aProgram && w.written[n] >= 0 {
		return int(w.written[n])
	}
	return int(w.learnt[n])
}

func (w *walls) bit(n int) bit {
	learnt := int(w.learnt[n])
	switch sensed := learnt <= w.step; {
	case learnt < 0:
		return bit{}
	case w.holder == theMaze:
		return bit{set: w.isWall[n], known: true}
	case w.holder == aSolver:
		return bit{set: sensed && w.isWall[n], known: sensed, fresh: learnt == w.step}
	default:
		set := w.declared[n]
		return bit{set, set || sensed, (set || sensed) && w.since(n) == w.step, set != w.isWall[n] && (set || learnt < w.overdue)}
	}
}

// value returns the byte at an offset.
func (w *walls) value(offset int) (value byte) {
	for i := range 8 {
		if w.bit(8*offset + i).set {
			value |= 1 << i
		}
	}
	return value
}
