// Package world holds the mazes, with their rules of movement and their shortest routes.
// [Shapes] is the table of what differs between them.
//
// Each is seen through one lattice of points that are rock or open. In a mine
// a point is a cell. In a wall maze it is half a cell: (2·col+1, 2·row+1) is a
// cell's centre, one even coordinate is the middle of a side, and two are a post.
//
// A world never changes once it is made, so runs may share it freely.
package world

import (
	"fmt"
	"iter"
)

// World is a *[Mine], a *[WallMaze] or a *[Levels]; or, for planning in, an *[Explored].
type World interface {
	Shape() *Shape
	// Kind is that of its shape.
	Kind() Kind
	// Size is x, y and z for a mine or for levels, or columns and rows for a wall maze.
	Size() []int
	// Extent is the number of lattice points along each axis.
	Extent() Pos
	// Rock reports whether a lattice point is solid. Outside the extent it is.
	Rock(Pos) bool
	// Resting reports whether a lattice point is a place, where a move may end.
	Resting(Pos) bool
	// Start is where the walker stands before its first move.
	Start() Pos
	// Goal reports whether a walker at rest there has reached an exit or a goal.
	Goal(Pos) bool
	// GoalPlaces yields every resting place that is one.
	GoalPlaces(Progress) iter.Seq[Pos]
	// Neighbours appends to buf where each possible move from a resting place ends.
	Neighbours(buf []Pos, from Pos) []Pos
	// Shortest returns the resting places of a route of fewest moves, the start
	// included, or nil if there is none. The result is shared: do not change it.
	Shortest(Progress) []Pos
}

// Pos is a lattice point, or a difference of two. X grows east, Y north, Z up.
type Pos struct{ X, Y, Z int }

// Add returns p + q.
func (p Pos) Add(q Pos) Pos { return Pos{p.X + q.X, p.Y + q.Y, p.Z + q.Z} }

// Sub returns p − q.
func (p Pos) Sub(q Pos) Pos { return Pos{p.X - q.X, p.Y - q.Y, p.Z - q.Z} }

// Up returns the point so many levels above p.
func (p Pos) Up(levels int) Pos { return Pos{p.X, p.Y, p.Z + levels} }

// In reports whether p lies in the box from the origin up to, but not including, extent.
func (p Pos) In(extent Pos) bool {
	return uint(p.X) < uint(extent.X) && uint(p.Y) < uint(extent.Y) && uint(p.Z) < uint(extent.Z)
}

func (p Pos) String() string { return fmt.Sprintf("(%d, %d, %d)", p.X, p.Y, p.Z) }

// Packed is a lattice point in 6 bytes, for the queues and the notes of the largest mines.
type Packed struct{ x, y, z int16 }

// Pack returns p in that form.
func (p Pos) Pack() Packed { return Packed{int16(p.X), int16(p.Y), int16(p.Z)} }

// Pos is the inverse of [Pos.Pack].
func (p Packed) Pos() Pos { return Pos{int(p.x), int(p.y), int(p.z)} }

// Progress is called every few thousand cells of a long computation, with a
// rough measure of how far it has come. A coroutine can yield from it. It may be nil.
type Progress func(done, total int)

// Report calls p, if there is one.
func (p Progress) Report(done, total int) {
	if p != nil {
		p(done, total)
	}
}
