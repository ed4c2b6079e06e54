package view

import (
	"lampless/bitmap/contest"
	"lampless/bitmap/world"
	"lampless/solver/clock"
)

// Look is a way of looking at a run. Changing it redraws all the terrain.
type Look struct {
	Angle   float32 // in quarter turns, whole or not
	Tilt    float32 // from 0, the usual view, to 1, a plan from straight above
	Spread  float32 // how far the levels are drawn apart, from 0 to 1
	Hidden  int     // how many lattice levels are cut away from the top
	TopDown bool    // show only the highest level left, from above, north up
	Editing bool    // show the rock of the highest level left, to be dug
	Light   bool    // the theme
	Unknown Sight   // how to show what the solver has not learnt
	Route   bool    // show the shortest route
	Fastest bool    // show the fastest route
	Notes   bool    // show the solver's thinking
	Narrow  bool    // the viewport holds few cells of a size to be read, as on a phone
	Quiz    bool    // leave out what tells the next step: the plan, and a turn made for it
}

// Sight is how clearly a thing is shown.
type Sight int

// The sights, faintest first.
const (
	Unseen Sight = iota
	Ghost        // translucent
	Plain        // solid but muted
	Known
)

// Moment is a point in a run, with what the viewer is doing at the time.
type Moment struct {
	Step int
	// Phase is how far the move that makes Step has come, from 0 to 1.
	Phase float32
	// Rolling is set if the walker does not slow down between steps.
	Rolling bool
	// Paused is set while the timeline stands, and there is time to read.
	Paused bool
	Ending Ending
	// Cursor is the point that the viewer has picked, if Pointing.
	Cursor   world.Pos
	Pointing bool
	// Aim is the climb, -1, 0 or 1, of a person's next move, if Steering.
	Aim      int
	Steering bool
}

// Ending is what became of the walker, once the last step is shown.
type Ending int

// The endings.
const (
	Going Ending = iota
	Out
	Stuck
	NoWay   // it stopped, and there was indeed no way on
	HitWall // with its last move, having solved the maze
	Misled  // it solved the maze, but the map that it declared was wrong
	Crashed // it solved the maze, and then the solver failed
)

// Guides are what the viewer may be shown and the solver never is.
type Guides struct {
	Route, Pits []world.Pos // the shortest route shows if the look asks for it
	// Fastest is the route on which Robot takes the least time.
	Fastest  clock.Route
	Robot    clock.Robot
	Breaches []contest.Breach
	// Obstacles are the cells that the viewer has made solid or muddy.
	Obstacles []world.Pos
}
