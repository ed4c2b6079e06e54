package solver

import "lampless/bitmap/world"

// Notes receives a solver's thinking, to be shown beside its moves. Each note
// stands until it is replaced. Places are lattice points, so in a wall maze a
// cell is its [world.Cell.Centre]. Slices are copied, and may be reused.
type Notes interface {
	// Reason says in a few words why the solver makes its next move, or why it stops.
	Reason(text string)
	// Plan gives the places that the next moves lead to, one a move.
	Plan(path []world.Pos)
	// Mark flags a place.
	Mark(at world.Pos, mark Mark)
	// Number writes a distance on a place. A negative one wipes it.
	Number(at world.Pos, n int)
	// Cost writes a search's g on a place.
	Cost(at world.Pos, g world.Length)
	// Lookahead writes the two costs that D* Lite keeps of a place. Either may be [Infinite].
	Lookahead(at world.Pos, g, rhs world.Length)
	// Queue gives the length of a search's queue and its first few entries.
	Queue(length int, front []Queued)
	// Rank says what the frontier of a search with a map is ordered by, for the whole run.
	Rank(Rank)
	// Pass begins one of an iterative-deepening search, with its bound, or an explorer's next search. It wipes what is written on every place.
	Pass(bound world.Length)
	// Parent says from where a place was reached.
	Parent(at, from world.Pos)
	// Probes lists the probes at the walker's spot in the order that they will be made.
	// Each bump then takes the first off the list, and any other move ends it.
	Probes(ranked []Probe)
	// Believe says what sort of mine the solver takes itself to be in.
	Believe(Terrain)
	// Full reports whether no more notes are kept, so that a solver can spare itself the work.
	Full() bool
}

const reasonArrived = "Reached the goal"

// optionalNotes passes a solver's thinking on, if anyone records it.
type optionalNotes struct{ Notes }

func (n optionalNotes) reason(text string) {
	if n.Notes != nil {
		n.Reason(text)
	}
}

func (n optionalNotes) mark(at world.Pos, mark Mark) {
	if n.Notes != nil {
		n.Mark(at, mark)
	}
}

// Mark is what a solver makes of a place.
type Mark int

// The marks.
const (
	Unmarked Mark = iota
	Frontier      // has something left to try, or waits in a queue
	Visited       // is on the way back, or has been expanded
	Spent         // is a dead end
)

// Probe is a move that a walker has yet to try, with the points that its solver gives it.
type Probe struct {
	Delta  world.Pos
	Points int // highest first
}

// Terrain is the sort of mine that a solver believes itself to be in.
type Terrain uint8

// The beliefs.
const (
	NoBelief Terrain = iota
	Passages
	OpenGround
)

// Queued is an entry of a search's queue.
type Queued struct {
	At       world.Pos
	Priority world.Length // lowest first
}
