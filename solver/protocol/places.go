package protocol

import (
	"slices"
	"strconv"
	"strings"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
)

// places reads and writes those of one shape of world.
type places struct{ shape *world.Shape }

func (p places) usage() string { return " X Y Z"[:2*p.shape.Axes] }

func (p places) read(words []string) (all []world.Pos, ok bool) {
	ns, ok := integers(words)
	if !ok || len(ns)%p.shape.Axes != 0 {
		return nil, false
	}
	for place := range slices.Chunk(ns, p.shape.Axes) {
		at, _ := p.shape.Pos(place)
		all = append(all, at)
	}
	return all, true
}

func (p places) spell(at world.Pos) string { return numbers(p.shape.Place(at)...) }

// list replies with a count, and then each place.
func (p places) list(all []world.Pos) string {
	reply := []int{len(all)}
	for _, at := range all {
		reply = append(reply, p.shape.Place(at)...)
	}
	return numbers(reply...)
}

// oracle answers what a search is likely to ask next about a place.
type oracle interface {
	IsGoal(world.Pos) bool
	Offered(world.Pos) world.Length
}

// priced replies with a count, and then each place with its cost. With an oracle, which is for our own harness, it adds
// the replies to isGoal and estimate for each: a round trip to another process costs more than all else in a step.
func (p places) priced(all []referee.Successor, inFull oracle) string {
	reply := []string{strconv.Itoa(len(all))}
	for _, next := range all {
		cost := "Infinity" // which C, Java, JavaScript and Python all read as a number
		if next.Cost < solver.Infinite {
			cost = next.Cost.Exact()
		}
		if reply = append(reply, p.spell(next.At), cost); inFull != nil {
			reply = append(reply, strconv.FormatBool(inFull.IsGoal(next.At)), inFull.Offered(next.At).Exact())
		}
	}
	return strings.Join(reply, " ")
}
