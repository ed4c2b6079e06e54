package world

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// How far an explorer sees, in cells. Even 1 shows every cell that a move could meet, so an explorer need never bump.
const (
	DefaultSense = 3
	MaxSense     = 20
)

// ParseSense reads such a radius.
func ParseSense(text string) (int, error) {
	radius, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || CheckSense(radius) != nil {
		return 0, senseError(text)
	}
	return radius, nil
}

// CheckSense returns an error unless an explorer can see so far.
func CheckSense(radius int) error {
	if radius < 1 || radius > MaxSense {
		return senseError(strconv.Itoa(radius))
	}
	return nil
}

func senseError(given string) error {
	return fmt.Errorf("an explorer sees from 1 to %d cells, and not %.20q", MaxSense, given)
}

// Within yields the cells of a grid whose distance from one, rounded to a whole number of cells, is at most a radius.
func Within(w World, from Pos, radius int) iter.Seq[Pos] {
	return func(yield func(Pos) bool) {
		extent := w.Extent()
		span := func(at, extent int) (low, high int) { return max(-radius, -at/2), min(radius, (extent-1-at)/2) }
		west, east := span(from.X, extent.X)
		south, north := span(from.Y, extent.Y)
		down, up := span(from.Z, extent.Z)
		for z := down; z <= up; z++ {
			for y := south; y <= north; y++ {
				for x := west; x <= east; x++ {
					if x*x+y*y+z*z <= radius*radius+radius && !yield(from.Add(Pos{2 * x, 2 * y, 2 * z})) {
						return
					}
				}
			}
		}
	}
}

// InSight reports whether the line between the centres of two cells of a grid passes through no solid cell on its way.
// Where it runs exactly over a corner, one open way round that corner will do.
//
//	. . b      a # .
//	a # .      # b .
//	a does not see b in either
func InSight(w World, from, to Pos) bool {
	way := to.Sub(from)
	cells := [3]int{abs(way.X) / 2, abs(way.Y) / 2, abs(way.Z) / 2}
	steps := [3]Pos{{X: 2 * sign(way.X)}, {Y: 2 * sign(way.Y)}, {Z: 2 * sign(way.Z)}}
	// The line leaves its nth cell along an axis at (2n + 1) / 2·cells of its length. due is that, over a common denominator.
	whole := max(cells[0], 1) * max(cells[1], 1) * max(cells[2], 1)
	var due [3]int
	for axis, n := range cells {
		if due[axis] = 2 * whole; n > 0 {
			due[axis] = whole / n
		}
	}
	for at := from; at != to; {
		if at != from && IsBlock(w, at) {
			return false
		}
		next, crossed := min(due[0], due[1], due[2]), make([]Pos, 0, 3)
		for axis := range due {
			if due[axis] == next {
				crossed, due[axis] = append(crossed, steps[axis]), next+2*whole/cells[axis]
			}
		}
		if !passable(w, at, crossed) {
			return false
		}
		for _, step := range crossed {
			at = at.Add(step)
		}
	}
	return true
}

// passable reports whether some order of a few steps meets no solid cell before the last.
func passable(w World, from Pos, steps []Pos) bool {
	for i, step := range steps {
		var room [2]Pos
		if rest := append(append(room[:0], steps[:i]...), steps[i+1:]...); len(rest) == 0 || !IsBlock(w, from.Add(step)) && passable(w, from.Add(step), rest) {
			return true
		}
	}
	return false
}

func sign(n int) int { return min(max(n, -1), 1) }
