package trace

import "lampless/bitmap/world"

// Kind says what happened.
type Kind int

// The kinds of event. The first three each make one step.
const (
	Move   Kind = iota // the walker went by Delta, fell Drop levels and rests at At
	Bump               // the walker at At met rock at At + Delta
	Expand             // a search took At from its queue
	Glide              // the mouse made the half-step Delta to At within one cell
	Turn               // the mouse at At turned to Heading
	Sense              // the mouse learnt whether the side At has a wall
	Reset              // the mouse was put back at At
	See                // an explorer saw the cell At for the first time
)

// Event is one thing that happened in a run.
type Event struct {
	Kind    Kind
	At      world.Pos
	Delta   world.Pos // each part from -2 to 2
	Drop    int
	Heading world.Heading
	// Discovers is set by the trace when the event reached new ground.
	Discovers bool
	// Continues is set if the mouse made it by the same command as the event before.
	Continues bool
	// Cost is that of the cell which a move entered, in a world where [world.HasCosts]. Elsewhere it is 0.
	Cost int
}

// IsStep reports whether the event advances the step number.
func (e Event) IsStep() bool { return e.Kind <= Expand }

// Target returns the point that a move or a bump was aimed at.
func (e Event) Target() world.Pos {
	if e.Kind == Bump {
		return e.At.Add(e.Delta)
	}
	return e.At.Up(e.Drop)
}

// From returns where a move or a bump began.
func (e Event) From() world.Pos { return e.Target().Sub(e.Delta) }

// OneWay reports whether a move ended too far down to be retraced.
func (e Event) OneWay() bool { return e.Drop > 0 && e.Drop-e.Delta.Z > 1 }

// placesWalker reports whether At and Heading are the walker's.
func (e Event) placesWalker() bool { return e.Kind != Sense && e.Kind != Expand && e.Kind != See }

// packed is an event in 8 bytes. From the lowest bit up:
//
//	kind 3, heading 3, discovers 1, continues 1, delta+2 3×3, at.X 13, at.Y 13, at.Z 11, paid 1, amount 9
//
// The amount is the cost if paid is set, and otherwise the drop: where cells have costs, nothing falls.
type packed uint64

func pack(e Event) packed {
	bits := uint64(e.Kind) | uint64(e.Heading&7)<<3 |
		uint64(e.Delta.X+2)<<8 | uint64(e.Delta.Y+2)<<11 | uint64(e.Delta.Z+2)<<14 |
		uint64(e.At.X)<<17 | uint64(e.At.Y)<<30 | uint64(e.At.Z)<<43 | uint64(min(e.Cost, 1))<<54 | uint64(e.Cost|e.Drop)<<55
	if e.Discovers {
		bits |= 1 << 6
	}
	if e.Continues {
		bits |= 1 << 7
	}
	return packed(bits)
}

func (p packed) field(shift, width uint) int { return int(p >> shift & (1<<width - 1)) }

func (p packed) kind() Kind { return Kind(p & 7) }

func (p packed) unpack() Event {
	paid, amount := p.field(54, 1), p.field(55, 9)
	return Event{
		Kind:      p.kind(),
		Heading:   world.Heading(p.field(3, 3)),
		Discovers: p.field(6, 1) == 1,
		Continues: p.field(7, 1) == 1,
		Delta:     world.Pos{X: p.field(8, 3) - 2, Y: p.field(11, 3) - 2, Z: p.field(14, 3) - 2},
		Cost:      paid * amount,
		Drop:      (1 - paid) * amount,
		At:        world.Pos{X: p.field(17, 13), Y: p.field(30, 13), Z: p.field(43, 11)},
	}
}
