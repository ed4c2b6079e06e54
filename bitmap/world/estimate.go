package world

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// Estimate names the h of a search: a way to reckon the distance to a goal. "" is that of the world's [Shape].
type Estimate string

// The estimates that a user can choose.
const (
	Manhattan Estimate = "manhattan"
	Octile    Estimate = "octile"
	Euclid    Estimate = "euclid"
	Zero      Estimate = "zero"
)

// Estimates lists them, from the highest to the lowest.
var Estimates = []Estimate{Manhattan, Octile, Euclid, Zero}

// ParseEstimate returns the estimate of a name, which may be "".
func ParseEstimate(name string) (Estimate, error) {
	e := Estimate(strings.ToLower(strings.TrimSpace(name)))
	if e != "" && !slices.Contains(Estimates, e) {
		return "", fmt.Errorf("there is no estimate %.20q; choose from manhattan, octile, euclid and zero", name)
	}
	return e, nil
}

// In returns the estimate as a function of the way to a goal, on the lattice of a shape.
func (e Estimate) In(s *Shape) func(way Pos) Length {
	distance := map[Estimate]func(Pos) Length{Manhattan: manhattan, Octile: octile, Euclid: euclid, Zero: func(Pos) Length { return 0 }}[e]
	switch {
	case distance == nil:
		return s.Estimate
	case s.Stride == 1:
		return func(way Pos) Length { return distance(way.Add(way)) }
	}
	return distance
}

// Admissible reports whether the estimate is never too high, in any world of a shape.
func (e Estimate) Admissible(s *Shape) bool {
	if e == "" || e == Zero {
		return true
	}
	h := e.In(s)
	return !s.Gravity && !slices.ContainsFunc(s.Moves, func(move Pos) bool { return h(move) > StepLength(move) })
}

// These three take a way in half cells.

func manhattan(way Pos) Length { return Whole((abs(way.X) + abs(way.Y) + abs(way.Z)) / 2) }

// octile goes diagonally for as long as that helps, and then straight.
func octile(way Pos) Length {
	return manhattan(way) - Length(min(abs(way.X), abs(way.Y))/2)*(2*Straight-Diagonal)
}

// euclid is the same on every platform, since IEEE 754 fixes every bit of a square root.
func euclid(way Pos) Length {
	return LengthOf(math.Sqrt(float64(way.X*way.X+way.Y*way.Y+way.Z*way.Z)) / 2)
}

// climbingMoves counts no move for going down: a move goes one cell along every axis at once, but a fall goes any depth.
func climbingMoves(way Pos) Length { return Whole(max(abs(way.X), abs(way.Y), way.Z)) }
