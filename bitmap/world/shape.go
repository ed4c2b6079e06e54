package world

import (
	"fmt"
	"strings"
)

// Shape is all that differs between one shape of world and another. Ask it what you need to know,
// as in w.Shape().Gravity, or use it as the key of a table. Shapes are shared: do not change them.
type Shape struct {
	// Name is what a user calls it.
	Name string `json:"name"`
	Kind Kind   `json:"-"`

	// Gravity is set if a walker falls, and is out when it rests on the boundary. Without it the goals are marked cells.
	Gravity bool `json:"gravity"`
	// Walls is set if the lattice is of half cells, with thin walls between the cells.
	Walls bool `json:"walls"`
	// Storeys is set if such walls are stacked, with storey k at level 2k+1 of the lattice.
	Storeys bool `json:"storeys"`
	// FirstLevel is the number by which a user knows the lowest level.
	FirstLevel int `json:"firstLevel"`
	// Blocks is set if a cell is solid or has a cost, and the walls only follow from that.
	Blocks bool `json:"-"`
	// Diagonals is set if a move may also go over a corner between four open cells.
	Diagonals bool `json:"diagonals"`

	// Moves are the ways that one move can aim, on the lattice, in the order of [World.Neighbours].
	Moves []Pos `json:"-"`
	// Estimate returns the least that it could cost to go so far, if no rock were in the way.
	Estimate func(way Pos) Length `json:"-"`

	// A place is a position as a user writes it. It has Axes coordinates, and the next place is Stride lattice points away.
	Axes, Stride int `json:"-"`
}

// The shapes of world.
var (
	MineShape = &Shape{
		Name: "mine", Kind: KindMine, Gravity: true,
		Moves: mineMoves(), Estimate: climbingMoves, Axes: 3, Stride: 1,
	}
	TowerShape = &Shape{
		Name: "tower", Kind: KindMine, Gravity: true, Walls: true, Storeys: true, FirstLevel: 1,
		Moves: mineMoves(), Estimate: climbingMoves, Axes: 3, Stride: 1,
	}
	WallMazeShape = &Shape{
		Name: "wall maze", Kind: KindWalls, Walls: true,
		Moves: fourWays, Estimate: manhattan, Axes: 2, Stride: 2,
	}
	EightWayShape = &Shape{
		Name: "grid with diagonals", Kind: KindWalls, Walls: true, Blocks: true, Diagonals: true,
		Moves: eightWays, Estimate: octile, Axes: 2, Stride: 2,
	}
	GridShape = &Shape{
		Name: "grid", Kind: KindWalls, Walls: true, Blocks: true,
		Moves: fourWays, Estimate: manhattan, Axes: 2, Stride: 2,
	}
	LevelsShape = &Shape{
		Name: "3D grid", Kind: KindLevels, Walls: true, Storeys: true, Blocks: true,
		Moves: sixWays, Estimate: manhattan, Axes: 3, Stride: 2,
	}
)

// Shapes lists every shape. The tests of other packages hold their own tables complete against it:
// testworld.OfShape, and writers in format, terms in words, tools in editor, styles in scene and treatments in app.
//
// A new shape's cells must fit the square lattice, and it is stored as a [Mine] or a [WallMaze]. If solvers move in it by new rules,
// it also needs a [Kind] and a function in referee.Solver, as Levels has, and the page's type check names the tables that lack it.
var Shapes = []*Shape{MineShape, TowerShape, WallMazeShape, GridShape, EightWayShape, LevelsShape}

// Kind names the rules that a solver plays by, which several shapes may share:
// to a solver a tower is a mine, and a grid is a wall maze. It is the field kind of a result.
type Kind string

// The kinds of world.
const (
	KindMine   Kind = "mine"
	KindWalls  Kind = "walls"
	KindLevels Kind = "levels"
)

// eightWays are the four, and then the diagonals, clockwise from north-east.
var eightWays = append(fourWays[:4:4], Pos{2, 2, 0}, Pos{2, -2, 0}, Pos{-2, -2, 0}, Pos{-2, 2, 0})

// fourWays go to the next cell, clockwise from north.
var fourWays = []Pos{{0, 2, 0}, {2, 0, 0}, {0, -2, 0}, {-2, 0, 0}}

// sixWays are those, then up and down.
var sixWays = append(fourWays[:4:4], Pos{0, 0, 2}, Pos{0, 0, -2})

// mineMoves are the level moves, then those aimed down, then up.
func mineMoves() (moves []Pos) {
	for _, rise := range []int{0, -1, 1} {
		for _, side := range around {
			moves = append(moves, side.Up(rise))
		}
	}
	return moves
}

func abs(n int) int { return max(n, -n) }

// LevelHeight returns how many levels of the lattice a user counts as one.
func (s *Shape) LevelHeight() int {
	if s.Storeys {
		return 2
	}
	return 1
}

// Climbs reports whether a walker may go straight up or down, as it may along a level.
func (s *Shape) Climbs() bool { return s.Axes == 3 && !s.Gravity }

// Place returns the coordinates by which a user knows a lattice point.
func (s *Shape) Place(p Pos) []int {
	shift := s.Stride / 2 // unlike a division, a shift keeps a point before the origin outside
	return []int{p.X >> shift, p.Y >> shift, p.Z >> shift}[:s.Axes]
}

// Pos is the inverse of [Shape.Place]. It reports false for the wrong number of coordinates.
func (s *Shape) Pos(place []int) (Pos, bool) {
	if len(place) != s.Axes {
		return Pos{}, false
	}
	var p [3]int
	for axis, n := range place {
		p[axis] = n*s.Stride + s.Stride/2
	}
	return Pos{p[0], p[1], p[2]}, true
}

// PlaceText writes a [Shape.Place] as Python would, such as "(4, 2)".
func (s *Shape) PlaceText(p Pos) string {
	return "(" + strings.ReplaceAll(strings.Trim(fmt.Sprint(s.Place(p)), "[]"), " ", ", ") + ")"
}

func (s *Shape) String() string { return s.Name }
