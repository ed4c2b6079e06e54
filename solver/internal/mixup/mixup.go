// Package mixup names the mistake behind a mouse's wrong map, such as a mirror or an index with 15 for 16.
//
// Each suspect mistake says which bit a wall would get. It explains a map if it accounts for
// every 1 there, and for too many wrong ones to have done so by luck.
package mixup

import (
	"math/bits"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// mostLuck is the greatest chance that a suspect may have of fitting a map by accident. Some fifty are tried.
const mostLuck = 1e-4

// side is one face of a wall. A program may store either.
type side struct {
	row, col int
	dir      bitmap.Dir
}

// suspect is a mistake, with the number of the bit that it gives a wall, or -1 for none.
type suspect struct {
	text string
	bit  func(side) int
}

// Evidence is a map, laid out as the truth's bytes should be, with the lattice points of the walls that its mouse had sensed or hit by then.
type Evidence struct {
	Declared []byte
	Met      []world.Pos
}

// fit is how well a suspect accounts for a map.
type fit int

const (
	fails    fit = iota
	covers       // it has every 1, but that may be luck
	suggests     // and its few wrong bits are just where it puts the walls that are missing
	explains
)

// inquiry holds a map against the walls that the program may have meant to store.
type inquiry struct {
	layout
	declared []byte
	meant    []side
	right    []byte // the map that those make
}

// Find returns the mistake that best accounts for any of some wrong maps of one mouse, or "".
func Find(truth *bitmap.Walls, maps ...Evidence) (text string) {
	l, best := layout{truth}, covers
	for _, e := range maps {
		// What it has met is the better evidence. But it may have inferred more, or have been given the maze.
		for _, meant := range [][]side{l.faces(e.Met), l.all()} {
			if found, how := l.inquire(e.Declared, meant).find(); how > best {
				text, best = found, how
			}
		}
		if found := l.inquire(e.Declared, l.faces(e.Met)).wrongValues(); found != "" && best < explains {
			text, best = found, explains
		}
	}
	if best == suggests {
		return "perhaps " + text
	}
	return text
}

func (l layout) inquire(declared []byte, meant []side) inquiry {
	q := inquiry{layout: l, declared: declared, meant: meant}
	q.right = q.image(l.bit)
	return q
}

// find prefers the formulas, which say most exactly what to change.
func (q inquiry) find() (string, fit) {
	horizontal, first := q.best(q.indexes(bitmap.North), 0, q.Split())
	vertical, second := q.best(q.indexes(bitmap.East), q.Split(), len(q.declared))
	whole, both := q.best(q.wholeMap(), 0, len(q.declared))
	switch {
	case first == fails || second == fails || both > max(first, second):
		return whole, both
	case first > second:
		return horizontal, first
	case second > first:
		return vertical, second
	}
	return horizontal + "; " + vertical, first
}

// best returns the first of the suspects that best fit the bytes from one offset up to another.
func (q inquiry) best(suspects []suspect, from, to int) (text string, best fit) {
	for _, s := range suspects {
		if how := fitOf(q.image(s.bit)[from:to], q.declared[from:to], q.right[from:to]); how > best {
			text, best = s.text, how
		}
	}
	return text, best
}

// image returns the map that a way of numbering makes of the walls meant.
func (q inquiry) image(bit func(side) int) []byte {
	image := make([]byte, len(q.declared))
	for _, s := range q.meant {
		if n := bit(s); 0 <= n && n < 8*len(image) {
			image[n/8] |= 1 << (n % 8)
		}
	}
	return image
}

// fitOf holds a suspect's image against a map. By luck it has each wrong bit as often as it has a 1 where the right map has none.
func fitOf(image, declared, right []byte) fit {
	var wrong, moved, clear, missing int
	for i := range declared {
		if declared[i]&^image[i] != 0 {
			return fails
		}
		wrong += bits.OnesCount8(declared[i] &^ right[i])
		moved += bits.OnesCount8(image[i] &^ right[i])
		clear += bits.OnesCount8(^right[i])
		missing += bits.OnesCount8(right[i] &^ image[i])
	}
	luck := 1.0
	for range min(wrong, 200) {
		luck *= float64(moved) / float64(clear)
	}
	switch {
	case wrong > 1 && luck < mostLuck:
		return explains
	case wrong > 0 && wrong == moved && missing > 0:
		return suggests
	}
	return covers
}

// wrongValues is for a map whose bits are in the right places.
func (q inquiry) wrongValues() string {
	const many = 8
	var wrong, right, missing, crowded, overwritten int
	for i, walls := range q.Bytes() {
		b := q.declared[i]
		wrong += bits.OnesCount8(b &^ walls)
		right += bits.OnesCount8(b & walls)
		missing += bits.OnesCount8(walls &^ b)
		if b&(b-1) != 0 {
			crowded++
		} else if b != 0 && q.right[i]&^b != 0 {
			overwritten++
		}
	}
	switch {
	case wrong >= 2*many && right == 0:
		return "its map has 1 for an opening, and should have 1 for a wall"
	case wrong >= many && missing == 0:
		return "its map has 1 for the sides that it has not seen, and should have 0"
	case wrong == 0 && crowded == 0 && overwritten > 1:
		return "no byte of its map keeps more than one wall, as when = stands for |="
	}
	return ""
}
