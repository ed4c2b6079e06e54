// Package mixup names the mistake behind a mouse's wrong map, such as a mirror or an index with 15 for 16.
//
// Each suspect mistake says which bit a wall would get. It explains a map if it accounts for
// every 1 there, and for too many wrong ones to have done so by luck.
package mixup

import (
	"math/bits"
	"strings"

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

// inquiry holds a map against the walls that the program may have meant to store.
type inquiry struct {
	layout
	declared []byte
	meant    []side
	right    []byte // the map that those make
}

// Find returns the mistake that explains a wrong map, or "". The map is laid out as the truth's bytes
// should be, and met has the lattice points of the walls that the mouse has sensed or hit.
func Find(declared []byte, truth *bitmap.Walls, met []world.Pos) string {
	l := layout{truth}
	// What it has met is the better evidence. But it may have inferred more, or have been given the maze.
	for _, meant := range [][]side{l.faces(met), l.all()} {
		q := inquiry{layout: l, declared: declared, meant: meant}
		q.right = q.image(l.bit)
		if text := q.find(); text != "" {
			return text
		}
	}
	return l.otherMeaning(declared)
}

// find tries the formulas first, since they say most exactly what to change.
func (q inquiry) find() string {
	horizontal := q.first(q.indexes(bitmap.North), 0, q.Split())
	vertical := q.first(q.indexes(bitmap.East), q.Split(), len(q.declared))
	if text := strings.Trim(horizontal+"; "+vertical, "; "); text != "" {
		return text
	}
	return q.first(q.wholeMap(), 0, len(q.declared))
}

// first returns the text of the first suspect that explains the bytes from one offset up to another.
func (q inquiry) first(suspects []suspect, from, to int) string {
	for _, s := range suspects {
		if explains(q.image(s.bit)[from:to], q.declared[from:to], q.right[from:to]) {
			return s.text
		}
	}
	return ""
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

// explains reports whether an image has every 1 of a map. By luck it has each wrong one as often as it has ones.
func explains(image, declared, right []byte) bool {
	ones, wrong := 0, 0
	for i := range declared {
		if declared[i]&^image[i] != 0 {
			return false
		}
		ones, wrong = ones+bits.OnesCount8(image[i]), wrong+bits.OnesCount8(declared[i]&^right[i])
	}
	luck := 1.0
	for range min(wrong, 200) {
		luck *= float64(ones) / float64(8*len(image))
	}
	return wrong > 1 && luck < mostLuck
}

// otherMeaning is for a map whose bits are in the right places, but in which a 1 does not mean a wall that is known.
func (l layout) otherMeaning(declared []byte) string {
	const manyWrong = 8
	walls, wrong, missing, right := l.Bytes(), 0, 0, 0
	for i, b := range declared {
		wrong, missing, right = wrong+bits.OnesCount8(b&^walls[i]), missing+bits.OnesCount8(walls[i]&^b), right+bits.OnesCount8(b&walls[i])
	}
	switch {
	case wrong >= 2*manyWrong && right == 0:
		return "its map has 1 for an opening, and should have 1 for a wall"
	case wrong >= manyWrong && missing == 0:
		return "its map has 1 for the sides that it has not seen, and should have 0"
	}
	return ""
}
