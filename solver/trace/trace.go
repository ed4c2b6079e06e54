// Package trace records a run so that any step of it can be shown at once.
//
// Step n is the state after n moves (for a search with a map, expansions and
// then moves) and after whatever the solver sensed, turned or noted before its
// next one. Nothing is replayed to get there: every question takes the step as
// an argument, so going back shows exactly what going forward showed.
package trace

import (
	"iter"
	"sort"

	"lampless/bitmap/world"
)

// MaxEvents is the most that a trace holds. Notes have a limit of the same size.
const MaxEvents = 5_000_000

const pageSize = 256

// Trace is the record of one run. It may be read while it grows, from the same goroutine.
type Trace struct {
	world    world.World
	pages    []*page
	events   int
	total    Counts
	known    knowledge
	notes    Notes
	sense    int     // how far an explorer sees
	backward []int32 // the steps that [Trace.MarkBackwards] was told of, in order
	log      Log
	asked    map[int]int // see [Trace.FellShort]
	// estimate is the h of its search, and h is made from it when first asked for.
	estimate world.Estimate
	h        func(world.Pos) world.Length
	// ownH is what the solver's own heuristic gave. The flags say whether any of that is above the true cost, or has a fraction.
	ownH                        map[world.Pos]world.Length
	ownHTooHigh, ownHFractional bool
}

// page is a run of events with the counts before it, so that a step is found
// by one binary search and a short scan.
type page struct {
	before Counts
	events [pageSize]packed
}

// Counts sums up a run as far as some step.
type Counts struct {
	Moves    int          `json:"moves"` // attempted, bumps included
	Bumps    int          `json:"bumps"`
	Falls    int          `json:"falls"`  // moves that landed below their target
	OneWay   int          `json:"oneWay"` // falls that cannot be retraced
	Expanded int          `json:"expanded"`
	Ground   int          `json:"ground"`         // resting places discovered, the start aside
	Cost     world.Length `json:"cost,omitempty"` // of the moves, where cells have costs
}

// Steps returns the step number that these counts stand at.
func (c Counts) Steps() int { return c.Moves + c.Expanded }

// Add counts one more event.
func (c *Counts) Add(e Event) {
	switch e.Kind {
	case Move:
		c.Moves++
		c.Cost += world.Length(e.Cost) * world.StepLength(e.Delta)
		c.Falls += min(e.Drop, 1)
		if e.OneWay() {
			c.OneWay++
		}
	case Bump:
		c.Moves++
		c.Bumps++
	case Expand:
		c.Expanded++
	}
	if e.Discovers {
		c.Ground++
	}
}

// Pose is where the walker is and which way it faces.
type Pose struct {
	At      world.Pos
	Heading world.Heading
}

// New returns the trace of a run that has yet to make its first move.
func New(w world.World) *Trace {
	t := new(Trace)
	t.Restart(w)
	return t
}

// Restart empties the trace for a run in another world.
func (t *Trace) Restart(w world.World) {
	*t = Trace{world: w, known: newKnowledge(w), notes: Notes{trace: t}}
}

// World returns the maze that the run is in.
func (t *Trace) World() world.World { return t.world }

// Notes returns the solver's thinking.
func (t *Trace) Notes() *Notes { return &t.notes }

// Steps returns the last step recorded so far.
func (t *Trace) Steps() int { return t.total.Steps() }

// Len returns the number of events recorded so far.
func (t *Trace) Len() int { return t.events }

// Record appends an event that obeys the rules, or reports false if the trace is full.
func (t *Trace) Record(e Event) bool {
	if t.events == MaxEvents {
		return false
	}
	if t.events%pageSize == 0 {
		t.pages = append(t.pages, &page{before: t.total})
	}
	step := t.Steps()
	if e.IsStep() {
		step++
	}
	e.Discovers = t.known.learn(e, step)
	t.pages[t.events/pageSize].events[t.events%pageSize] = pack(e)
	t.events++
	t.total.Add(e)
	return true
}

// Event returns the i-th event, counting from 0.
func (t *Trace) Event(i int) Event { return t.pages[i/pageSize].events[i%pageSize].unpack() }

// Seek returns how many events have happened by a step, and their counts.
func (t *Trace) Seek(step int) (events int, counts Counts) {
	if step >= t.Steps() {
		return t.events, t.total
	}
	if step < 0 {
		return 0, Counts{}
	}
	first := sort.Search(len(t.pages), func(i int) bool { return t.pages[i].before.Steps() > step }) - 1
	events, counts = first*pageSize, t.pages[first].before
	for {
		e := t.Event(events)
		if e.IsStep() && counts.Steps() == step {
			return events, counts
		}
		counts.Add(e)
		events++
	}
}

// find is [Trace.Seek] with only the step of the counts. In a mine every event is a step, so there is nothing to look for.
func (t *Trace) find(step int) (events, found int) {
	if found = min(max(step, 0), t.Steps()); t.events == t.Steps() {
		return found, found
	}
	events, _ = t.Seek(step)
	return events, found
}

// EventAt returns the event that makes a step, from 1 to [Trace.Steps].
func (t *Trace) EventAt(step int) Event {
	i, _ := t.find(step - 1)
	return t.Event(i)
}

// After yields the steps that follow the given one, with their events.
func (t *Trace) After(step int) iter.Seq2[int, Event] {
	return func(yield func(int, Event) bool) {
		for i, n := t.find(step); i < t.events; i++ {
			if e := t.Event(i); e.IsStep() {
				if n++; !yield(n, e) {
					return
				}
			}
		}
	}
}

// Backward yields the given step and those before it, with their events.
func (t *Trace) Backward(step int) iter.Seq2[int, Event] {
	return func(yield func(int, Event) bool) {
		for i, n := t.find(step); i > 0; i-- {
			if e := t.Event(i - 1); e.IsStep() {
				if !yield(n, e) {
					return
				}
				n--
			}
		}
	}
}

// Pose returns the walker's pose at a step.
func (t *Trace) Pose(step int) Pose {
	i, counts := t.Seek(step)
	if counts.Moves == 0 && counts.Expanded > 0 {
		i = 0 // a search moves nothing until its last expansion
	}
	for ; i > 0; i-- {
		if e := t.Event(i - 1); e.placesWalker() {
			return Pose{e.At, e.Heading}
		}
	}
	return Pose{At: t.world.Start()}
}

// NextDiscovery returns the first step after the given one that reaches new
// ground, or false if none is recorded.
func (t *Trace) NextDiscovery(step int) (int, bool) {
	_, now := t.Seek(step)
	if now.Ground == t.total.Ground {
		return 0, false
	}
	return sort.Search(t.Steps(), func(n int) bool {
		_, then := t.Seek(n)
		return then.Ground > now.Ground
	}), true
}
