package chart

import (
	"math/bits"

	"lampless/bitmap/world"
)

// Move is one of the moves that can get somewhere: 8·(dz+1) + side. The sides
// run anticlockwise from east, so the odd ones are diagonal.
type Move uint8

// MoveCount is the number of moves.
const MoveCount = 24

// drop is not a move, but the search's step from an air cell to the one below.
const drop Move = MoveCount

var deltas = func() (d [32]world.Pos) {
	sides := [8][2]int{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}
	for m := range MoveCount {
		d[m] = world.Pos{X: sides[m%8][0], Y: sides[m%8][1], Z: m/8 - 1}
	}
	d[drop].Z = -1
	return d
}()

// Delta returns the move's step along each axis.
func (m Move) Delta() world.Pos { return deltas[m%32] }

// Back returns the move that undoes m, when m ended dz levels up, from -1 to 1.
func (m Move) Back(dz int) Move { return Move(8*(1-dz)) + (m+4)%8 }

// Set returns the set of m alone.
func (m Move) Set() Moves { return 1 << (m % 32) }

// Moves is a set of moves: bit m stands for move m.
type Moves uint32

// The moves aimed one level down, straight ahead and one level up.
const (
	Down Moves = 0xFF << (8 * iota)
	Level
	Up

	AllMoves = Down | Level | Up
	// Diagonal holds the moves that change both x and y.
	Diagonal Moves = 0xAAAAAA
)

// Where returns the moves whose steps pass a test.
func Where(test func(step world.Pos) bool) (s Moves) {
	for m := range Move(MoveCount) {
		if test(m.Delta()) {
			s |= m.Set()
		}
	}
	return s
}

// First returns the lowest move of a set that is not empty.
func (s Moves) First() Move { return Move(bits.TrailingZeros32(uint32(s))) }

// Last returns the highest move of a set that is not empty.
func (s Moves) Last() Move { return Move(bits.Len32(uint32(s)) - 1) }
